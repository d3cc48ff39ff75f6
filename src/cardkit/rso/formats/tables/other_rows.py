"""Rows that list no card: headings, totals, labels, comments, and facts above a header."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardkit.rso.cards.names import Names
from cardkit.rso.decks.mentions import NOWHERE, Mention, Section, SourceLine, Statement, bad_line
from cardkit.rso.formats.lines.cells import Cell
from cardkit.rso.formats.lines.counts import has_count
from cardkit.rso.formats.lines.headings import read_heading, section_in
from cardkit.rso.formats.lines.labels import read_label
from cardkit.rso.formats.lines.line import read_line
from cardkit.rso.formats.lines.notes import with_notes
from cardkit.rso.formats.lines.typography import is_decoration, plain
from cardkit.rso.formats.statements import Blank, Comment, Heading, Prose, Row
from cardkit.rso.formats.tables.titles import Column

_LEAST_TOTAL = 30
_OWNERS = (Column.PLAYER, Column.DECK)


def as_lines(
    row: Row, cells: list[Cell], titles: list[Column], names: Names, *, is_above_header: bool
) -> Sequence[Statement]:
    """What a row says as a line of a list would. Nothing if it is for its table to read."""
    line = row.line
    filled = [cell for cell in cells if cell.text]
    if all(is_decoration(cell.text) for cell in filled):
        return [Blank(line)]
    if line.text.lower().startswith("sep="):  # Excel's hint
        return [Comment(line, "")]
    if cells[0].text.startswith(("#", "//")) and (comment := _comment(row, cells, titles, names)):
        return comment
    if titles and titles[0] not in _OWNERS and re.match(r"(?i)(?:name|デッキ名):.", cells[0].text):
        return read_line(line.text, line, names)
    has_card = any(cell.cards for cell in filled)
    if has_card and any(cell.is_usual_count for cell in filled):
        return ()
    if not has_card and (heading := _heading(row, filled, titles)):
        return [heading]
    if not (titles and has_card) and (labels := as_labels(row, names)):
        return labels
    if is_above_header and len(filled) > 1 and not _has_count_and_name(filled, names):
        return [Prose(line)]
    owners = [c for c, kind in zip(cells, titles, strict=False) if kind in _OWNERS]
    if len(filled) == 1 and filled[0].is_words and filled[0] not in owners:
        lines = filled[0].typed.splitlines()
        places = [line] if len(lines) == 1 else [SourceLine(line.number, text) for text in lines]
        return [
            s for text, at in zip(lines, places, strict=True) for s in read_line(text, at, names)
        ]
    if not titles and (noted := _line_with_notes(row, filled, names)):
        return noted
    if any(cell.text for cell in owners) or _lists_a_card(row, cells, has_header=bool(titles)):
        return ()
    return read_line(line.text.replace("\n", " "), line, names)


def labels_above(statements: list[Statement], names: Names) -> list[Statement]:
    """A row of labels above a row of their values: `Player,Leader` and then `Taro,Alice`."""
    read = list(statements)
    for index, (words, values) in enumerate(pairwise(statements)):
        if not (isinstance(words, Row) and isinstance(values, Row)) or words.is_header:
            continue
        if any(map(str.isdecimal, words.cells)):
            continue
        pairs = [pair for pair in zip(words.cells, values.cells, strict=False) if pair[0]]
        if len(pairs) > 1 and all(_is_label(word) for word, _ in pairs):
            row = Row(values.line, [cell for pair in pairs if pair[1] for cell in pair], "")
            read[index : index + 2] = [Heading(words.line), row]
    return read


def as_labels(row: Row, names: Names) -> Sequence[Statement]:
    """`Player,Taro`, `Leader,Alice,Date,1/2` or `Characters,Alice,Alice,Marisa,Marisa`."""
    word, *values = filled = [" ".join(cell.split()) for cell in row.cells if cell] or [""]
    if not (values and _is_label(word)):
        return ()
    pairs = list(zip(filled[::2], filled[1::2], strict=False))
    if section_in(plain(word)) is Section.CHARACTER and all(map(names.character, values)):
        pairs = [(word, ", ".join(values))]
    elif len(filled) % 2 or (len(pairs) > 1 and any(len(v) == 1 and v.isdecimal() for v in values)):
        return ()
    lines = (f"{word.rstrip(':：')}: {value}" for word, value in pairs if _is_label(word))
    return [item for text in lines for item in read_line(text, row.line, names)]


def _is_label(typed: str) -> bool:
    word = plain(typed).rstrip(":")
    is_of_lineup = len(word) > 1 and section_in(word) in (Section.CHARACTER, Section.LEADER)
    return is_of_lineup or read_label(f"{word}:", NOWHERE, "") is not None


def _comment(
    row: Row, cells: list[Cell], titles: list[Column], names: Names
) -> Sequence[Statement]:
    """A line that starts like a comment. In a column of notes, `#` is text."""
    read = read_line(row.line.text.partition("\n")[0], row.line, names)
    if not isinstance(read[0], Comment | Heading):
        return ()
    is_row = any(cell.cards or cell.number is not None for cell in cells[1:])
    if titles and is_row and titles[0] not in (Column.COUNT, Column.ID, Column.NAME):
        return read if cells[0].text.startswith("//") else ()
    if not titles and cells[0].text.startswith("#") and _has_count_and_name(cells[1:], names):
        return [
            bad_line(row.line, "this may be a comment or a row; add a header, or start it with //")
        ]
    return read


def _line_with_notes(row: Row, filled: list[Cell], names: Names) -> Sequence[Statement]:
    """`3 Master Spark`, a tab, and a note."""
    if row.separator != "\t" or not all(c.is_words and not has_count(c.text) for c in filled[1:]):
        return ()
    item, *others = read_line(filled[0].typed, row.line, names)
    if others or not isinstance(item, Mention) or item.count is None:
        return ()
    return [with_notes(item, filled[1:], names)]


def _heading(row: Row, filled: list[Cell], titles: list[Column]) -> Heading | None:
    """`Spells,19` or `Total,,44`."""
    if any(read_heading(cell.text) == (None, "") for cell in filled):
        return Heading(row.line)
    if len(filled) == 1 and Column.COUNT in titles and (filled[0].number or 0) >= _LEAST_TOTAL:
        is_under_counts = row.cells[titles.index(Column.COUNT) :][:1] == [filled[0].typed]
        return Heading(row.line) if is_under_counts else None
    section, rest = read_heading(" ".join(cell.text for cell in filled[:3])) or (None, "")
    return Heading(row.line, section) if section and not rest and len(filled) < 3 else None


def _has_count_and_name(cells: list[Cell], names: Names) -> bool:
    has_count = any(cell.is_usual_count for cell in cells)
    return has_count and any(c.cards or (c.is_words and names.corrected(c.text)) for c in cells)


def _lists_a_card(row: Row, cells: list[Cell], *, has_header: bool) -> bool:
    """Whether a row is about a card, known or not, and is no sentence with a comma in it."""
    named = sum(bool(cell.cards) for cell in cells)
    has_number = any(cell.number is not None for cell in cells)
    has_words = any(cell.is_words and not cell.section for cell in cells)
    if has_header or named > 1 or not has_words or any(cell.is_usual_count for cell in cells):
        return bool(named) or has_number
    return bool(named) and (has_number or row.separator in "\t|" or not all(row.cells))
