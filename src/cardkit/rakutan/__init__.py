"""Rakutan for Engineers (らくたん for Engineers): its cards, setup, scoring and play."""

from typing import TYPE_CHECKING

from cardkit.core.game import IllegalActionError, RandomAgent, play_out
from cardkit.core.lazy import lazy_names
from cardkit.core.records import Record
from cardkit.rakutan.actions import Action, Verb
from cardkit.rakutan.agents import HeuristicAgent
from cardkit.rakutan.attempts import Attempt, attempt, cheapest_pass
from cardkit.rakutan.card_set import CardSet, UnknownCardError, provenance
from cardkit.rakutan.cards import (
    Card,
    Cost,
    Course,
    CourseKind,
    Department,
    Do,
    Effect,
    Effort,
    Event,
    Who,
)
from cardkit.rakutan.decks import CourseDecks, course_decks
from cardkit.rakutan.game import Game, View
from cardkit.rakutan.knowledge import Seat
from cardkit.rakutan.options import Options
from cardkit.rakutan.position import Pass, Player, Position, Step
from cardkit.rakutan.record_files import load_record, save_record
from cardkit.rakutan.result_files import load_results
from cardkit.rakutan.scoring import Grade, Result, Score, Standing, score, specialist_bonus
from cardkit.rakutan.set_files import load_set, save_set, standard_set
from cardkit.rakutan.setup_files import load_setup, save_setup
from cardkit.rakutan.start import Start
from cardkit.rakutan.table import Table, setup
from cardkit.rakutan.validation import validate

if TYPE_CHECKING:
    from cardkit.rakutan.simulation import Match, Showing, Simulation, simulate
else:
    # Loaded on first use, since it brings in all of multiprocessing.
    __getattr__, __dir__ = lazy_names(
        globals(), {"simulation": "Match Showing Simulation simulate"}
    )

__all__ = [
    "Action",
    "Attempt",
    "Card",
    "CardSet",
    "Cost",
    "Course",
    "CourseDecks",
    "CourseKind",
    "Department",
    "Do",
    "Effect",
    "Effort",
    "Event",
    "Game",
    "Grade",
    "HeuristicAgent",
    "IllegalActionError",
    "Match",
    "Options",
    "Pass",
    "Player",
    "Position",
    "RandomAgent",
    "Record",
    "Result",
    "Score",
    "Seat",
    "Showing",
    "Simulation",
    "Standing",
    "Start",
    "Step",
    "Table",
    "UnknownCardError",
    "Verb",
    "View",
    "Who",
    "attempt",
    "cheapest_pass",
    "course_decks",
    "load_record",
    "load_results",
    "load_set",
    "load_setup",
    "play_out",
    "provenance",
    "save_record",
    "save_set",
    "save_setup",
    "score",
    "setup",
    "simulate",
    "specialist_bonus",
    "standard_set",
    "validate",
]
