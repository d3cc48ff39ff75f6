"""Rumbling Spell Orchestra (幻想ノ宴): its cards, decks and rules."""

from cardkit.rso.cards import (
    Card,
    Character,
    DeckCard,
    Event,
    Kind,
    Phase,
    Spell,
    SpellType,
    Support,
    SupportType,
)
from cardkit.rso.deck import Deck, Labels
from cardkit.rso.errors import AmbiguousCardError, CardNameError, DecklistError, UnknownCardError
from cardkit.rso.formats import format_deck, load_deck, parse_deck, save_deck
from cardkit.rso.pool import Pool, standard_pool
from cardkit.rso.rulesets import CASUAL, STANDARD, LineupRule, Ruleset, load_ruleset
from cardkit.rso.validation import validate

__all__ = [
    "CASUAL",
    "STANDARD",
    "AmbiguousCardError",
    "Card",
    "CardNameError",
    "Character",
    "Deck",
    "DeckCard",
    "DecklistError",
    "Event",
    "Kind",
    "Labels",
    "LineupRule",
    "Phase",
    "Pool",
    "Ruleset",
    "Spell",
    "SpellType",
    "Support",
    "SupportType",
    "UnknownCardError",
    "format_deck",
    "load_deck",
    "load_ruleset",
    "parse_deck",
    "save_deck",
    "standard_pool",
    "validate",
]
