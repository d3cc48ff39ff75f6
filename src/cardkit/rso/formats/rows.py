"""Telling the rows of a table from other lines, and cutting them into cells."""

import csv
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any, final
from unicodedata import normalize

from cardkit.core.lazy import lazy_pattern
from cardkit.rso.formats.cells import (
    BLANK,
    CARD,
    FULL_ID,
    Cell,
    Role,
    is_header,
    read_cell,
    role_of,
)
from cardkit.rso.formats.headings import Heading, read_heading
from cardkit.rso.names import Names

MAX_COLUMNS = 100

_COUNT = r"""[ "]*+(?:[xX×]\d\d?|-?\d\d?+\d?+)(?:\.0+)?+[xX×枚]?+[ "]*+"""
_COUNT_CELL = lazy_pattern(rf"([,;\t])(?! ?\d\d\d\d){_COUNT}(?:\1|$)")
_FIRST_COUNT_CELL = lazy_pattern(rf"{_COUNT}([,;\t])")
_WIDE = {",": "，", ";": "；", "\t": "\t"}


class OpenQuoteError(Exception):
    """A cell in quotes goes on past the last line."""


@final
class Row:
    """The cells of a line."""

    __slots__ = ("cells", "reading", "roles", "separator", "sorts", "stray")

    def __init__(self, typed: list[str], separator: str, names: Names) -> None:
        # One cell too many is enough to refuse the table.
        self.cells = tuple(map(names.remembering(read_cell), typed[: MAX_COLUMNS + 1]))
        self.sorts = "".join([cell.sort for cell in self.cells])
        self.separator = separator
        self.roles: tuple[Role, ...] = tuple(map(role_of, typed)) if is_header(typed) else ()
        """What each column holds, if the row is a header."""
        is_full = self.roles or len(typed) - typed.count("") > 2
        self.stray = None if is_full else self._words([*filter(None, typed)])
        """The line that the row amounts to, if it is empty, a heading, a total or the like."""
        self.reading: Any = None
        """What the last table made of the row."""

    @property
    def has_card(self) -> bool:
        """Whether some cell is about a card."""
        return CARD in self.sorts or FULL_ID in self.sorts

    def cell(self, place: int | None) -> Cell:
        """One cell, which is blank past the end of the row or in no column."""
        return BLANK if place is None or place >= len(self.cells) else self.cells[place]

    def _words(self, filled: list[str]) -> Heading | str | None:
        line = normalize("NFKC", " ".join(filled))
        in_one_cell = len(filled) == 1 and not (line.isdecimal() or self.has_card)
        return read_heading(line) or (line if in_one_cell or not line else None)


def sure_separator(line: str, raw: str) -> str | None:
    """The separator, if the line can only be a row: no name, lineup or id has a bare count."""
    if match := _FIRST_COUNT_CELL().match(line) or _COUNT_CELL().search(line):
        separator = match[1]
        return separator if separator in raw else _WIDE[separator]
    return None


def likeliest_separator(raw: str) -> str:
    """The separator of a line that has no bare count to show it."""
    line = raw.strip()
    for sign in "\t;；,，":
        if sign in line:
            return sign
    return ","


def cut(raw: str, separator: str, names: Names, more: Iterable[str] = ()) -> list[str]:
    """Cut a line into cells. A cell in quotes may go on over `more` lines."""
    cells = _cut_quoted(raw, separator, more) if '"' in raw else None
    cells = [*map(str.strip, cells or raw.split(separator))]
    if f"{separator} " in raw:
        _rejoin(cells, separator, names)
    return cells


def _cut_quoted(raw: str, separator: str, more: Iterable[str]) -> list[str] | None:
    """The cells, or none if the quotes are no CSV's and so belong to a name."""
    lines = chain([raw], map(" ".__add__, more))
    reader = csv.reader(lines, _dialect(separator))
    try:
        return next(reader)
    except csv.Error:
        if reader.line_num == 1:
            return None
    raise OpenQuoteError


@cache
def _dialect(separator: str) -> Any:
    return csv.reader((), delimiter=separator, skipinitialspace=True, strict=True).dialect


def _rejoin(cells: list[str], separator: str, names: Names) -> None:
    """Mend a name that holds the separator and was typed without quotes."""
    for start in range(len(cells) - 2, -1, -1):
        joined = f"{cells[start]}{separator} {cells[start + 1]}"
        if names.is_name(joined):
            cells[start : start + 2] = [joined]
