"""A set from the rows of its sheets."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import attrs

from cardkit.core.errors import CardkitError, FieldError, InputError
from cardkit.core.io.sheets import Sheet
from cardkit.core.io.tables import Cell, Faults, Row, letters
from cardkit.core.messages import msg
from cardkit.core.names import fold
from cardkit.core.text import Text, quoted
from cardkit.rakutan.cards.card import (
    EFFORT_TYPES,
    Card,
    Cost,
    Course,
    CourseKind,
    Department,
    Effort,
    Event,
)
from cardkit.rakutan.cards.card_set import MOST_KINDS, BrokenSetError, CardSet
from cardkit.rakutan.cards.effects import Effect
from cardkit.rakutan.files.sheets import cells
from cardkit.rakutan.files.sheets.words import (
    LAYOUT,
    TITLES,
    TYPES,
    CardType,
    choices_of,
    meanings,
    named,
)

T = TypeVar("T")
CardT = TypeVar("CardT", bound=Card)

_TYPES = meanings(TYPES)
_NEEDED = TITLES.keys() - {"set", "help"}
_TOTALS = ("total", "sum", "合計", "計")
_BLANKS = ("", "-", "－", "ー", "—", "0")
"""What people put in a cell that does not apply."""


def read_sheets(sheets: Iterable[Sheet]) -> CardSet:
    """The set. Raises an `InputError` with every fault's line and column."""
    faults = Faults()
    rows = []
    for sheet in sheets:
        for typed in LAYOUT.rows(sheet, lambda text: letters(text) in _TYPES, faults):
            if _is_read(typed):
                rows.append(_CardRow(typed, faults))
            if len(rows) > MOST_KINDS:
                raise InputError.bad_file(
                    msg("a set holds at most {limit} kinds of card", limit=MOST_KINDS)
                )
    name = _set_name(rows, faults)
    rows = [row for row in rows if row.is_filled]
    if not rows:
        faults.check()
        raise InputError.bad_file(
            msg("there are no cards below the column titles 'Type' and 'Name'")
        )
    departments = _cards(rows, Department, _CardRow.department)
    # One name twice is reported below, with the other faults of the whole set.
    known = CardSet(departments=_distinct(departments.values()))
    courses = _cards(rows, CourseKind, lambda row: row.course(known))
    efforts = _cards(rows, Effort, _CardRow.effort)
    events = _cards(rows, Event, _CardRow.event)
    for row in rows:
        row.check_the_rest()
    try:
        found = CardSet(
            name, departments.values(), courses.values(), efforts.values(), events.values()
        )
    except BrokenSetError as error:
        places = {
            "departments": [*departments],
            "courses": [*courses],
            "efforts": [*efforts],
            "events": [*events],
        }
        for (group, index, *field), reason in error.faults:
            places[str(group)][int(index)].fault(str(field[0]) if field else "name", reason)
    faults.check()
    return found


def _is_read(row: Row) -> bool:
    """Whether a row holds more than a hint or the sums of the columns."""
    texts = [cell.text for column in row.cells if column != "help" for cell in row.cells[column]]
    return any(texts) and letters(row.cells["type"][0].text) not in _TOTALS


def _set_name(rows: list["_CardRow"], faults: Faults) -> str:
    names = [cell for row in rows if (cell := row.cell("set")).text]
    for cell in names:
        if cell.text != names[0].text:
            faults.add(cell, msg("the set is already named {name}", name=quoted(names[0].text)))
    if not names:
        return CardSet().name
    return "" if names[0].text == '""' else cells.read_name(names[0].text)


def _cards(
    rows: list["_CardRow"], kind: type, read: Callable[["_CardRow"], CardT]
) -> dict["_CardRow", CardT]:
    found = {}
    for row in (row for row in rows if row.type is kind or type(row.type) is kind):
        try:
            found[row] = read(row)
        except FieldError as error:
            row.fault(error.field, error.reason)
    return found


def _distinct(departments: Iterable[Department]) -> list[Department]:
    kept, taken = [], set[str]()
    for department in departments:
        names = {fold(name) for name in (department.name, department.name_ja) if name}
        if not names & taken:
            kept.append(department)
        taken |= names
    return kept


