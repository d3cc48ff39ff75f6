"""Telling the rows of a table from other lines, and cutting them into cells."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from cardkit.core.report import Problem
from cardkit.rso.errors import DecklistError
from cardkit.rso.names import Names

Line = tuple[int, str]

_COUNT = r"""[ "]*+[x×]?-?\d{1,3}(?:\.0+)?[x×枚]?[ "]*+"""
_COUNT_CELL = re.compile(rf"^{_COUNT}([,;\t])|([,;\t]){_COUNT}(?:\2|$)", re.IGNORECASE)
_WIDE = {",": "，", ";": "；", "\t": "\t"}


class Row(NamedTuple):
    """The cells of a line, as typed."""

    line: int
    cells: list[str]
    separator: str


def table_separator(line: str, raw: str, header: Row | None) -> str | None:
    """The separator, if the line can only be a row: no name, lineup or id has a bare count."""
    if header and raw.count(header.separator) >= max(1, len(header.cells) - 1):
        return header.separator
    if ("," in line or "\t" in line or ";" in line) and (match := _COUNT_CELL.search(line)):
        separator = match[1] or match[2]
        return separator if separator in raw else _WIDE[separator]
    return None


def split_row(raw: str, separator: str, number: int, more: Iterator[Line], names: Names) -> Row:
    """Cut a line into cells. A cell in quotes may go on over `more` lines."""
    lines = chain([raw], (f"\n{text}" for _, text in more))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        if reader.line_num > 1:
            message = "a quote opens on this line and does not close; close it or remove it"
            raise DecklistError([Problem("bad-line", message, line=number)]) from None
        cells = raw.split(separator)  # the quotes were part of a name
    cells = [cell.strip() for cell in cells]
    if f"{separator} " in raw:
        _rejoin(cells, separator, names)
    return Row(number, cells, separator)


def _rejoin(cells: list[str], separator: str, names: Names) -> None:
    """Mend a name that holds the separator and was typed without quotes."""
    for start in range(len(cells) - 2, -1, -1):
        joined = f"{cells[start]}{separator} {cells[start + 1]}"
        if names.is_name(joined):
            cells[start : start + 2] = [joined]
