"""A form's export: a table with an entry in each row, and a whole list in one cell."""

import csv
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice

import attrs

from cardkit.core.text import from_cell
from cardkit.rso.collector import is_whole
from cardkit.rso.formats.headings import SPARE_WORDS, read_heading
from cardkit.rso.formats.labels import PLAYER_WORDS
from cardkit.rso.formats.lines import read_line
from cardkit.rso.formats.tables.cutting import MAX_COLUMNS
from cardkit.rso.formats.tables.roles import Role, role_of
from cardkit.rso.formats.text import read_text
from cardkit.rso.formats.typography import plain
from cardkit.rso.names import Names
from cardkit.rso.statements import Code, Heading, Mention, Owner, Place, Prose, Section, Statement

_MOST_ABOVE = 4  # titles above the header
_SAMPLE = 8  # the rows that decide what a column holds
_LEAST_LIST = 5  # cards on one line, since a lineup has four


class _Question(Enum):
    """What a column of a form asks for."""

    ADDRESS = auto()
    SPARES = auto()
    DECK_NAME = auto()
    PLAYER = auto()
    NAME = auto()
    """A name that is not said to be the player's."""
    LEADER = auto()
    LINEUP = auto()
    SUPPORT = auto()
    LIST = auto()


_KEYWORDS = {
    _Question.ADDRESS: r"mail|メール",
    _Question.SPARES: SPARE_WORDS,
    _Question.DECK_NAME: r"deck(?:'s)? ?(?:name|title)|name (?:of|for) \w+ deck|デッキの?名",
    _Question.LIST: r"list|リスト|レシピ|code|コード",
    _Question.LINEUP: r"line-?up|characters|(?:character|キャラ(?:クター)?) ?\d|構成|編成",
    _Question.LEADER: r"leader|リーダー",
    _Question.SUPPORT: r"support|サポート",
    _Question.PLAYER: r"player|handle|nick|プレ[イー]ヤ|ハンドル|ニックネーム|\b[HP]N\b",
    _Question.NAME: rf"\bname\b|{PLAYER_WORDS}",
}
_SECTIONS = {
    _Question.SPARES: Section.SPARE,
    _Question.LEADER: Section.LEADER,
    _Question.LINEUP: Section.CHARACTER,
    _Question.SUPPORT: Section.SUPPORT,
    _Question.LIST: Section.MAIN,
}


@attrs.define(eq=False, repr=False)
class _Record:
    place: Place
    cells: list[list[Place]]
    """The lines of each cell."""

    def text(self, column: int) -> str:
        return "\n".join(text for _, text in self.cell(column)).strip()

    def cell(self, column: int) -> list[Place]:
        return self.cells[column] if column < len(self.cells) else []


def read_form(text: str, lines: Sequence[Place], names: Names) -> list[Statement] | None:
    """What the rows say, if these lines are a form's export."""
    for separator in "\t,;":
        if separator in text and (found := _read(_records(lines, separator), names)):
            return found
    return None


def _records(lines: Sequence[Place], separator: str) -> Iterator[_Record]:
    """The rows that are not empty. If the lines turn out to be no CSV, it raises `csv.Error`."""
    reader = csv.reader((f"{text}\n" for _, text in lines), delimiter=separator, strict=True)
    start = 0
    for cells in reader:
        index, placed = start, []
        for cell in cells[:MAX_COLUMNS]:
            texts = cell.split("\n")
            placed.append([(lines[index + at][0], text) for at, text in enumerate(texts)])
            index += len(texts) - 1
        if any(map(str.strip, cells)):
            yield _Record(lines[start], placed)
        start = reader.line_num


def _read(records: Iterator[_Record], names: Names) -> list[Statement] | None:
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
        rows = [header, *islice(records, _SAMPLE)]
        if not (questions := _questions(header, rows[1:], names)):
            return None
        rows += records
    except csv.Error:
        return None
    statements: list[Statement] = [Prose(record.place) for record in above]
    if not any(_holds_list(cell, names) for cell in rows[0].cells):
        statements.append(Heading(rows.pop(0).place))
    return statements + [said for row in rows for said in _answers(row, questions, names)]


def _is_wide(record: _Record) -> bool:
    return sum(bool(record.text(column)) for column in range(len(record.cells))) > 1


def _may_head_a_form(header: _Record) -> bool:
    """A table of cards has counts, and an export puts no space after its separators."""
    titles = [cell[0][1] for cell in header.cells if len(cell) == 1]
    has_number = len(titles) == len(header.cells) and any(map(str.isdecimal, titles))
    return not (has_number or any(t.startswith(" ") or role_of(t) is Role.COUNT for t in titles))


def _questions(header: _Record, rows: list[_Record], names: Names) -> dict[int, _Question]:
    """What each column asks for, by its title and its answers. Nothing if this is no form."""
    titles = [header.text(column) for column in range(len(header.cells))]
    if any(len(cell) > 1 and _holds_list(cell, names) for cell in header.cells):
        titles, rows = [""] * len(titles), [header, *rows]
    lists = [sum(_holds_list(row.cell(at), names) for row in rows) for at in range(len(titles))]
    if not any(lists):
        return {}
    questions = {}
    for column, title in enumerate(map(plain, titles)):
        asked = next((q for q, words in _KEYWORDS.items() if re.search(words, title, re.I)), None)
        lineups = sum(_is_lineup(row.cell(column), names) for row in rows)
        is_list = lists[column] == max(lists) or 2 * lists[column] > len(rows)
        if asked is not _Question.SPARES and (is_list or _is_of_cards(title)):
            asked = _Question.LIST
        elif asked in (None, _Question.LEADER, _Question.LIST) and 2 * lineups > len(rows):
            asked = _Question.LINEUP
        elif asked is _Question.LIST and not lists[column] and "deck" not in title.lower():
            asked = None
        if asked:
            questions[column] = asked
    return questions


def _is_of_cards(title: str) -> bool:
    return read_heading(title) in ((Section.SPELL, ""), (Section.EVENT, ""))


def _holds_list(cell: list[Place], names: Names) -> bool:
    if len(cell) == 1 and len(cell[0][1]) < _LEAST_LIST * len("0001"):
        return False
    said = read_text(cell, names)
    cards = sum(isinstance(s, Mention) and bool(s.found) and not s.is_character for s in said)
    return cards >= (_LEAST_LIST if len(cell) == 1 else 2) or any(isinstance(s, Code) for s in said)


def _is_lineup(cell: list[Place], names: Names) -> bool:
    said = [s for place in cell for s in read_line(place[1], place, names)]
    lineup = [s for s in said if isinstance(s, Mention) and s.is_character]
    return is_whole(lineup)


def _answers(row: _Record, questions: dict[int, _Question], names: Names) -> Iterator[Statement]:
    def answer(*asked: _Question) -> str:
        columns = (at for wanted in asked for at, q in questions.items() if q is wanted)
        return from_cell(next(filter(None, map(row.text, columns)), ""))

    player, name = answer(_Question.PLAYER, _Question.NAME), answer(_Question.DECK_NAME)
    yield Owner(row.place, player, name, answer(_Question.ADDRESS))
    # The lineup goes first and spare cards last, in whatever order they were asked for.
    order = [
        _Question.LEADER,
        _Question.LINEUP,
        _Question.SUPPORT,
        _Question.LIST,
        _Question.SPARES,
    ]
    for asked in order:
        for column in (at for at, q in questions.items() if q is asked and row.text(at)):
            cell = row.cell(column)
            yield Heading((cell[0][0], ""), _SECTIONS[asked])
            yield from read_text(cell, names)
