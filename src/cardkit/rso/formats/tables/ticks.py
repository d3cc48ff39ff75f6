"""Columns of ticks and marks, whose cells mean something only beside the others."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardkit.rso.cards.card import Character
from cardkit.rso.decks.mentions import Section
from cardkit.rso.formats.lines.cells import EMPTY, Cell
from cardkit.rso.formats.tables.titles import Column

NO = r"(?i)no?|false|0|[-ー―☐□✗✘❌]|いいえ|なし|無"
YES = r"(?i)[xyvo1]|yes|true|はい|あり|有|レ|〇|\W{1,3}"

_SPARE = Cell("side", "side", section=Section.SPARE)
_DITTO = ("〃", "同上", "同", '"', "ditto")


def spelled_out(
    kind: Column, column: Sequence[Cell], rows: Sequence[Sequence[Cell]]
) -> tuple[Column, Sequence[Cell]]:
    """A column's role and cells, changed so that each row can be read by itself."""
    sections = {cell.section for cell in column if cell.text}
    if kind is Column.DECK and Section.SPARE in sections and column[0].section is not Section.SPARE:
        kind = Column.BOARD if sections <= {Section.MAIN, Section.SPARE} else kind
    if kind in (Column.PLAYER, Column.DECK):
        return kind, [column[0], *(EMPTY if cell.text in _DITTO else cell for cell in column[1:])]
    if kind is Column.IN_DECK or (kind is Column.MAIN and _has_only_ticks(column)):
        if not _has_only_ticks(column):
            return Column.OTHER, column
        return Column.BOARD, [
            EMPTY if _is_tick(cell) else _SPARE for cell in _without_crosses(column)
        ]
    if kind is Column.LEADER or (
        kind in (Column.OTHER, Column.UNTOLD) and _ticks_a_leader(column, rows)
    ):
        return Column.LEADER, _named_down(_without_crosses(column))
    return kind, _merged_down(column)


def _is_tick(cell: Cell) -> bool:
    return bool(re.fullmatch(YES, cell.text)) and not re.fullmatch(NO, cell.text)


def _has_only_ticks(column: Sequence[Cell]) -> bool:
    filled = [cell for cell in column if cell.text]
    is_marks = all(_is_tick(cell) or re.fullmatch(NO, cell.text) for cell in filled)
    return is_marks and any(cell.number is None for cell in filled)


def _ticks_a_leader(column: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> bool:
    """Whether a column has only ticks, and those beside some characters and no other card."""
    if not _has_only_ticks(column):
        return False
    has_character = [
        any(c.cards and isinstance(c.cards[0], Character) for c in row) for row in rows
    ]
    ticked = [
        is_hers for cell, is_hers in zip(column, has_character, strict=True) if _is_tick(cell)
    ]
    return bool(ticked) and all(ticked) and len(ticked) < sum(has_character)


def _without_crosses(column: Sequence[Cell]) -> Sequence[Cell]:
    """Beside another tick, × means no."""
    others = [EMPTY if cell.text == "×" else cell for cell in column]
    return others if any(cell.text for cell in others) else column


def _named_down(column: Sequence[Cell]) -> Sequence[Cell]:
    """A leader's name holds for the empty cells below it."""
    filled = list(column[:1])
    for cell in column[1:]:
        filled.append(
            filled[-1] if filled[-1].cards and not (cell.text or _is_tick(filled[-1])) else cell
        )
    return filled


def _merged_down(column: Sequence[Cell]) -> Sequence[Cell]:
    """Where `main` stands once above empty cells, so does `side`, and it holds for them all."""
    kinds = (Section.MAIN, Section.SPELL, Section.EVENT)
    if not any(not below.text and cell.section in kinds for cell, below in pairwise(column)):
        return column
    filled = list(column[:1])
    for cell in column[1:]:
        filled.append(filled[-1] if filled[-1].section is Section.SPARE and not cell.text else cell)
    return filled
