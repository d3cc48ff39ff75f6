"""Excel workbooks, within limits on their size."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator

import openpyxl

from cardkit.core.errors import InputError
from cardkit.core.io.files import MEGABYTE
from cardkit.core.io.sheets import Sheet

MAX_UNPACKED = 20 * MEGABYTE
MAX_CELLS = 500_000
MAX_SHEETS = 500
MAX_TEXT = 2 * MEGABYTE
"""Cells may share one long text, so the other limits do not bound this."""


def read_workbook(data: bytes) -> list[Sheet]:
    """Each sheet that is not hidden. A formula gives its saved value, and is never run."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and other things not read here
            return list(_sheets(data))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl has no error class for a damaged file
        message = "this is no Excel workbook, or a damaged one; save it as .xlsx or CSV"
        raise InputError.bad_file(message) from None


def _sheets(data: bytes) -> Iterator[Sheet]:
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
        rows: dict[int, list[str]] = {}
        struck: set[tuple[int, int]] = set()
        for number, values in enumerate(sheet.iter_rows(), 1):
            _check(cells := cells + (len(values) or 1), MAX_CELLS, "cells")
            rows[number] = row = _texts(cell.value for cell in values)
            _check(characters := characters + sum(map(len, row)), MAX_TEXT, "characters")
            struck.update(
                (number, n) for n, text in enumerate(row) if text and values[n].font.strike
            )
        yield Sheet(rows, sheet.title, struck)


def _check(number: int, limit: int, what: str) -> None:
    if number > limit:
        raise InputError.bad_file(f"the workbook is over the limit of {limit:,} {what}")


def _texts(values: Iterable[object]) -> list[str]:
    texts = ["" if value is None else "\n".join(str(value).splitlines()) for value in values]
    while texts and not texts[-1]:
        texts.pop()
    return texts
