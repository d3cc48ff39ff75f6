from .core.errors import (
    CardkitError as CardkitError,
    FieldError as FieldError,
    InputError as InputError,
)
from .core.frozen import FrozenMap as FrozenMap
from .core.game import (
    Agent as Agent,
    Game as Game,
    IllegalActionError as IllegalActionError,
    Outcome as Outcome,
    Prompt as Prompt,
    RandomAgent as RandomAgent,
    Record as Record,
    UnreadableActionError as UnreadableActionError,
    View as View,
    forced_action as forced_action,
    play_out as play_out,
)
from .core.io.json import JsonConverter as JsonConverter
from .core.loop_guard import LoopGuard as LoopGuard
from .core.records import RecordText as RecordText, ReplayError as ReplayError
from .core.report import Problem as Problem, Report as Report, Severity as Severity
from .core.simulation.rates import Rate as Rate
from .core.simulation.results import Failure as Failure
from .core.text import Lang as Lang, Localized as Localized, Named as Named, Text as Text
