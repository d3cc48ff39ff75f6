"""Excel workbooks, as a text for each sheet."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

import openpyxl

from cardkit.core.errors import InputError
from cardkit.core.io.files import MEGABYTE
from cardkit.rso.formats.containers.parts import Part

MAX_UNPACKED = 20 * MEGABYTE
MAX_CELLS = 500_000
MAX_SHEETS = 500
MAX_TEXT = 2 * MEGABYTE
"""Cells may share one long text, so the other limits do not bound this."""


def read_workbook(data: bytes) -> list[Part]:
    """Each sheet that is not hidden. A formula gives its saved value, and is never run."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and other things not read here
            return list(_sheets(data))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl has no error class for a damaged file
        message = "this is no Excel workbook, or a damaged one; save it as .xlsx or CSV"
        raise InputError.bad_file(message) from None


def _sheets(data: bytes) -> Iterator[Part]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check(
            sum(member.file_size for member in archive.infolist()), MAX_UNPACKED, "bytes unpacked"
        )
        _check(archive.read("xl/workbook.xml").count(b"sheetId"), MAX_SHEETS, "sheets")
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    cells = characters = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state too few
        rows = []
        for values in sheet.iter_rows():
            _check(cells := cells + (len(values) or 1), MAX_CELLS, "cells")
            rows.append(row := _texts(values))
            _check(characters := characters + sum(map(len, row)), MAX_TEXT, "characters")
        yield _as_part(sheet.title, rows)


def _check(number: int, limit: int, what: str) -> None:
    if number > limit:
        raise InputError.bad_file(f"the workbook is over the limit of {limit:,} {what}")


def _texts(cells: Iterable[Any]) -> list[str]:
    texts = []
    for cell in cells:
        text = "" if cell.value is None else "\n".join(str(cell.value).splitlines())
        # A chat's marks for struck-out text keep the cell from being read as a card.
        texts.append(f"~~{text}~~" if text and cell.font.strike else text)
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _as_part(name: str, rows: list[list[str]]) -> Part:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    is_table = any(len(row) > 1 for row in rows)
    numbers: list[int] = []
    for number, row in enumerate(rows, 1):
        writer.writerow([*row, ""] if is_table and len(row) == 1 else row)
        numbers += [number] * (1 + sum(cell.count("\n") for cell in row))
    return Part(text.getvalue(), name, numbers)
