"""How often each leader, lineup and card is played among some decks."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import TypeVar

import attrs

from cardkit.core.arguments import as_iterable
from cardkit.core.frozen import FrozenMap
from cardkit.rso.cards.card import Character, DeckCard
from cardkit.rso.decks.deck import Deck, as_deck

T = TypeVar("T")


@attrs.frozen
class Share:
    """How much one leader, lineup or card is played."""

    decks: int
    share: Fraction
    """Of all the decks."""
    copies: int
    """In all those decks together. For a leader or a lineup, the same as `decks`."""


@attrs.frozen(repr=False)
class Metagame:
    """Each mapping has the most played first."""

    decks: int
    leaders: FrozenMap[Character, Share]
    lineups: FrozenMap[tuple[Character, ...], Share]
    """By `Deck.characters`, so the leader is part of a lineup."""
    cards: FrozenMap[DeckCard, Share]

    def __repr__(self) -> str:
        return f"<Metagame of {self.decks} decks: {len(self.leaders)} leaders>"


def metagame(decks: Deck | Iterable[Deck]) -> Metagame:
    """Count the leaders, lineups and cards of some decks, going through them once."""
    leaders, lineups = Counter[Character](), Counter[tuple[Character, ...]]()
    cards, copies = Counter[DeckCard](), Counter[DeckCard]()
    total = 0
    for given in as_iterable(decks):
        deck = as_deck(given, "decks")
        total += 1
        if deck.leader:
            leaders[deck.leader] += 1
            lineups[deck.characters] += 1
        cards.update(deck.cards.keys())
        copies.update(deck.cards)

    def shares(counts: Counter[T], copies: Counter[T]) -> FrozenMap[T, Share]:
        ranked = sorted(counts, key=lambda key: (-counts[key], -copies[key], repr(key)))
        return FrozenMap(
            {key: Share(counts[key], Fraction(counts[key], total), copies[key]) for key in ranked}
        )

    return Metagame(
        total, shares(leaders, leaders), shares(lineups, lineups), shares(cards, copies)
    )
