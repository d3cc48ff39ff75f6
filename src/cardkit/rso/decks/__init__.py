"""Decks, lineups, prerequisites, rulesets and validation."""
