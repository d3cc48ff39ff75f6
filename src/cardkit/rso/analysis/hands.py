"""Sample hands."""

from cardkit.core.chance import Chance
from cardkit.rso.analysis.odds import cards_seen
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck, as_deck


def sample_hand(
    deck: Deck, *, seed: int | None = None, turn: int = 0, first: bool = True
) -> tuple[DeckCard, ...]:
    """The cards drawn by one's own `turn`, with no mulligan. Turn 0 is the opening hand.

    With the same seed, a later turn gives the same cards and then more.
    """
    pile = [card for card in as_deck(deck).in_order() for _ in range(deck.cards[card])]
    return tuple(Chance.of(seed, "sample hand").shuffled(pile)[: cards_seen(turn, first)])
