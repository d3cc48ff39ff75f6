"""Rows of cells, and CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Mapping, Set
from typing import TextIO

import attrs

from cardkit.core.text import printable, to_cell

WORKBOOK_START = b"PK\3\4"
"""A workbook is a zip file, which starts with these bytes."""


@attrs.frozen
class Sheet:
    """The text of each cell of a workbook's sheet or a CSV file."""

    rows: Mapping[int, list[str]]
    """Each row under its number or its first line, from 1."""
    name: str = ""
    struck: Set[tuple[int, int]] = frozenset()
    """The row's number and the column's index of each cell whose text is struck out."""


@attrs.frozen
class Column:
    """A column of a sheet that someone will fill in."""

    title: str
    width: int
    hint: str
    """A spreadsheet shows this beside the selected cell. It takes 255 characters at most."""
    choices: tuple[str, ...] = ()


def write_csv_row(cells: Iterable[object], file: TextIO) -> None:
    """Write one row. Only text is guarded against formulas: -3 must stay a number."""
    guarded = (to_cell(printable(cell)) if isinstance(cell, str) else cell for cell in cells)
    csv.writer(file, lineterminator="\n").writerow(guarded)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """The rows as CSV."""
    text = io.StringIO()
    for row in rows:
        write_csv_row(row, text)
    return text.getvalue()


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """The rows as a CSV file. Without the byte-order mark, Excel garbles Japanese names."""
    return csv_text(rows).encode("utf-8-sig", "backslashreplace")
