"""Cutting lines into cells."""

import csv
import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

from cardkit.core.lazy import lazy_pattern
from cardkit.core.names import fold
from cardkit.rso.names import Names

_COUNT = r"""[ "]*+(?:[xX×]\d\d?|-?\d\d?+\d?+)(?:\.0+)?+[xX×枚]?+[ "]*+"""
_COUNT_CELL = lazy_pattern(rf"([,;\t])(?! ?\d\d\d\d){_COUNT}(?:\1|$)")
_FIRST_COUNT_CELL = lazy_pattern(rf"{_COUNT}([,;\t])")
_WIDE = {",": "，", ";": "；"}


class OpenQuoteError(Exception):
    """A cell in quotes goes on past the last line."""


def sure_separator(line: str, raw: str) -> str | None:
    """The separator, if the line can only be a row: no name, lineup or id has a bare count."""
    match = _FIRST_COUNT_CELL().match(line) or _COUNT_CELL().search(line)
    if match is None:
        return None
    separator = match[1]
    if (wide := _WIDE.get(separator)) and wide in raw:
        # A name's own comma may have the other width.
        typed = re.findall(f"[{separator}{wide}]", raw)
        return str(typed[min(line.count(separator, 0, match.start(1)), len(typed) - 1)])
    return separator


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
    _rejoin(cells, raw, separator, names)
    return cells


def cut_all(lines: list[str], separator: str, names: Names) -> list[list[str]]:
    """Cut many lines at once, or none if one has quotes that only `cut` can read."""
    try:
        rows = [*csv.reader(lines, _dialect(separator))]
    except csv.Error:
        return []
    if len(rows) < len(lines):
        return []
    ends_name = names.remembering(_could_end_name)
    if _could_split_name("".join(lines), separator) and any(map(ends_name, chain(*rows))):
        for raw, cells in zip(lines, rows, strict=True):
            _rejoin(cells, raw, separator, names)
    return rows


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


def _could_split_name(text: str, separator: str) -> bool:
    return separator != "\t" and f"{separator} " in text


def _could_end_name(names: Names, cell: str) -> bool:
    return fold(cell).startswith(names.after_commas)


def _rejoin(cells: list[str], raw: str, separator: str, names: Names) -> None:
    """Mend a name that holds the separator and was typed without quotes."""
    if not _could_split_name(raw, separator):
        return
    ends_name = names.remembering(_could_end_name)
    for start in range(len(cells) - 2, -1, -1):
        if ends_name(cells[start + 1]):
            joined = f"{cells[start].strip()}{separator} {cells[start + 1].strip()}"
            if names.is_name(joined):
                cells[start : start + 2] = [joined]
