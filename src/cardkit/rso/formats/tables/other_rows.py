"""Rows that list no card: headings, totals, labels, comments, and facts above a header."""

from collections.abc import Sequence
from itertools import pairwise

from cardkit.core.messages import msg
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.mentions import NOWHERE, Section, SourceLine, Statement, bad_line
from cardkit.rso.formats.lines.cells import Cell
from cardkit.rso.formats.lines.headings import is_total, read_heading, section_in
from cardkit.rso.formats.lines.labels import read_label
from cardkit.rso.formats.lines.line import read_line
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
        return [Comment(line)]
    if cells[0].text.startswith(("#", "//")) and (comment := _comment(row, cells, titles, names)):
        return comment
    label = titles and titles[0] not in _OWNERS and read_label(cells[0].text, line, cells[0].typed)
    if label and label.value and not label.is_player:
        return read_line(line.text, line, names)
    has_card = any(cell.cards for cell in filled)
    has_count = any(cell.is_usual_count for cell in filled)
    if has_card and has_count:
        return ()
    if not has_card and (heading := _heading(row, filled, titles, names)):
        return [heading]
    if not (titles and has_card) and (labels := as_labels(row, names)):
        return labels
    if is_above_header and len(filled) > 1 and not _has_count_and_name(filled, names):
        return [Prose(line)]
    owners = [c for c, kind in zip(cells, titles, strict=False) if kind in _OWNERS]
    if len(filled) == 1 and filled[0].is_words and filled[0] not in owners:
        texts = filled[0].typed.splitlines()
        lines = {text: SourceLine(line.number, text) if texts[1:] else line for text in texts}
        return [item for text in texts for item in read_line(text, lines[text], names)]
    if has_count or any(cell.text for cell in owners) or _lists_a_card(row, cells, titles):
        return ()
    return read_line(line.text.replace("\n", " "), line, names)


def labels_above(statements: list[Statement]) -> list[Statement]:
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
            bad_line(
                row.line, msg("this may be a comment or a row; add a header, or start it with //")
            )
        ]
    return read


def _heading(row: Row, filled: list[Cell], titles: list[Column], names: Names) -> Heading | None:
    """`Spells,19` or `Total,,44`."""
    if any(read_heading(cell.text) == (None, "") for cell in filled):
        return Heading(row.line, Section.SPARE if filled[0].section is Section.SPARE else None)
    if len(filled) == 1 and Column.COUNT in titles and (filled[0].number or 0) >= _LEAST_TOTAL:
        is_under_counts = row.cells[titles.index(Column.COUNT) :][:1] == [filled[0].typed]
        return Heading(row.line) if is_under_counts else None
    text = " ".join(cell.text for cell in filled[:3])
    section = section_in(text)
    is_heading = section or (len(filled) == 2 and Column.COUNT in titles and is_total(text, names))
    return Heading(row.line, section) if is_heading and len(filled) < 3 else None


def _has_count_and_name(cells: list[Cell], names: Names) -> bool:
    named = (cell.cards or (cell.is_words and names.corrected(cell.text)) for cell in cells)
    return any(cell.is_usual_count for cell in cells) and any(named)


def _lists_a_card(row: Row, cells: list[Cell], titles: list[Column]) -> bool:
    """Whether a row with no count is about a card, and is no sentence with a comma in it."""
    named = sum(bool(cell.cards) for cell in cells)
    has_number = any(cell.number is not None for cell in cells)
    has_words = any(cell.is_words and not cell.section for cell in cells)
    if titles or named > 1 or not has_words:
        return bool(named) or has_number
    return bool(named) and (has_number or row.separator in "\t|" or not all(row.cells))
