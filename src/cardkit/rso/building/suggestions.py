"""The cards that would most help a deck, and those that it would miss least."""

from collections import Counter

import attrs

from cardkit.core.report import Problem, Report
from cardkit.rso.building.available import AvailableCards
from cardkit.rso.building.values import Appraisal
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.prerequisites import unmet_prerequisites


@attrs.frozen
class Suggestion:
    """A card to add or to cut, one copy at a time."""

    card: DeckCard
    value: float
    """How much more the copy adds than the deck's average one, in rough points of win rate."""
    problem: Problem | None = None
    """What is wrong with a card to cut, whatever its value."""


def usable_additions(deck: Deck, available: AvailableCards) -> list[DeckCard]:
    """The cards of which the deck may hold one more copy, and could use it."""
    return [
        card
        for card in available.playable_by(deck.characters, borrowing=False)
        if deck.cards.get(card, 0) < available.max_copies(card)
        and not unmet_prerequisites(card, deck.characters, deck.cards)
    ]


def additions(deck: Deck, available: AvailableCards) -> list[Suggestion]:
    """The usable additions, from the best down."""
    size = available.rules.deck_size
    value, average = Appraisal(deck, size), _average(deck, _held_values(deck, size))
    found = (Suggestion(card, value(card) - average) for card in usable_additions(deck, available))
    return sorted(found, key=lambda each: -each.value)


def cuts(deck: Deck, report: Report, size: int) -> list[Suggestion]:
    """The deck's cards: those with a problem, then from the worst up, and others' partners last."""
    problems = {id: problem for problem in reversed(report.problems) for id in problem.cards}
    values = _held_values(deck, size)
    average = _average(deck, values)
    found = (Suggestion(card, values[card] - average, problems.get(card.id)) for card in values)
    usable = [
        card
        for card in deck.cards
        if (card.needs or card.relies_on)
        and not unmet_prerequisites(card, deck.characters, deck.cards)
    ]

    def is_needed(card: DeckCard) -> bool:
        rest = Counter(deck.cards) - Counter([card])
        return any(unmet_prerequisites(c, deck.characters, rest) for c in usable if c in rest)

    return sorted(found, key=lambda s: (1, is_needed(s.card), s.value) if not s.problem else (0,))


def _held_values(deck: Deck, size: int) -> dict[DeckCard, float]:
    value = Appraisal(deck, size)
    return {card: value(card, instead_of=card) for card in deck.in_order()}


def _average(deck: Deck, values: dict[DeckCard, float]) -> float:
    return sum(values[card] * copies for card, copies in deck.cards.items()) / (deck.size or 1)
