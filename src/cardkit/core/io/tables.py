"""Tables that people fill in: titled columns in any order, in CSV or a workbook."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from string import ascii_uppercase

import attrs

from cardkit.core.errors import PROBLEM_LIMIT, InputError
from cardkit.core.io.sheets import Sheet
from cardkit.core.messages import COMMA, joined, msg
from cardkit.core.names import Speller, fold
from cardkit.core.report import Problem
from cardkit.core.text import Text, from_cell, quoted

MAX_COLUMNS = 100
MAX_LINES = 20_000

_MAX_LINES_ABOVE = 200
_SEPARATORS = ",\t;|，；"
_NOTES = re.compile("notes?|memo|comments?|remarks?|no|id|index|備考|メモ|番号")
"""The titles of columns that are passed over."""


def letters(word: str) -> str:
    """A title or a term without its case, width, spacing, digits and signs."""
    return re.sub(r"[\W\d_]", "", fold(word))


@attrs.frozen
class Cell:
    """Some typed text, and its place."""

    text: str
    line: int
    column: int | None = None
    """The index of its column, if it stands in a table."""
    title: str = ""
    sheet: str = ""

    @property
    def place(self) -> Text:
        """The sheet and the column, as a spreadsheet names them."""
        parts = [msg("sheet {name}", name=quoted(self.sheet))] if self.sheet else []
        if self.column is not None:
            high, low = divmod(self.column, len(ascii_uppercase))
            letter = (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]
            label = f"{letter} ({self.title[:80]})" if self.title else letter
            parts.append(msg("column {label}", label=label))
        return joined(parts, COMMA) if parts else ""


class Faults:
    """Collects what is wrong in a file, so that one error reports all of it."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    def __len__(self) -> int:
        return len(self._problems)

    def add(self, cell: Cell, reason: Text) -> None:
        """Note a fault. At the limit on problems, this raises the error."""
        message = joined([cell.place, reason], ": ") if cell.place else reason
        self._problems[Problem("bad-file", message, line=cell.line)] = None
        if len(self) >= PROBLEM_LIMIT:
            self.check()

    def check(self) -> None:
        """Raise an `InputError` if there is any fault."""
        if self._problems:
            raise InputError(sorted(self._problems, key=lambda problem: problem.line or 0))


@attrs.frozen
class Row:
    """A row below the titles."""

    cells: Mapping[str, Sequence[Cell]]
    """The cells of each column that the sheet has. A title may stand more than once."""
    others: Sequence[Cell]
    """The filled cells whose title is unknown or missing."""


@attrs.frozen
class Layout:
    """The columns of one kind of table."""

    titles: Mapping[str, Sequence[str]]
    """The titles that each column may have, the usual one first."""
    key: str
    """The column that every such table has."""

    def split(self, text: str) -> list[Sheet]:
        """CSV as one sheet, cut at the separator of its titles. Text without titles gives none."""
        lines = text_lines(text)
        for line in lines[:_MAX_LINES_ABOVE]:
            for separator in _SEPARATORS:
                if separator in line and self._are_titles(line.split(separator, MAX_COLUMNS)):
                    return [Sheet(dict(_csv_rows(lines, separator)))]
        return []

    def rows(self, sheet: Sheet, is_key: Callable[[str], bool], faults: Faults) -> Iterator[Row]:
        """The filled rows below the titles. `is_key` knows the values of the key column."""
        titles: list[str] = []
        columns: list[str | None] = []
        for line, typed in sheet.rows.items():
            texts = [from_cell(text.strip()) for text in typed]
            filled = [text for text in texts if text]
            if not filled or (len(filled) == 1 and filled[0].startswith(("#", "//"))):
                continue
            start = Cell("", line, sheet=sheet.name)
            if any(texts[MAX_COLUMNS:]):
                faults.add(start, msg("the row has over {limit} columns", limit=MAX_COLUMNS))
                continue
            texts = texts[:MAX_COLUMNS]
            has_key = any(c == self.key and is_key(t) for c, t in zip(columns, texts, strict=False))
            if not has_key and self._are_titles(texts):
                titles, columns = texts, [self._columns.get(letters(text)) for text in texts]
            elif titles:
                row = self._row(start, texts, titles, columns)
                for cells in row.cells.values():
                    for cell in (cell for cell in cells if (line, cell.column) in sheet.struck):
                        faults.add(
                            cell,
                            msg("this is struck out; delete it, or remove the line through it"),
                        )
                if row.others or any(cell.text for cells in row.cells.values() for cell in cells):
                    yield row
            elif len(filled) > 1 and any(map(is_key, filled)):
                faults.add(start, msg("this row has no column titles above it"))

    def refuse_others(self, row: Row, faults: Faults) -> None:
        """Note a fault for each cell that is in no known column."""
        for cell in row.others:
            if not cell.title:
                reason = msg("{text} is in a column with no title", text=quoted(cell.text))
            elif near := Speller(self._columns).nearest(letters(cell.title), 1):
                title = quoted(self.titles[self._columns[near[0]]][0])
                reason = msg("the column's title is unknown; did you mean {title}?", title=title)
            else:
                reason = msg("the column's title is unknown; if it holds notes, title it 'Notes'")
            faults.add(cell, reason)

    def _row(
        self, start: Cell, texts: list[str], titles: list[str], columns: list[str | None]
    ) -> Row:
        cells: dict[str, list[Cell]] = {}
        others = []
        for index in range(max(len(texts), len(titles))):
            text = texts[index] if index < len(texts) else ""
            title, column = (titles[index], columns[index]) if index < len(titles) else ("", None)
            cell = Cell(text, start.line, index, title, start.sheet)
            if column:
                cells.setdefault(column, []).append(cell)
            elif text and title != "#" and not _NOTES.fullmatch(letters(title)):
                others.append(cell)
        return Row(cells, others)

    def _are_titles(self, texts: Iterable[str]) -> bool:
        found = {self._columns.get(letters(text)) for text in texts} - {None}
        return self.key in found and len(found) > 1

    @cached_property
    def _columns(self) -> dict[str, str]:
        return {letters(word): column for column, words in self.titles.items() for word in words}


def text_lines(text: str) -> list[str]:
    """The lines of a text, with their ends. Too many are refused."""
    lines = io.StringIO(text.lstrip("\ufeff"), newline=None).readlines()
    if len(lines) > MAX_LINES:
        raise InputError.bad_file(msg("there are over {limit:,} lines", limit=MAX_LINES))
    return lines


def _csv_rows(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        reason = msg("a cell does not end with its closing quotation mark, or is far too long")
        raise InputError.bad_file(reason, line) from None
