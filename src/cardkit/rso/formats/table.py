"""Reading the rows of a table, once they are all in."""

import attrs

from cardkit.core.report import Problem
from cardkit.core.text import from_cell, quoted
from cardkit.rso.cards import Card, Character, DeckCard, Kind
from cardkit.rso.draft import MAX_COPIES, Draft
from cardkit.rso.errors import CardNameError
from cardkit.rso.formats.cells import Cell, Role, number_in
from cardkit.rso.formats.columns import Layout, UnclearTableError, lay_out
from cardkit.rso.formats.entries import Entry
from cardkit.rso.formats.headings import read_heading
from cardkit.rso.formats.rows import Row
from cardkit.rso.formats.titles import read_name
from cardkit.rso.names import Matches, Names

_LEADER_MARKS = frozenset({"leader", "リーダー", "l"})
_TICKS = frozenset({"x", "y", "yes", "true", "1", "*", "○", "◯", "〇", "✓"})
_MARKS = {Role.LEADER: _LEADER_MARKS | _TICKS, Role.DECK: frozenset()}


class Table:
    """The rows under one header, or under none."""

    def __init__(self, roles: tuple[Role, ...] = ()) -> None:
        self.roles = roles
        self.rows: list[tuple[Row, int, Kind | None]] = []
        """Each with its line, and the kind of card that the last heading announced."""

    def read_into(self, draft: Draft) -> str | None:
        """Add the cards, and return the deck's name if a column has it."""
        if not self.rows:
            return None
        try:
            rows = [row for row, _, _ in self.rows]
            layout = lay_out(self.roles, rows, among_cards=not draft.is_empty)
        except UnclearTableError as error:
            message = f"{error}; head the table with titles such as id,count,name"
            draft.fail("bad-line", message, self.rows[0][1])
            return None
        name = ""
        for row, line, section in self.rows:
            reading = row.reading
            if reading is None or reading.layout is not layout or reading.section is not section:
                reading = row.reading = _Reading(row, layout, section, draft.names)
            if reading.problems:
                for problem in reading.problems:
                    draft.note(attrs.evolve(problem, line=line))
            if (entry := reading.entry) is not None:
                draft.add(entry.found, entry.copies, entry.text, line, entry.leads)
            name = name or reading.deck_name
        return read_name(from_cell(name)) if name else None


class _Reading:
    """What a row says, in a table of this layout."""

    __slots__ = ("_names", "deck_name", "entry", "layout", "problems", "section")

    def __init__(self, row: Row, layout: Layout, section: Kind | None, names: Names) -> None:
        self.layout = layout
        self.section = section
        self._names = names
        self.deck_name = row.cell(layout.deck).typed
        self.problems: tuple[Problem, ...] = ()
        try:
            self.entry = self._entry(row)
        except CardNameError as error:
            self.entry, self.problems = None, (error.problem(),)

    def _entry(self, row: Row) -> Entry | None:
        text, found = self._card(row.cell(self.layout.id), row.cell(self.layout.name))
        if not text:
            self._fail("this row has no card in the column of cards")
            return None
        if found and found[0].id in self._names.shadowing and self._is_spell_row(row):
            found = self._names.by_title(text) or found
        if len(found) != 1:
            return Entry(found, 1, text)
        card = found[0]
        copies = self._copies(row, card)
        self._check_unused(row, card)
        leads = isinstance(card, Character) and self._is_marked(row)
        return None if copies is None else Entry(found, copies, text, leads)

    def _card(self, id: Cell, name: Cell) -> tuple[str, Matches]:
        if not id.text:
            return name.text, name.cards or self._names.find(name.text)
        found = id.as_id or self._names.find(id.text)
        if name.text and len(found) == 1:
            agreed = self._names.beside_id(found[0], name.text)
            return id.text if agreed else name.text, agreed
        return id.text, found

    def _copies(self, row: Row, card: Card) -> int | None:
        column = self.layout.copies
        if column is None:
            return 1
        cell = row.cell(column)
        if cell.number is not None:
            return cell.number
        # A title says that even four digits are a count.
        if self.layout.roles[column] is Role.COUNT and (number := number_in(cell.text)) is not None:
            return number
        # A character with no level has level 1, but a card with no count may be a card left out.
        if isinstance(card, Character) and (not cell.text or cell.text.lower() in _LEADER_MARKS):
            return 1
        found = f"the count {quoted(cell.text)}" if cell.text else "no count"
        self._fail(f"{card} has {found}; use 1 to {MAX_COPIES}", card)
        return None

    def _is_marked(self, row: Row) -> bool:
        for role, cell in zip(self.layout.roles, row.cells, strict=False):
            if cell.text.lower() in _MARKS.get(role, _LEADER_MARKS):
                return True
        return False

    def _is_spell_row(self, row: Row) -> bool:
        headings = (read_heading(cell.text) for cell in row.cells)
        return next((h.kind for h in headings if h and h.kind), self.section) is Kind.SPELL

    def _check_unused(self, row: Row, card: Card) -> None:
        for place in self.layout.unused:
            if place >= len(row.cells):
                break
            others = (cell := row.cells[place]).cards
            if others and card not in others and not self._is_about(card, cell.text, others[0]):
                another = f"{quoted(cell.text)} is another card"
                self._fail(f"this row is {card}, but {another}; give it a row", card, *others)

    def _is_about(self, card: Card, cell: str, other: Card) -> bool:
        """Whether a cell is another name of the card, or says whose card it is."""
        if self._names.agrees(card, cell):
            return True
        required = card.requires if isinstance(card, DeckCard) else ()
        return isinstance(other, Character) and other.character in required

    def _fail(self, message: str, *cards: Card) -> None:
        self.problems += (Problem("bad-line", message, tuple(card.id for card in cards)),)
