"""Telling the rows of a table from other lines, and cutting them into cells."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

import attrs

from cardkit.core.report import Problem
from cardkit.rso.errors import DecklistError
from cardkit.rso.names import Names

_COUNT = r"""[ "]*+(?:[xX×]\d\d?|-?\d\d?+\d?+)(?:\.0+)?+[xX×枚]?+[ "]*+"""
_COUNT_CELL = re.compile(rf"([,;\t])(?! ?\d\d\d\d){_COUNT}(?:\1|$)")
_FIRST_COUNT_CELL = re.compile(rf"{_COUNT}([,;\t])")
_WIDE = {",": "，", ";": "；", "\t": "\t"}


@attrs.define
class Row:
    """The cells of a line, as typed."""

    line: int
    cells: list[str]
    separator: str


def table_separator(line: str, raw: str, header: Row | None) -> str | None:
    """The separator, if the line can only be a row: no name, lineup or id has a bare count."""
    if header and raw.count(header.separator) >= (len(header.cells) - 1 or 1):
        return header.separator
    if match := _FIRST_COUNT_CELL.match(line) or _COUNT_CELL.search(line):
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


def split_row(raw: str, separator: str, number: int, more: Iterator[str], names: Names) -> Row:
    """Cut a line into cells. A cell in quotes may go on over `more` lines."""
    cells = _cut_quoted(raw, separator, number, more) if '"' in raw else None
    cells = [*map(str.strip, cells or raw.split(separator))]
    if f"{separator} " in raw:
        _rejoin(cells, separator, names)
    return Row(number, cells, separator)


def _cut_quoted(raw: str, separator: str, number: int, more: Iterator[str]) -> list[str] | None:
    """The cells, or none if the quotes are no CSV's and so belong to a name."""
    lines = chain([raw], map(" ".__add__, more))
    reader = csv.reader(lines, _dialect(separator))
    try:
        return next(reader)
    except csv.Error:
        if reader.line_num == 1:
            return None
    message = "a quote opens on this line and does not close; close it or remove it"
    raise DecklistError([Problem("bad-line", message, line=number)])


@cache
def _dialect(separator: str) -> Any:
    return csv.reader((), delimiter=separator, skipinitialspace=True, strict=True).dialect


def _rejoin(cells: list[str], separator: str, names: Names) -> None:
    """Mend a name that holds the separator and was typed without quotes."""
    for start in range(len(cells) - 2, -1, -1):
        joined = f"{cells[start]}{separator} {cells[start + 1]}"
        if names.is_name(joined):
            cells[start : start + 2] = [joined]
