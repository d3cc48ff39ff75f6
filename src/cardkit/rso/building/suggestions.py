"""The cards that would most help a deck, and those that it would miss least."""

from collections.abc import Iterable

import attrs

from cardkit.core.report import Problem, Report
from cardkit.rso.building.available import AvailableCards
from cardkit.rso.building.scoring import card_score
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.prerequisites import unmet_prerequisites


@attrs.frozen
class Suggestion:
    """A card to add or to cut, one copy at a time."""

    card: DeckCard
    value: float
    """What the copy adds to the deck, in rough points of win rate. Compare it with another's."""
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
    cards = usable_additions(deck, available)
    found = (Suggestion(card, card_score(card, deck.characters)) for card in cards)
    return sorted(found, key=lambda each: -each.value)


def cuts(deck: Deck, report: Report) -> list[Suggestion]:
    """The deck's cards: those with a problem, then from the worst up, and others' partners last."""
    problems = {id: problem for problem in reversed(report.problems) for id in problem.cards}
    found = (
        Suggestion(card, card_score(card, deck.characters), problems.get(card.id))
        for card in deck.in_order()
    )
    return sorted(found, key=lambda s: (not s.problem, _is_needed(s.card, deck), s.value))


def _is_needed(card: DeckCard, deck: Deck) -> bool:
    """Whether another card is of no use once a copy of this one is cut."""
    rest = {other: n - (other == card) for other, n in deck.cards.items()}
    rest = {other: n for other, n in rest.items() if n}

    def unusable(cards: Iterable[DeckCard], copies: dict[DeckCard, int]) -> int:
        return sum(bool(unmet_prerequisites(each, deck.characters, copies)) for each in cards)

    return unusable(rest, rest) > unusable(rest, dict(deck.cards))
