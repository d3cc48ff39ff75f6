"""The sheet by which players sort the real cards before a game."""

from collections import Counter
from collections.abc import Iterable

import attrs

from cardkit.core.arguments import as_instance
from cardkit.core.messages import all_of, msg, term
from cardkit.core.text import Text
from cardkit.rakutan.cards.card import Course
from cardkit.rakutan.cards.card_set import CardSet, every_copy
from cardkit.rakutan.table.decks import CourseDecks
from cardkit.rakutan.table.options import check_seat


@attrs.frozen
class PileRow:
    """The copies of one course in a pile."""

    course: Course
    copies: int
    role: Text
    """Its class and departments, by which to find the real card whatever its name."""


@attrs.frozen
class Pile:
    """Courses that go to one place, in the set's order."""

    title: Text
    rows: tuple[PileRow, ...]

    @property
    def size(self) -> int:
        """How many cards it has."""
        return sum(row.copies for row in self.rows)


@attrs.frozen
class SortingSheet:
    """Where each course goes, and the steps that follow. Its texts are in no language yet."""

    first_term: Pile
    second_term: Pile
    unused: Pile
    steps: tuple[Text, ...]


def sorting_sheet(decks: CourseDecks, *, first: int | None = None) -> SortingSheet:
    """The sheet for these decks. `first` is the seat that starts, if that is settled."""
    cards, options = as_instance(decks, CourseDecks, "decks").cards, decks.options
    if first is not None:
        check_seat(first, len(decks.departments), "first")
    unused = Counter(every_copy(cards.courses)) - Counter(decks.first_term + decks.second_term)
    steps = (
        msg(
            "Shuffle the {cards} effort and event cards and deal {hand} each.",
            cards=len(cards.effort_deck),
            hand=options.hand_size,
        ),
        msg("Replace a dealt event, and shuffle it back."),
        msg("Shuffle the first-term deck."),
        msg("Lay out {market} effort cards and {market} courses.", market=options.market_size),
        _who_starts(first),
    )
    return SortingSheet(
        _pile(term("pile", "First-term deck"), decks.first_term, cards),
        _pile(term("pile", "Set aside for the second term"), decks.second_term, cards),
        _pile(term("pile", "Back in the box"), unused.elements(), cards),
        steps,
    )


def _who_starts(seat: int | None) -> Text:
    if seat is None:
        return msg("Whoever has been to a class most recently starts. Play goes clockwise.")
    return msg(
        "Seat {seat} starts. By the rules, that is whoever has been to a class most recently."
        " Play goes clockwise.",
        seat=seat,
    )


def _pile(title: Text, courses: Iterable[Course], cards: CardSet) -> Pile:
    copies = Counter(cards.course(course) for course in courses)
    rows = (PileRow(c, copies[c], _role(c, cards)) for c in cards.courses if copies[c])
    return Pile(title, tuple(rows))


def _role(course: Course, cards: CardSet) -> Text:
    kind = course.kind.wording
    if not course.departments:
        return term("role", "{kind} course", kind=kind)
    whose = all_of(cards[name] for name in course.departments)
    return term("role", "{kind} course of {departments}", kind=kind, departments=whose)
