"""Hypothesis strategies for programs built on cardkit. They need the `testing` extra."""

from cardkit.testing import rakutan
from cardkit.testing.rso import (
    cards,
    decks,
    games,
    games_in_play,
    illegal_decks,
    legal_decks,
    lineups,
    made_up_cards,
)

__all__ = [
    "cards",
    "decks",
    "games",
    "games_in_play",
    "illegal_decks",
    "legal_decks",
    "lineups",
    "made_up_cards",
    "rakutan",
]
