from . import events as events, words as words
from .abilities.effects import Place as Place
from .abilities.model import Abilities as Abilities
from .abilities.terms import Zone as Zone
from .agents.heuristic import HeuristicAgent as HeuristicAgent
from .agents.hints import Hint as Hint, hints as hints
from .agents.search import SearchAgent as SearchAgent
from .analysis.hands import sample_hand as sample_hand
from .analysis.metagame import Metagame as Metagame, Share as Share, metagame as metagame
from .analysis.odds import draw_odds as draw_odds, odds_assumptions as odds_assumptions
from .analysis.sheet import deck_sheet as deck_sheet
from .analysis.stats import (
    Accuracy as Accuracy,
    Odds as Odds,
    Stats as Stats,
    deck_stats as deck_stats,
)
from .analysis.tournament import EntryResult as EntryResult, Tournament as Tournament
from .analysis.tournament_pages import entry_page as entry_page, metagame_page as metagame_page
from .analysis.verdicts import validate_entries as validate_entries
from .building.available import Collection as Collection
from .building.builder import DeckBuilder as DeckBuilder, build_deck as build_deck
from .building.diffs import Diff as Diff, diff as diff
from .building.effect_words import SearchWord as SearchWord, search_words as search_words
from .building.lineups import lineups_for as lineups_for, required_levels as required_levels
from .building.repairs import Repair as Repair, repair as repair
from .building.search import Search as Search, search as search
from .building.suggestions import Suggestion as Suggestion
from .cards.card import (
    AnyCard as AnyCard,
    Card as Card,
    CardLike as CardLike,
    Character as Character,
    DeckCard as DeckCard,
    Event as Event,
    Needs as Needs,
    Spell as Spell,
    Support as Support,
)
from .cards.errors import (
    AmbiguousCardError as AmbiguousCardError,
    CardNameError as CardNameError,
    UnknownCardError as UnknownCardError,
)
from .cards.lookups import abilities_of as abilities_of
from .cards.pool import Pool as Pool, standard_pool as standard_pool
from .cards.terms import (
    character_name as character_name,
    designation_name as designation_name,
    tag_name as tag_name,
)
from .decks.deck import CardsLike as CardsLike, Deck as Deck, Labels as Labels
from .decks.errors import DecklistError as DecklistError
from .decks.lineup_parser import LineupLike as LineupLike
from .decks.rulesets import (
    CASUAL as CASUAL,
    STANDARD as STANDARD,
    LineupRule as LineupRule,
    Ruleset as Ruleset,
    RulesLike as RulesLike,
    format_ruleset as format_ruleset,
    load_ruleset as load_ruleset,
    parse_ruleset as parse_ruleset,
)
from .decks.validation import validate as validate
from .engine.actions import Action as Action, Verb as Verb
from .engine.errors import EndlessChainError as EndlessChainError
from .engine.options import (
    BASE as BASE,
    JAPANESE as JAPANESE,
    Options as Options,
    OptionsLike as OptionsLike,
)
from .engine.prompts import Prompt as Prompt, PromptKind as PromptKind
from .engine.strikes import Alteration as Alteration
from .formats import (
    Entry as Entry,
    Line as Line,
    LineKind as LineKind,
    deck_bytes as deck_bytes,
    format_deck as format_deck,
    load_deck as load_deck,
    load_entries as load_entries,
    parse_deck as parse_deck,
    parse_entries as parse_entries,
    save_deck as save_deck,
)
from .json import make_converter as make_converter
from .kinds import Kind as Kind, Phase as Phase, SpellType as SpellType, SupportType as SupportType
from .play.battles import Battle as Battle, Fighter as Fighter, Strike as Strike, battle as battle
from .play.foresight import (
    Forecast as Forecast,
    Refused as Refused,
    forecasts as forecasts,
    refusals as refusals,
    rehearse as rehearse,
)
from .play.game import Game as Game, View as View
from .play.players import Attached as Attached, InPlay as InPlay, Player as Player
from .play.positions import Position as Position, Side as Side
from .play.records import (
    format_record as format_record,
    load_record as load_record,
    parse_record as parse_record,
    save_record as save_record,
)
from .play.starts import Deal as Deal, IllegalDeckError as IllegalDeckError, SeatLike as SeatLike
from .simulation.matches import (
    AGENTS as AGENTS,
    AgentMaker as AgentMaker,
    AgentsLike as AgentsLike,
    Match as Match,
)
from .simulation.matchups import simulate as simulate
from .simulation.results import (
    CardResult as CardResult,
    Matchup as Matchup,
    Simulation as Simulation,
)
from .simulation.tuning import Tuning as Tuning, tune as tune
from .text.descriptions import describe as describe
