"""Columns of ticks and marks, whose cells mean something only beside the others."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from cardkit.rso.cards.card import Character
from cardkit.rso.decks.collector import WHOLE_LINEUP
from cardkit.rso.decks.mentions import Section
from cardkit.rso.formats.lines.cells import EMPTY, Cell
from cardkit.rso.formats.tables.titles import Column

Cells = Sequence[Cell]

NO = r"(?i)no?|false|0|[-ー―☐□]|\[ ?\]|いいえ|なし|無"
YES = r"(?i)[xyvo1レ〇〆]|\[[xv]\]|yes|true|はい|あり|有|\W{1,3}"
CROSSES = ("×", "✗", "✘", "❌")
"""Beside other ticks, a cross means no. Alone, it is a tick to some and a no to most Japanese."""

_SPARE = Cell("side", "side", section=Section.SPARE)
_MAIN = Cell("main", "main", section=Section.MAIN)
_SUPPORT = Cell("support", "support", section=Section.SUPPORT)
_INITIALS = {Column.BOARD: {"M": _MAIN, "S": _SPARE}, Column.LEADER: {"S": _SUPPORT}}
_MERGED = (Section.MAIN, Section.SPELL, Section.EVENT)
_LEAST_ROWS = 15  # of a whole deck
_DITTO = ("〃", "同上", "同", '"', "ditto")


def spelled_out(kind: Column, column: Cells, rows: Sequence[Cells]) -> tuple[Column, Cells]:
    """A column's kind and cells, changed so that each row can be read by itself."""
    if kind in (Column.OTHER, Column.UNTOLD):
        kind = _kind_by_cells(column, rows) or kind
    sections = {cell.section for cell in column if cell.text}
    is_board = sections - {Section.MAIN} == {Section.SPARE}
    if kind is Column.DECK and is_board and column[0].section is not Section.SPARE:
        kind = Column.BOARD
    if kind in (Column.PLAYER, Column.DECK):
        return kind, [column[0], *(EMPTY if cell.text in _DITTO else cell for cell in column[1:])]
    if kind is Column.SPARE:
        return kind, _without_crosses(column)
    if kind in _INITIALS:
        column = [_INITIALS[kind].get(cell.text.upper(), cell) for cell in column]
    has_numbers_only = all(cell.number is not None for cell in column if cell.text)
    may_be_ticks = kind is Column.IN_DECK or (kind is Column.MAIN and not has_numbers_only)
    if may_be_ticks and all(_is_tick(c) or _is_no(c) for c in column if c.text):
        if any(map(_is_tick, column)):
            column = [_MAIN if _is_tick(cell) else _SPARE for cell in column]
        return Column.BOARD, column
    if kind is Column.IN_DECK and any(cell.number is not None for cell in column):
        return Column.COUNT, column
    if kind is Column.LEADER:
        return kind, _filled_down(_without_crosses(column), lambda c: c.cards and not _is_tick(c))
    # Where `main` stands once above empty cells, so does `side`, and it holds for them all.
    if any(not below.text and cell.section in _MERGED for cell, below in pairwise(column)):
        column = _filled_down(column, lambda cell: cell.section is Section.SPARE)
    return Column.OTHER if kind is Column.IN_DECK else kind, column


def _is_no(cell: Cell) -> bool:
    return cell.number == 0 or cell.text in CROSSES or re.fullmatch(NO, cell.text) is not None


def _is_tick(cell: Cell) -> bool:
    return cell.number == 1 or (re.fullmatch(YES, cell.text) is not None and not _is_no(cell))


def _kind_by_cells(column: Cells, rows: Sequence[Cells]) -> Column | None:
    """What a column with no known title holds, if its cells show that they cannot be ignored."""
    if 2 * sum(cell.section is Section.MAIN for cell in column) > len(column):
        return Column.BOARD
    counted = Counter(cell.text for cell in column if cell.is_words and not cell.section)
    if len(counted) > 1 and counted.total() == len(column) and min(counted.values()) >= _LEAST_ROWS:
        with_lineup = {c.text for c, row in zip(column, rows, strict=True) if _has_character(row)}
        return Column.DECK if len(with_lineup) == len(counted) else None
    cells = []
    for cell, row in zip(column, rows, strict=True):
        if cell.text and not (cell.section or _is_no(cell)):
            if not _has_character(row):
                return None
            cells.append(cell)
    characters = sum(map(_has_character, rows))
    if all(map(_is_tick, cells)) and 0 < len(cells) < characters:
        return Column.LEADER
    if cells and all(cell.is_usual_count for cell in cells) and characters < len(rows):
        return Column.LEVEL if sum(c.number or 0 for c in cells) % WHOLE_LINEUP == 0 else None
    words = {cell.text for cell in cells if cell.is_words and re.fullmatch(r"\w{1,8}", cell.text)}
    return Column.LEADER if len(words) == 2 and len(cells) == characters else None


def _has_character(row: Cells) -> bool:
    return any(cell.cards and isinstance(cell.cards[0], Character) for cell in row)


def _without_crosses(column: Cells) -> Cells:
    others = [EMPTY if cell.text in CROSSES else cell for cell in column]
    return others if any(cell.text for cell in others) else column


def _filled_down(column: Cells, holds_below: Callable[[Cell], object]) -> Cells:
    """Repeat some values in the empty cells below them, as merged cells are saved."""
    filled = list(column[:1])
    for cell in column[1:]:
        filled.append(filled[-1] if not cell.text and holds_below(filled[-1]) else cell)
    return filled
