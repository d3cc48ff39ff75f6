"""The swaps that tuning may make in a deck."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product

import attrs

from cardkit.core.report import Problem
from cardkit.rso.building.available import AvailableCards
from cardkit.rso.building.diffs import diff
from cardkit.rso.building.suggestions import usable_additions
from cardkit.rso.building.values import Appraisal
from cardkit.rso.cards.card import DeckCard, Spell
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import Ruleset
from cardkit.rso.decks.validation import advised_spells, validate

Correction = Callable[[DeckCard], float]
"""How much better a copy of a card has done in games than the builder expects."""

_MIN_GAIN = 0.3  # A swap must add more than this to the score.


def swapped(deck: Deck, out: DeckCard, card: DeckCard, copies: int) -> Deck:
    """The deck with some copies of one card replaced by another."""
    cards = Counter(deck.cards) + Counter({card: copies}) - Counter({out: copies})
    return attrs.evolve(deck, cards=cards)


@attrs.frozen
class Limits:
    """What the player and the validator ask of a tuned deck."""

    rules: Ruleset
    kept: frozenset[DeckCard]
    max_changes: int

    def warnings(self, deck: Deck) -> list[Problem]:
        """The warnings about a deck's cards, except for the cards that the player keeps."""
        kept = {card.id for card in self.kept}
        found = validate(Deck(deck.characters, deck.cards), self.rules).warnings
        return [problem for problem in found if kept.isdisjoint(problem.cards)]

    def faults(self, deck: Deck) -> Counter[str]:
        """The copies that warnings ask to swap, by id. Under "" are the spells too many or few."""
        warned = {id for problem in self.warnings(deck) for id in problem.cards}
        found = Counter({card.id: n for card, n in deck.cards.items() if card.id in warned})
        spells = sum(
            n for card, n in deck.cards.items() if isinstance(card, Spell) and deck.can_play(card)
        )
        advised = advised_spells(self.rules.deck_size)
        found[""] = max(0, advised.start - spells, spells - (advised.stop - 1))
        return +found


def best_deck(
    original: Deck, limits: Limits, available: AvailableCards, correction: Correction
) -> Deck:
    """Swap one copy at a time, to end the warnings and then to gain the most."""
    deck = original
    for _ in range(limits.rules.deck_size):
        allowed = (
            new
            for new in _better_decks(deck, limits, available, correction)
            if len(diff(original, new)) <= limits.max_changes
        )
        if (new := next(allowed, None)) is None:
            break
        deck = new
    return deck


def _better_decks(
    deck: Deck, limits: Limits, available: AvailableCards, correction: Correction
) -> Iterator[Deck]:
    """The decks one swap away that have fewer faults or, with none, more value. The best lead."""
    faults = limits.faults(deck)
    value = Appraisal(deck, limits.rules.deck_size)
    free = [card for card in deck.in_order() if card not in limits.kept]
    losses = {card: value(card, instead_of=card) + correction(card) for card in free}
    incoming = {card: correction(card) for card in usable_additions(deck, available)}
    gains = {
        (out, card): value(card, instead_of=out) + incoming[card] - losses[out]
        for out, card in product(free, incoming)
        if out != card
    }
    for out, card in sorted(gains, key=lambda swap: (swap[0].id not in faults, -gains[swap])):
        if not faults and gains[out, card] <= _MIN_GAIN:
            return
        new = swapped(deck, out, card, 1)
        left = limits.faults(new)
        if not left or left < faults:
            yield new
