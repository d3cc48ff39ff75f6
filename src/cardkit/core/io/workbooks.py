"""Excel workbooks in and out. Reading has limits on their size."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from cardkit.core.errors import InputError
from cardkit.core.io.files import MEGABYTE
from cardkit.core.io.sheets import Column, Sheet
from cardkit.core.messages import msg, term
from cardkit.core.text import Text, to_cell

MAX_UNPACKED = 20 * MEGABYTE
MAX_CELLS = 500_000
MAX_SHEETS = 500
MAX_TEXT = 2 * MEGABYTE
"""Cells may share one long text, so the other limits do not bound this."""
_GUIDED_ROWS = 1_000
_CELLS = term("limit of a workbook", "cells")
_CHARACTERS = term("limit of a workbook", "characters")


def read_workbook(data: bytes) -> list[Sheet]:
    """Each sheet that is not hidden. A formula gives its saved value, and is never run."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and other things not read here
            return list(_sheets(data))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl has no error class for a damaged file
        message = msg("this is no Excel workbook, or a damaged one; save it as .xlsx or CSV")
        raise InputError.bad_file(message) from None


def _sheets(data: bytes) -> Iterator[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check(
            sum(member.file_size for member in archive.infolist()),
            MAX_UNPACKED,
            term("limit of a workbook", "bytes unpacked"),
        )
        _check(
            archive.read("xl/workbook.xml").count(b"sheetId"),
            MAX_SHEETS,
            term("limit of a workbook", "sheets"),
        )
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    cells = characters = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state too few
        rows: dict[int, list[str]] = {}
        struck: set[tuple[int, int]] = set()
        for number, values in enumerate(sheet.iter_rows(), 1):
            _check(cells := cells + (len(values) or 1), MAX_CELLS, _CELLS)
            rows[number] = row = _texts(cell.value for cell in values)
            _check(characters := characters + sum(map(len, row)), MAX_TEXT, _CHARACTERS)
            struck.update(
                (number, n) for n, text in enumerate(row) if text and values[n].font.strike
            )
        yield Sheet(rows, sheet.title, struck)


def _check(number: int, limit: int, what: Text) -> None:
    if number > limit:
        raise InputError.bad_file(
            msg("the workbook is over the limit of {limit:,} {units}", limit=limit, units=what)
        )


def _texts(values: Iterable[object]) -> list[str]:
    texts = ["" if value is None else "\n".join(str(value).splitlines()) for value in values]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def workbook_bytes(
    name: str, columns: Sequence[Column], rows: Iterable[Sequence[str | int]]
) -> bytes:
    """A workbook of one sheet to fill in. Text stays text, even where it looks like a formula."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = name
    sheet.freeze_panes = "A2"
    for number, row in enumerate([[column.title for column in columns], *rows], 1):
        for index, value in enumerate(row, 1):
            cell = sheet.cell(number, index, None if value == "" else value)
            cell.font, cell.alignment = Font(bold=number == 1), Alignment(horizontal="left")
            if value and isinstance(value, str):
                cell.data_type = "s"
                # This keeps it text when someone edits the cell.
                cell.quotePrefix = to_cell(value) != value
    for index, column in enumerate(columns, 1):
        letter = get_column_letter(index)
        sheet.column_dimensions[letter].width = column.width
        guide = DataValidation(prompt=column.hint, showInputMessage=True, allow_blank=True)
        if column.choices:
            guide.type, guide.formula1 = "list", f'"{",".join(column.choices)}"'
        guide.add(f"{letter}1:{letter}{_GUIDED_ROWS}")
        sheet.add_data_validation(guide)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
