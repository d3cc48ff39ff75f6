"""Rumbling Spell Orchestra (幻想ノ宴): its cards, decks and rules."""

from typing import TYPE_CHECKING

from cardkit.core.lazy import lazy_names
from cardkit.rso.cards import (
    Card,
    Character,
    DeckCard,
    Event,
    Kind,
    Needs,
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

if TYPE_CHECKING:
    from cardkit.rso.analysis.odds import draw_odds, odds_assumptions
    from cardkit.rso.analysis.sheet import deck_sheet
    from cardkit.rso.analysis.stats import Accuracy, Odds, Stats, deck_stats
    from cardkit.rso.building.builder import DeckBuilder, build_deck
    from cardkit.rso.building.diffs import Diff, diff
    from cardkit.rso.building.lineups import lineups_for, required_levels
    from cardkit.rso.building.repairs import Repair, repair
    from cardkit.rso.searching import Search, search
else:
    # Loaded on first use, so that validating a deck starts quickly.
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "analysis.odds": "draw_odds odds_assumptions",
            "analysis.sheet": "deck_sheet",
            "analysis.stats": "Accuracy Odds Stats deck_stats",
            "building.builder": "DeckBuilder build_deck",
            "building.diffs": "Diff diff",
            "building.lineups": "lineups_for required_levels",
            "building.repairs": "Repair repair",
            "searching": "Search search",
        },
    )

__all__ = [
    "CASUAL",
    "STANDARD",
    "Accuracy",
    "AmbiguousCardError",
    "Card",
    "CardNameError",
    "Character",
    "Deck",
    "DeckBuilder",
    "DeckCard",
    "DecklistError",
    "Diff",
    "Event",
    "Kind",
    "Labels",
    "LineupRule",
    "Needs",
    "Odds",
    "Phase",
    "Pool",
    "Repair",
    "Ruleset",
    "Search",
    "Spell",
    "SpellType",
    "Stats",
    "Support",
    "SupportType",
    "UnknownCardError",
    "build_deck",
    "deck_sheet",
    "deck_stats",
    "diff",
    "draw_odds",
    "format_deck",
    "lineups_for",
    "load_deck",
    "load_ruleset",
    "odds_assumptions",
    "parse_deck",
    "repair",
    "required_levels",
    "save_deck",
    "search",
    "standard_pool",
    "validate",
]
