from . import events as events
from .agents import HeuristicAgent as HeuristicAgent
from .cards.card import (
    Card as Card,
    Cost as Cost,
    Course as Course,
    CourseKind as CourseKind,
    Department as Department,
    Effort as Effort,
    Event as Event,
)
from .cards.card_set import (
    CardSet as CardSet,
    UnknownCardError as UnknownCardError,
    provenance as provenance,
)
from .cards.effects import Do as Do, Effect as Effect, Who as Who
from .cards.loading import standard_set as standard_set
from .engine.actions import Action as Action, Verb as Verb
from .engine.position import (
    Pass as Pass,
    Player as Player,
    Position as Position,
    Seat as Seat,
    Step as Step,
)
from .engine.prompts import Prompt as Prompt, PromptKind as PromptKind
from .files.records import (
    format_record as format_record,
    load_record as load_record,
    parse_record as parse_record,
    save_record as save_record,
)
from .files.results import load_results as load_results, parse_results as parse_results
from .files.sets import (
    format_set as format_set,
    load_set as load_set,
    parse_set as parse_set,
    save_set as save_set,
    set_bytes as set_bytes,
)
from .files.setups import (
    format_setup as format_setup,
    load_setup as load_setup,
    parse_setup as parse_setup,
    save_setup as save_setup,
)
from .json import make_converter as make_converter
from .play.game import Game as Game, View as View
from .play.start import Start as Start
from .reexports import (
    IllegalActionError as IllegalActionError,
    RandomAgent as RandomAgent,
    Record as Record,
    play_out as play_out,
)
from .simulation import (
    AGENTS as AGENTS,
    Match as Match,
    Showing as Showing,
    Simulation as Simulation,
    simulate as simulate,
)
from .table.attempts import Attempt as Attempt, attempt as attempt, cheapest_pass as cheapest_pass
from .table.dealing import Table as Table, setup as setup
from .table.decks import CourseDecks as CourseDecks, course_decks as course_decks
from .table.options import PLAYERS as PLAYERS, Options as Options
from .table.scoring import (
    Grade as Grade,
    Result as Result,
    Score as Score,
    Scores as Scores,
    Standing as Standing,
    score as score,
    specialist_bonus as specialist_bonus,
)
from .table.validation import validate as validate
from .text.printing import cards_page as cards_page
from .text.sorting import (
    Pile as Pile,
    PileRow as PileRow,
    SortingSheet as SortingSheet,
    sorting_sheet as sorting_sheet,
)
from .usage import EffortUse as EffortUse, EventUse as EventUse, MarketStay as MarketStay
