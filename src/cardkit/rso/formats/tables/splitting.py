"""Cutting lines into cells."""

import csv
from collections.abc import Iterator, Sequence

from cardkit.rso.cards.names import Names
from cardkit.rso.decks.mentions import SourceLine
from cardkit.rso.formats.lines.cells import read_cell
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import Row
from cardkit.rso.formats.tables.titles import are_titles

MAX_COLUMNS = 100
MOST_LINES = 100
"""A quoted cell goes on for so many lines at most."""

_SEPARATORS = "\t|;；,，"


def cut_row(
    lines: Sequence[SourceLine], header: Row | None, names: Names
) -> tuple[Row, int] | None:
    """The row that starts on the first line, and how many lines it takes."""
    line = lines[0]
    typed = line.text
    if header and header.separator in typed:
        separators = [header.separator]
    else:
        separators = [sign for sign in _SEPARATORS if sign in typed] or [","]
    # A name or a note may hold another of the signs.
    separator, *others = separators
    if others:
        separator = max(separators, key=lambda sign: _sense(_cut(lines, sign, names)[0], names))
    cells, length = _cut(lines, separator, names)
    is_header = are_titles(cells) and not any(names.by_name(plain(cell)) for cell in cells)
    is_number = typed.strip().isdecimal() and (header is not None or len(typed.strip()) < 4)
    if cells == [typed.strip()] and not (is_header or is_number):
        return None
    if length > 1:
        line = SourceLine(line.number, "\n".join(text for _, text in lines[:length]))
    return Row(line, cells, separator, is_header), length


def csv_rows(lines: Sequence[SourceLine], separator: str) -> Iterator[tuple[list[str], int]]:
    """Each row's cells, and how many lines have been read. Bad quoting raises `csv.Error`."""
    reader = csv.reader(
        (f"{text}\n" for _, text in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    for cells in reader:
        yield cells, reader.line_num


def _cut(lines: Sequence[SourceLine], separator: str, names: Names) -> tuple[list[str], int]:
    try:
        cells, length = next(csv_rows(lines, separator))
    except csv.Error:  # the quotes are no CSV's, and so belong to a name
        cells, length = lines[0].text.split(separator), 1
    cells = [cell.strip() for cell in cells]
    while len(cells) > MAX_COLUMNS and not cells[-1]:
        cells.pop()
    cells = cells[: MAX_COLUMNS + 1]  # one too many is enough to refuse the table
    return _rejoined(cells, separator, names) if f"{separator} " in lines[0].text else cells, length


def _rejoined(cells: list[str], separator: str, names: Names) -> list[str]:
    """Mend a name that holds the separator and was typed without quotes."""
    mended = cells[:1]
    for cell in cells[1:]:
        joined = f"{mended[-1]}{separator} {cell}"
        if separator != "\t" and names.by_name(plain(joined)):
            mended[-1] = joined
        else:
            mended.append(cell)
    return mended


def _sense(cells: list[str], names: Names) -> int:
    """How many of the cells are numbers or cards, or all of them if they are titles."""
    if are_titles(cells):
        return len(cells)
    return sum(not read_cell(cell, names).is_words for cell in cells if cell)
