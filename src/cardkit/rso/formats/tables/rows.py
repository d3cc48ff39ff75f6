"""Telling the rows of a table from other lines."""

from typing import final
from unicodedata import normalize

from cardkit.core.memo import remembering
from cardkit.core.names import has_digit
from cardkit.rso.formats.counts import split_line
from cardkit.rso.formats.headings import Heading, read_heading
from cardkit.rso.formats.tables.cells import (
    CARD,
    CHARACTER,
    EMPTY,
    FULL_ID,
    MARK,
    NUMBER,
    SMALL_NUMBER,
    WORDS,
    are_notes,
    has_card,
)
from cardkit.rso.formats.tables.cutting import (
    OpenQuoteError,
    cut,
    cut_all,
    likeliest_separator,
    sure_separator,
)
from cardkit.rso.formats.tables.grids import Grid, read_grid
from cardkit.rso.formats.tables.roles import Role, is_header, role_of
from cardkit.rso.formats.titles import is_name_line
from cardkit.rso.names import Names

MAX_COLUMNS = 100

_OF_NOTES = frozenset({Role.OTHER, WORDS})
_NUMBERS = SMALL_NUMBER + NUMBER
_NUMBERS_AND_CARDS = _NUMBERS + FULL_ID + CHARACTER + CARD


@final
class Row:
    """The cells of a line."""

    __slots__ = ("grid", "others", "roles", "separator", "stray")

    def __init__(self, typed: list[str], separator: str, names: Names) -> None:
        kept = typed[: MAX_COLUMNS + 1]  # one cell too many is enough to refuse the table
        self.grid = read_grid(kept, len(kept), names)
        self.separator = separator
        self.roles: tuple[Role, ...] = tuple(map(role_of, kept)) if is_header(typed) else ()
        """What each column holds, if the row is a header."""
        is_full = self.roles or len(typed) - typed.count("") > 2
        self.stray = None if is_full else self._words([*filter(None, typed)])
        """The line that the row amounts to, if it is empty, a heading, a total or the like."""
        # With no titles and no card, words could be the names.
        told = self.roles or (self.grid.sorts if has_card(self.grid.sorts) else "")
        self.others = [place for place, what in enumerate(told) if what in _OF_NOTES]
        """The columns in which the rows below may have notes."""

    def _words(self, filled: list[str]) -> Heading | str | None:
        line = normalize("NFKC", " ".join(filled))
        in_one_cell = len(filled) == 1 and not (line.isdecimal() or has_card(self.grid.sorts))
        return read_heading(line) or (line if in_one_cell or not line else None)


def read_row(line: str, raw: str, names: Names) -> Row | None:
    """A row with a bare count, or a header."""
    if separator := sure_separator(line, raw):
        if is_name_line(line):
            return None
        try:
            return Row(cut(raw, separator, names, [""]), separator, names)
        except OpenQuoteError:
            return None  # the lines that follow are part of it
    if not has_digit(line):
        cells = cut(raw, separator := likeliest_separator(raw), names)
        if is_header(cells):
            return Row(cells, separator, names)
    return None


def rows_below(row: Row, lines: list[str], names: Names) -> Grid:
    """The first lines, for as long as they are plainly more rows of this one's table."""
    width = row.grid.width
    typed: list[str] = []
    for cells in cut_all(lines, row.separator, names):
        if len(cells) != width or _is_aside(cells[0]):
            break
        typed += cells
    for place in row.others:
        if are_notes(names, notes := typed[place::width]):
            typed[place::width] = [""] * len(notes)
    grid = read_grid(typed, width, names)
    end = width * _sure_rows(grid)
    return grid if end == len(typed) else Grid(width, grid.cells[:end], grid.sorts[:end])


@remembering
def _is_aside(start: str) -> bool:
    """Whether a line that starts so could have a comment or the deck's name."""
    text = normalize("NFKC", start)
    return "#" in text or "//" in text or (":" in text and is_name_line(split_line(text)[0]))


def _sure_rows(grid: Grid) -> int:
    """How many rows from the top have a bare number and a card or id, where the first has them."""
    sorts, width = grid.sorts, grid.width
    count = sorts.find(SMALL_NUMBER, 0, width)
    card = width - len(sorts[:width].replace(SMALL_NUMBER, EMPTY, 1).lstrip(EMPTY + MARK + WORDS))
    if count < 0 or card == width:
        return 0
    no_count = len(sorts[count::width].lstrip(_NUMBERS))
    no_card = len(sorts[card::width].lstrip(_NUMBERS_AND_CARDS))
    return grid.height - max(no_count, no_card)
