"""Hypothesis strategies for programs built on cardkit. They need the `testing` extra."""

from cardkit.testing import rakutan
from cardkit.testing.rso import (
    cards,
    decks,
    illegal_decks,
    legal_decks,
    lineups,
    made_up_cards,
)

__all__ = ["cards", "decks", "illegal_decks", "legal_decks", "lineups", "made_up_cards", "rakutan"]
