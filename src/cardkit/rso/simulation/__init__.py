"""Matchups between decks, and tuning a deck by their results."""
