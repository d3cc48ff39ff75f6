"""Excel workbooks, as a text for each sheet."""

import csv
import io

from cardkit.core.io import workbooks
from cardkit.core.io.sheets import Sheet
from cardkit.rso.formats.containers.parts import Part


def read_workbook(data: bytes) -> list[Part]:
    """Each sheet that is not hidden."""
    return [_as_part(sheet) for sheet in workbooks.read_workbook(data)]


def _as_part(sheet: Sheet) -> Part:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    is_table = any(len(row) > 1 for row in sheet.rows.values())
    numbers: list[int] = []
    for number, cells in sheet.rows.items():
        # A chat's marks for struck-out text keep the cell from being read as a card.
        row = [f"~~{c}~~" if (number, n) in sheet.struck else c for n, c in enumerate(cells)]
        writer.writerow([*row, ""] if is_table and len(row) == 1 else row)
        numbers += [number] * (1 + sum(cell.count("\n") for cell in row))
    return Part(text.getvalue(), sheet.name, numbers)