class _CardRow:
    """Reads one row. A bad cell is noted and gets a stand-in, so that the others are checked."""

    def __init__(self, row: Row, faults: Faults) -> None:
        self._row, self._faults = row, faults
        self._unread = set(_NEEDED) - {"type"}
        self._faulty: set[str] = set()
        self._ours: list[str] = []
        self.is_filled = any(self.cell(column).text for column in _NEEDED)
        self.type: CardType | None = _TYPES.get(letters(self.cell("type").text))

    def cell(self, column: str) -> Cell:
        """The row's cell in a column. If the sheet lacks the column, it is an empty one."""
        if column not in self._row.cells:
            return attrs.evolve(self._row.cells["type"][0], text="", column=None)
        found = self._row.cells[column]
        first, *others = [cell for cell in found if cell.text] or found[:1]
        for other in others:
            reason = msg("this repeats {column}; keep one of the two", column=first.place)
            self._faults.add(other, reason)
        return first

    def fault(self, column: str, reason: Text) -> None:
        """Note the first fault of a cell."""
        if column not in self._faulty:
            self._faulty.add(column)
            missing = msg("this row needs a column {title}", title=named(TITLES[column]))
            self._faults.add(self.cell(column), reason if column in self._row.cells else missing)

    def department(self) -> Department:
        """The row as a department."""
        return self._finish(Department("-"))

    def course(self, known: CardSet) -> Course:
        """The row as a course of some of the known departments."""

        def departments(text: str) -> list[str]:
            names = [] if text in _BLANKS and text not in known else cells.read_names(text)
            return [known.department(name).name for name in names]

        assert isinstance(self.type, CourseKind)
        self._read("type", "kind", str, "")
        course = Course("-", CourseKind.GENERAL, 0, self._cost("cost"))
        is_free = self.type is CourseKind.RETAKE
        credits = self._number("credits", "credits", 0 if is_free else None)
        course = self._with(course, "credits", credits=credits)
        whose = self._read("departments", "departments", departments, list[str]())
        return self._finish(self._with(course, "departments", kind=self.type, departments=whose))

    def effort(self) -> Effort:
        """The row as an effort card."""
        effort = Effort("-", [self._cost("counts_as")], 0)
        others = self._read("counts_as", "counts_as", _unless_blank(cells.read_ways), list[Cost]())
        effort = self._with(effort, "counts_as", counts_as=[*effort.counts_as, *others])
        return self._finish(self._with(effort, "points", points=self._number("points", "points")))

    def event(self) -> Event:
        """The row as an event."""
        effects = self._read(
            "effects", "effects", _unless_blank(cells.read_effects), list[Effect]()
        )
        return self._finish(self._with(Event("-"), "effects", effects=effects))

    def check_the_rest(self) -> None:
        """Note an unknown type, and each value that this type of card has no use for."""
        if self.type is None:
            wanted, found = choices_of(TYPES), quoted(self.cell("type").text)
            self.fault("type", msg("expected {wanted}, found {found}", wanted=wanted, found=found))
            return
        for column in (column for column in TITLES if column in self._unread):
            if self.cell(column).text not in _BLANKS:
                self.fault(
                    column,
                    msg("leave this empty for the type {type}", type=named(TYPES[self.type])),
                )
        # While a column is missing, an unknown one may be that column under another title.
        if not self._row.cells.keys() >= _NEEDED:
            LAYOUT.refuse_others(self._row, self._faults)

    def _finish(self, card: CardT) -> CardT:
        """Add what every card has."""
        card = self._with(card, "copies", copies=self._number("copies", "copies", 1))
        name_ja = self._read("name_ja", "name_ja", cells.read_name, "")
        card = self._with(card, "name_ja", name_ja=name_ja)
        name = self._read("name", "name", cells.read_name, "")
        if not name and "name_ja" in self._ours:
            self._ours.append("name")
        return attrs.evolve(card, name=name or name_ja, ours=list(dict.fromkeys(self._ours)))

    def _with(self, card: CardT, column: str, **fields: Any) -> CardT:
        """The card with these fields, or else as it was, with the fault noted."""
        try:
            return attrs.evolve(card, **fields)
        except FieldError as error:
            self.fault(column, error.reason)
            return card

    def _cost(self, field: str) -> Cost:
        cost = Cost()
        if not any(self.cell(column).text for column in EFFORT_TYPES):
            self.fault(EFFORT_TYPES[0], msg("type the attendance, the assignments or the exams"))
        for column in EFFORT_TYPES:
            try:
                cost = attrs.evolve(cost, **{column: self._number(column, field, 0)})
            except FieldError as error:
                self.fault(column, error.reason)
        return cost

    def _number(self, column: str, field: str, default: int | None = None) -> int:
        def read(text: str) -> int:
            is_blank = text in _BLANKS and text != "0"
            return default if is_blank and default is not None else cells.read_number(text)

        return self._read(column, field, read, default or 0)

    def _read(self, column: str, field: str, read: Callable[[str], T], stand_in: T) -> T:
        self._unread.discard(column)
        text = self.cell(column).text
        if text.endswith(cells.STARS):
            self._ours.append(field)
            text = text[:-1].rstrip()
        try:
            return read(text)
        except CardkitError as error:
            self.fault(column, error.reason if isinstance(error, FieldError) else error.wording)
            return stand_in


def _unless_blank(read: Callable[[str], list[T]]) -> Callable[[str], list[T]]:
    return lambda text: [] if text in _BLANKS else read(text)
