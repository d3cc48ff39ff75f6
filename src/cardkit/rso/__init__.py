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
from cardkit.rso.formats import (
    Entry,
    Line,
    LineKind,
    format_deck,
    load_deck,
    load_entries,
    parse_deck,
    parse_entries,
    save_deck,
)
from cardkit.rso.pool import Pool, standard_pool
from cardkit.rso.rulesets import CASUAL, STANDARD, LineupRule, Ruleset, load_ruleset
from cardkit.rso.validation import validate

if TYPE_CHECKING:
    from cardkit.rso.abilities.describing import describe
    from cardkit.rso.abilities.loading import abilities_of
    from cardkit.rso.agents.heuristic import HeuristicAgent
    from cardkit.rso.agents.searcher import SearchAgent
    from cardkit.rso.analysis.event_pages import entry_page, metagame_page
    from cardkit.rso.analysis.metagame import Metagame, Share, metagame
    from cardkit.rso.analysis.odds import draw_odds, odds_assumptions
    from cardkit.rso.analysis.sheet import deck_sheet
    from cardkit.rso.analysis.stats import Accuracy, Odds, Stats, deck_stats
    from cardkit.rso.building.builder import DeckBuilder, build_deck
    from cardkit.rso.building.diffs import Diff, diff
    from cardkit.rso.building.lineups import lineups_for, required_levels
    from cardkit.rso.building.repairs import Repair, repair
    from cardkit.rso.engine.actions import Action, Verb
    from cardkit.rso.engine.battles import Battle, battle
    from cardkit.rso.engine.game import Game, View
    from cardkit.rso.engine.positions import Position, Side
    from cardkit.rso.engine.records import load_record, save_record
    from cardkit.rso.engine.starts import Deal, IllegalDeckError
    from cardkit.rso.engine.state import BASE, JAPANESE, EndlessChainError, Options
    from cardkit.rso.engine.strikes import Alteration, Fighter, Strike
    from cardkit.rso.engine.views import Attached, InPlay, Player
    from cardkit.rso.searching import Search, search
    from cardkit.rso.simulation import CardResult, Match, Matchup, Simulation, simulate
    from cardkit.rso.tuning import Tuning, tune
else:
    # Loaded on first use, so that validating a deck starts quickly.
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "analysis.event_pages": "entry_page metagame_page",
            "analysis.metagame": "Metagame Share metagame",
            "analysis.odds": "draw_odds odds_assumptions",
            "analysis.sheet": "deck_sheet",
            "analysis.stats": "Accuracy Odds Stats deck_stats",
            "building.builder": "DeckBuilder build_deck",
            "building.diffs": "Diff diff",
            "building.lineups": "lineups_for required_levels",
            "building.repairs": "Repair repair",
            "abilities.describing": "describe",
            "abilities.loading": "abilities_of",
            "engine.actions": "Action Verb",
            "engine.battles": "Battle battle",
            "engine.game": "Game View",
            "engine.records": "load_record save_record",
            "engine.positions": "Position Side",
            "engine.starts": "Deal IllegalDeckError",
            "engine.state": "BASE JAPANESE EndlessChainError Options",
            "engine.strikes": "Alteration Fighter Strike",
            "engine.views": "Attached InPlay Player",
            "agents.heuristic": "HeuristicAgent",
            "agents.searcher": "SearchAgent",
            "simulation": "CardResult Match Matchup Simulation simulate",
            "tuning": "Tuning tune",
            "searching": "Search search",
        },
    )

__all__ = [
    "BASE",
    "CASUAL",
    "JAPANESE",
    "STANDARD",
    "Accuracy",
    "Action",
    "Alteration",
    "AmbiguousCardError",
    "Attached",
    "Battle",
    "Card",
    "CardNameError",
    "CardResult",
    "Character",
    "Deal",
    "Deck",
    "DeckBuilder",
    "DeckCard",
    "DecklistError",
    "Diff",
    "EndlessChainError",
    "Entry",
    "Event",
    "Fighter",
    "Game",
    "HeuristicAgent",
    "IllegalDeckError",
    "InPlay",
    "Kind",
    "Labels",
    "Line",
    "LineKind",
    "LineupRule",
    "Match",
    "Matchup",
    "Metagame",
    "Needs",
    "Odds",
    "Options",
    "Phase",
    "Player",
    "Pool",
    "Position",
    "Repair",
    "Ruleset",
    "Search",
    "SearchAgent",
    "Share",
    "Side",
    "Simulation",
    "Spell",
    "SpellType",
    "Stats",
    "Strike",
    "Support",
    "SupportType",
    "Tuning",
    "UnknownCardError",
    "Verb",
    "View",
    "abilities_of",
    "battle",
    "build_deck",
    "deck_sheet",
    "deck_stats",
    "describe",
    "diff",
    "draw_odds",
    "entry_page",
    "format_deck",
    "lineups_for",
    "load_deck",
    "load_entries",
    "load_record",
    "load_ruleset",
    "metagame",
    "metagame_page",
    "odds_assumptions",
    "parse_deck",
    "parse_entries",
    "repair",
    "required_levels",
    "save_deck",
    "save_record",
    "search",
    "simulate",
    "standard_pool",
    "tune",
    "validate",
]
