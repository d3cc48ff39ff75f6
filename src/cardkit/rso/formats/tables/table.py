"""Reading the rows of a table, once they are all in."""

from collections.abc import Iterable, Sequence
from itertools import count, repeat

from cardkit.core.text import from_cell, quoted
from cardkit.rso.cards import Card, Character, DeckCard, Kind
from cardkit.rso.draft import MAX_COPIES, Draft
from cardkit.rso.errors import CardNameError
from cardkit.rso.formats.headings import read_heading
from cardkit.rso.formats.tables.cells import (
    BLANK,
    FULL_ID,
    MARK,
    SMALL_NUMBER,
    Cell,
    has_card,
    number_in,
)
from cardkit.rso.formats.tables.columns import Layout, UnclearTableError, lay_out
from cardkit.rso.formats.tables.grids import Grid, stacked
from cardkit.rso.formats.tables.roles import Role
from cardkit.rso.formats.tables.rows import MAX_COLUMNS
from cardkit.rso.formats.titles import read_name

MAX_CELLS = 1_000_000
"""Short rows are filled up, so only a ragged table has more cells than a list may have bytes."""

_BLANKS, _ONES = repeat(BLANK), repeat(Cell(SMALL_NUMBER, number=1))
_SPELL = Kind.SPELL  # looking a member up is slow before Python 3.12
_TICKS = frozenset({"x", "y", "yes", "true", "1", "*", "○", "◯", "〇", "✓"})


class Table:
    """The rows under one header, or under none."""

    def __init__(self, draft: Draft, titles: tuple[Role, ...] = ()) -> None:
        self._draft = draft
        self._titles = titles
        self._width = len(titles)
        self._grids: list[Grid] = []
        self._lines: list[int] = []
        self._under_spells: set[int] = set()

    def extend(self, grid: Grid, lines: Sequence[int], section: Kind | None) -> None:
        """Add rows that stand on these lines, under a heading for this kind of card."""
        self._grids.append(grid)
        self._lines += lines
        if section is _SPELL:
            self._under_spells.update(lines)
        if grid.width > self._width:
            self._width = grid.width

    def read(self) -> str | None:
        """Add the cards to the draft, and return the deck's name if a column has it."""
        if not self._grids:
            return None
        try:
            grid = self._whole()
            layout = lay_out(self._titles, grid)
        except UnclearTableError as error:
            self._fail(f"{error}; head the table with titles such as id,count,name", self._lines[0])
            return None
        self._read_rows(grid, layout)
        for cell in () if layout.deck is None else grid.column(layout.deck):
            if cell.typed:
                return read_name(from_cell(cell.typed))
        return None

    def _whole(self) -> Grid:
        width = self._width
        if width > MAX_COLUMNS:
            raise UnclearTableError(f"a table has at most {MAX_COLUMNS} columns")
        if width * len(self._lines) > MAX_CELLS:
            raise UnclearTableError(f"a table has at most {MAX_CELLS:,} cells")
        if width == 1 and not (self._titles or self._draft.is_empty):
            raise UnclearTableError("a bare number could be a count or an id")
        return stacked(self._grids, width)

    def _read_rows(self, grid: Grid, layout: Layout) -> None:
        names, add = self._draft.names, self._draft.add
        shadowing, marked = names.shadowing, _marked(grid, layout)
        aside = [place for place in layout.unused if has_card(grid.sorts[place :: grid.width])]
        for row, line, id, name, copies in zip(
            count(),
            self._lines,
            _BLANKS if layout.id is None else grid.column(layout.id),
            _BLANKS if layout.name is None else grid.column(layout.name),
            _ONES if layout.copies is None else grid.column(layout.copies),
        ):
            try:
                if text := id.text:
                    found = id.as_id or names.find(text)
                    if (
                        name.text
                        and (name.cards != found or name.sort == FULL_ID)
                        and len(found) == 1
                    ):
                        found = names.beside_id(found[0], name.text)
                        text = text if found else name.text
                else:
                    text, found = name.text, name.cards or names.find(name.text)
            except CardNameError as error:
                self._draft.note(error.problem(line))
                continue
            if not found:
                self._no_card(text, name, line)
                continue
            if found[0].id in shadowing and self._is_spell_row(grid.row(row), line):
                found = names.by_title(text) or found
            number = copies.number
            if number is None:
                number = self._odd_count(copies, found[0], layout, line) if len(found) == 1 else 1
            if aside and len(found) == 1:
                self._check_unused(map(grid.row(row).__getitem__, aside), found[0], line)
            if number is not None:
                add(found, number, text, line, row in marked and isinstance(found[0], Character))

    def _no_card(self, text: str, name: Cell, line: int) -> None:
        if not text:
            self._fail("this row has no card in the column of cards", line)
        elif name.cards and text == name.text:
            self._fail(f"{quoted(text)} is a second id; give each card a row, with one id", line)
        else:
            self._draft.unresolved((), text, line)

    def _odd_count(self, cell: Cell, card: Card, layout: Layout, line: int) -> int | None:
        # A title says that even four digits are a count.
        if Role.COUNT in layout.roles and (number := number_in(cell.text)) is not None:
            return number
        # A character with no level has level 1, but a card with no count may be a card left out.
        if isinstance(card, Character) and (not cell.text or cell.sort == MARK):
            return 1
        found = f"the count {quoted(cell.text)}" if cell.text else "no count"
        self._fail(f"{card} has {found}; use 1 to {MAX_COPIES}", line, card)
        return None

    def _is_spell_row(self, row: list[Cell], line: int) -> bool:
        for cell in row:
            is_words = not cell.cards and cell.number is None
            if is_words and (heading := read_heading(cell.text)) and heading.kind:
                return heading.kind is _SPELL
        return line in self._under_spells

    def _check_unused(self, cells: Iterable[Cell], card: Card, line: int) -> None:
        for cell in cells:
            others = cell.cards
            if others and card not in others and not self._is_about(card, cell.text, others[0]):
                another = f"{quoted(cell.text)} is another card"
                self._fail(f"this row is {card}, but {another}; give it a row", line, card, *others)

    def _is_about(self, card: Card, cell: str, other: Card) -> bool:
        """Whether a cell is another name of the card, or says whose card it is."""
        if self._draft.names.agrees(card, cell):
            return True
        required = card.requires if isinstance(card, DeckCard) else ()
        return isinstance(other, Character) and other.character in required

    def _fail(self, message: str, line: int, *cards: Card) -> None:
        self._draft.fail("bad-line", message, line, *cards)


def _marked(grid: Grid, layout: Layout) -> set[int]:
    """The rows that say `leader`, or have a tick under that title."""
    rows, at = set(), -1
    while (at := grid.sorts.find(MARK, at + 1)) >= 0:
        if at % grid.width != layout.deck:
            rows.add(at // grid.width)
    for place in layout.leaders:
        rows.update(
            row for row, cell in enumerate(grid.column(place)) if cell.text.lower() in _TICKS
        )
    return rows
