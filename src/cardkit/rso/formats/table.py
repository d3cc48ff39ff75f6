"""Reading the rows of a table, once they are all in."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from unicodedata import is_normalized, normalize

from cardkit.core.text import from_cell, quoted
from cardkit.rso.cards import Card, Character, DeckCard, Kind
from cardkit.rso.draft import MAX_COPIES, Draft
from cardkit.rso.errors import CardNameError
from cardkit.rso.formats.columns import Column, Role, UnclearTableError, lay_out, role_of, titled
from cardkit.rso.formats.headings import read_heading
from cardkit.rso.formats.rows import Row
from cardkit.rso.formats.titles import read_name
from cardkit.rso.names import Matches, Names

_MAX_COLUMNS = 100
_LEADER_MARKS = frozenset({"leader", "リーダー", "l"})
_TICKS = frozenset({"x", "y", "yes", "true", "1", "*", "○", "◯", "〇", "✓"})
_MARKS = {Role.LEADER: _LEADER_MARKS | _TICKS, Role.DECK: frozenset()}
_COMMENT = re.compile(r" (?:#|//).*")


class Table:
    """The rows under one header, or under none."""

    def __init__(self, header: Row | None) -> None:
        self.header = header
        self._rows: list[tuple[Row, Kind | None]] = []

    def add(self, row: Row, section: Kind | None) -> None:
        """Take a row, and the kind of card that the last heading announced."""
        self._rows.append((row, section))

    def read_into(self, draft: Draft) -> str | None:
        """Add the cards, and return the deck's name if a column has it."""
        if not self._rows:
            return None
        rows = [row.cells for row, _ in self._rows]
        try:
            reader = _RowReader(self._columns(rows, draft), draft)
        except UnclearTableError as error:
            message = f"{error}; head the table with titles such as id,count,name"
            draft.fail("bad-line", message, self._rows[0][0].line)
            return None
        for index, (row, section) in enumerate(self._rows):
            try:
                reader.read(index, row.line, section)
            except CardNameError as error:
                draft.note(error.problem(row.line))
        names = titled(reader.columns).get(Role.DECK)
        return read_name(from_cell(next(filter(None, names.cells), ""))) if names else None

    def _columns(self, rows: list[list[str]], draft: Draft) -> list[Column]:
        titles = self.header.cells if self.header else []
        width = max(map(len, rows))
        if max(width, len(titles)) > _MAX_COLUMNS:
            raise UnclearTableError(f"a table has at most {_MAX_COLUMNS} columns")
        if width == 1 and not (titles or draft.is_empty):
            raise UnclearTableError("a bare number could be a count or an id")
        columns = []
        for column in zip_longest(titles, *rows, fillvalue=""):
            role, cells = role_of(column[0]), column[1:]
            plain = cells if role is Role.DECK else _plain(cells, draft.names)
            columns.append(Column(role, plain, draft.names))
        return columns


def _plain(cells: Sequence[str], names: Names) -> Sequence[str]:
    joined = "\n".join(cells)
    if "'" in joined:
        cells = [from_cell(cell) if cell[:1] == "'" else cell for cell in cells]
    if not is_normalized("NFKC", joined):
        cells = [normalize("NFKC", cell) for cell in cells]
    if "#" in joined or "//" in joined:
        cells = [cell if names.is_name(cell) else _COMMENT.sub("", cell) for cell in cells]
    return cells


class _RowReader:
    def __init__(self, columns: list[Column], draft: Draft) -> None:
        self.columns = columns
        self.draft = draft
        self.names = draft.names
        self.layout = lay_out(columns)
        self.unused = [column for column in columns if column.cards and column not in self.layout]

    def read(self, row: int, line: int, section: Kind | None) -> None:
        text, found = self._card(row)
        leads = False
        if found:
            if found[0].id in self.names.shadowing and self._is_spell_row(row, section):
                found = self.names.by_title(text) or found
            leads = isinstance(found[0], Character) and self._is_marked(row)
        copies: int | None = 1
        if len(found) == 1:
            copies = self._copies(row, line, found[0])
            if self.unused:
                self._check_unused(row, line, found[0])
        if not text:
            self.draft.fail("bad-line", "this row has no card in the column of cards", line)
        elif copies is not None:
            self.draft.add(found, copies, text, line, leads)

    def _card(self, row: int) -> tuple[str, Matches]:
        ids, names, _ = self.layout
        name = names.cells[row] if names else ""
        if ids and (id := ids.cells[row]):
            found = ids.as_id(id) or self.names.find(id)
            if name and len(found) == 1:
                agreed = self.names.beside_id(found[0], name)
                return id if agreed else name, agreed
            return id, found
        return name, (names and names.cards.get(name)) or self.names.find(name)

    def _copies(self, row: int, line: int, card: Card) -> int | None:
        counts = self.layout.copies
        if counts is None:
            return 1
        cell = counts.cells[row]
        if cell in counts.numbers:
            return counts.numbers[cell]
        # A character with no level has level 1, but a card with no count may be a card left out.
        if isinstance(card, Character) and (not cell or cell.lower() in _LEADER_MARKS):
            return 1
        found = f"the count {quoted(cell)}" if cell else "no count"
        self.draft.fail("bad-line", f"{card} has {found}; use 1 to {MAX_COPIES}", line, card)
        return None

    def _is_marked(self, row: int) -> bool:
        for column in self.columns:
            if column.cells[row].lower() in _MARKS.get(column.role, _LEADER_MARKS):
                return True
        return False

    def _is_spell_row(self, row: int, section: Kind | None) -> bool:
        headings = (read_heading(column.cells[row]) for column in self.columns)
        return next((h.kind for h in headings if h and h.kind), section) is Kind.SPELL

    def _check_unused(self, row: int, line: int, card: Card) -> None:
        for column in self.unused:
            cell = column.cells[row]
            others = column.cards.get(cell, ())
            if others and card not in others and not self._is_about(card, cell, others[0]):
                message = f"this row is {card}, but {quoted(cell)} is another card; give it a row"
                self.draft.fail("bad-line", message, line, card, *others)

    def _is_about(self, card: Card, cell: str, other: Card) -> bool:
        """Whether a cell is another name of the card, or says whose card it is."""
        if self.names.agrees(card, cell):
            return True
        required = card.requires if isinstance(card, DeckCard) else ()
        return isinstance(other, Character) and other.character in required
