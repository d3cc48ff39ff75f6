"""Reading each row of a form's export as an entry."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

import attrs

from cardkit.core.text import from_cell
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.mentions import Section, SourceLine, Statement
from cardkit.rso.formats.forms.questions import (
    Answer,
    Question,
    list_size,
    settle_questions,
    without_asides,
)
from cardkit.rso.formats.lines.typography import is_decoration, plain
from cardkit.rso.formats.statements import EntryStart, Heading, Prose
from cardkit.rso.formats.tables.splitting import MAX_COLUMNS, csv_rows
from cardkit.rso.formats.tables.titles import Column, column_titled
from cardkit.rso.formats.text import read_text

_MOST_ABOVE = 4  # titles above the header
_SAMPLE = 8  # the rows that decide what a column holds
# In the order of reading: the lineup first and spare cards last.
_SECTIONS = {
    Question.LEADER: Section.LEADER,
    Question.LINEUP: Section.CHARACTER,
    Question.SUPPORT: Section.SUPPORT,
    Question.LIST: Section.MAIN,
    Question.SPARES: Section.SPARE,
}


@attrs.define(eq=False, repr=False)
class _Record:
    line: SourceLine
    cells: list[Answer]

    def text(self, column: int) -> str:
        return "\n".join(text for _, text in self.cell(column)).strip()

    def cell(self, column: int) -> Answer:
        return self.cells[column] if column < len(self.cells) else []


def read_form(text: str, lines: Sequence[SourceLine], names: Names) -> list[Statement] | None:
    """What the rows say, if these lines are a form's export."""
    for separator in "\t,;":
        if separator in text and (found := _read(lines, separator, names)):
            return found
    return None


def _records(lines: Sequence[SourceLine], separator: str) -> Iterator[_Record]:
    """The rows that are not empty. If the lines turn out to be no CSV, it raises `csv.Error`."""
    start = 0
    for cells, end in csv_rows(lines, separator):
        index, placed = start, []
        for cell in cells[:MAX_COLUMNS]:
            texts = cell.split("\n")
            placed.append(
                [SourceLine(lines[index + at].number, text) for at, text in enumerate(texts)]
            )
            index += len(texts) - 1
        if not all(is_decoration(cell.strip()) for cell in cells):
            yield _Record(lines[start], placed)
        start = end


def _read(lines: Sequence[SourceLine], separator: str, names: Names) -> list[Statement] | None:
    records = _records(lines, separator)
    try:
        above = []
        for header in islice(records, _MOST_ABOVE):
            if _is_wide(header):
                break
            above.append(header)
        else:
            return None
        if not _may_head_a_form(header):
            return None
        has_header = not any(len(cell) > 1 and list_size(cell, names) for cell in header.cells)
        rows = [*([] if has_header else [header]), *islice(records, _SAMPLE)]
        # A sentence has a space after each comma too, but no answers of several lines.
        is_spaced = header.line.text.count(f"{separator} ") >= len(header.cells) - 1
        if is_spaced and all(len(cell) == 1 for row in rows for cell in row.cells):
            return None
        columns = range(len(header.cells))
        titles = [header.text(column) if has_header else "" for column in columns]
        questions = settle_questions(titles, [[r.cell(at) for r in rows] for at in columns], names)
        if not questions:
            return None
        rows += records
    except csv.Error:
        return None
    top: list[Statement] = [Prose(record.line) for record in above]
    top += [Heading(header.line)] if has_header else []
    decks = _by_deck(questions, titles)
    return top + [item for row in rows for asked in decks for item in _answers(row, asked, names)]


def _is_wide(record: _Record) -> bool:
    return sum(bool(record.text(column)) for column in range(len(record.cells))) > 1


def _may_head_a_form(header: _Record) -> bool:
    """A table of cards has counts, or their title."""
    titles = [cell[0].text for cell in header.cells if len(cell) == 1]
    has_number = len(titles) == len(header.cells) and any(map(str.isdecimal, titles))
    return not (has_number or any(column_titled(title) is Column.COUNT for title in titles))


def _by_deck(questions: dict[int, Question], titles: list[str]) -> list[dict[int, Question]]:
    """The questions about each deck of a row. `Deck 1` and `Deck 2` are two."""
    numbers = {at: "".join(re.findall(r"\d$", without_asides(titles[at]))) for at in questions}
    decks = sorted({numbers[at] for at, asked in questions.items() if asked is Question.LIST})
    if len(decks) < 2:
        return [questions]
    return [{at: q for at, q in questions.items() if numbers[at] in (n, "")} for n in decks]


def _answers(row: _Record, questions: dict[int, Question], names: Names) -> Iterator[Statement]:
    def columns(*asked: Question) -> list[int]:
        return [at for one in asked for at, q in questions.items() if q is one and row.text(at)]

    def answers(*asked: Question) -> list[str]:
        return [from_cell(row.text(column)) for column in columns(*asked)] or [""]

    # Google Forms calls the mail address a username.
    player = min(answers(Question.PLAYER, Question.NAME), key=lambda text: "@" in text)
    yield EntryStart(row.line, player, answers(Question.DECK_NAME)[0], answers(Question.ADDRESS)[0])
    for asked, section in _SECTIONS.items():
        for column in columns(asked):
            cell = row.cell(column)
            if column + 1 in columns(Question.LEVEL) and len(cell) == 1:
                cell = [SourceLine(cell[0].number, f"{row.text(column)} {row.text(column + 1)}")]
            yield Heading(SourceLine(cell[0].number, ""), section)
            yield from read_text(cell, names)
    for column in columns(Question.COMMENT):
        yield from (Prose(line) for line in row.cell(column) if names.within(plain(line.text)))
