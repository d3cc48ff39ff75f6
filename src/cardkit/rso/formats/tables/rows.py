"""Reading one row of a table whose columns are settled."""

import re
from collections.abc import Sequence

import attrs

from cardkit.core.messages import msg
from cardkit.core.text import Text, quoted
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.names import Names, is_group_name
from cardkit.rso.decks.collector import MAX_COPIES
from cardkit.rso.decks.mentions import Fault, Mention, Section, SourceLine, Statement, bad_line
from cardkit.rso.formats.lines.cells import EMPTY, Cell, number_in
from cardkit.rso.formats.lines.line import read_line
from cardkit.rso.formats.lines.notes import with_notes
from cardkit.rso.formats.statements import FreeText
from cardkit.rso.formats.tables.ticks import CROSSES, NO, YES
from cardkit.rso.formats.tables.titles import Column

_EMPTY_ROW = dict.fromkeys(Column, EMPTY)
_LEADER = Cell(section=Section.LEADER)
_NO_NOTES = {Column.ID, Column.NAME, Column.PLAYER, Column.DECK, Column.SPARE}
_COUNTS = {Column.COUNT, Column.MAIN}
_QUESTIONS = (Column.LEADER, Column.BOARD)


def read_row(
    line: SourceLine, cells: Sequence[Cell], kinds: Sequence[Column], names: Names
) -> Sequence[Statement]:
    """What a row says, apart from whose deck it is in."""
    by_kind = _EMPTY_ROW | dict(zip(kinds, cells, strict=True))
    if Column.MAIN in kinds:
        by_kind[Column.COUNT] = by_kind[Column.MAIN]
    id, name, count = by_kind[Column.ID], by_kind[Column.NAME], by_kind[Column.COUNT]
    try:
        item = _card(line, id, name, names)
    except CardNameError as error:
        return [Fault(line, error.problem())]
    if item is None:
        # A name may have a remark or a printed title, and with no count it may be any line.
        read = read_line(name.typed, line, names)
        if len(read) == 1 and isinstance(read[0], Mention) and read[0].count is None:
            item = read[0]
        elif isinstance(read[0], Fault) or not (count.text or isinstance(read[0], FreeText)):
            return read
        else:
            item = Mention(line, (), 1, name.text)
    if not isinstance(item, Mention) or len(item.found) != 1:
        return [item]
    item = _with_other_cells(item, cells, kinds, names)
    return _counted(item, by_kind, kinds) if isinstance(item, Mention) else [item]


def _card(line: SourceLine, id: Cell, name: Cell, names: Names) -> Mention | Fault | None:
    """The card of an id and a name. None if only a name is given, and it is not simply one."""
    if not id.text or _became_a_date(id, name):
        if not name.text:
            return bad_line(line, msg("this row has no card in the column of cards"))
        return Mention(line, name.cards, None, name.text) if name.cards else None
    found = id.as_id or names.find(id.text)
    if len(found) != 1 or not name.text:
        return Mention(line, found, None, id.text)
    if name.is_full_id and not names.agrees(found[0], name.text):
        message = msg(
            "{id} is a second id; give each card a row, with one id", id=quoted(name.text)
        )
        return bad_line(line, message)
    found = found if name.cards == found else names.beside_id(found[0], name.text)
    return Mention(line, found, None, id.text if found else name.text)


def _became_a_date(id: Cell, name: Cell) -> bool:
    """Whether Excel may have spoiled an id such as 1900-1, where the name leaves no doubt."""
    if id.is_full_id or len(name.cards) != 1:
        return False
    return "-" in name.cards[0].id and not is_group_name(name.cards[0], name.text)


def _with_other_cells(
    mention: Mention, cells: Sequence[Cell], kinds: Sequence[Column], names: Names
) -> Mention | Fault:
    card, notes = mention.found[0], []
    for cell, kind in zip(cells, kinds, strict=True):
        if not cell.text or kind in _NO_NOTES:
            continue
        if kind is Column.LEADER and (leads := _leads(card, cell)) is not None:
            notes += [_LEADER] if leads else []
        elif cell.section:
            notes.append(cell)
        elif kind in _QUESTIONS:
            return bad_line(mention.line, _unanswered(kind, quoted(cell.text), card), card)
        elif cell.number is not None or kind in _COUNTS:
            continue
        elif kind is Column.UNTOLD and not cell.cards and _is_another_card(card, cell, names):
            message = msg(
                "this row is {card}, but {cell} may be another card; "
                "give it a row, or title its column notes",
                card=card,
                cell=quoted(cell.text),
            )
            return bad_line(mention.line, message, card)
        else:
            notes.append(cell)
    return with_notes(mention, notes, names)


def _leads(card: Card, cell: Cell) -> bool | None:
    """What a cell in the leader's column says of this card, if it is a tick or a name."""
    if not isinstance(card, Character):
        return None if cell.section else False
    if re.fullmatch(NO, cell.text):
        return False
    if cell.cards and cell.text != "レ":  # a tick, and also Remilia's one letter
        return card in cell.cards or is_group_name(card, cell.text)
    return True if re.fullmatch(YES, cell.text) and cell.text not in CROSSES else None


def _is_another_card(card: Card, cell: Cell, names: Names) -> bool:
    near = names.corrected(cell.text)
    return bool(near) and card not in near and not isinstance(near[0], Character)


def _counted(
    mention: Mention, by_kind: dict[Column, Cell], kinds: Sequence[Column]
) -> Sequence[Statement]:
    """The mention with its count, and another for any spare copies."""
    card = mention.found[0]
    count, level, spare = by_kind[Column.COUNT], by_kind[Column.LEVEL], by_kind[Column.SPARE]
    # In this column even four digits are a count.
    copies = number_in(count.text) if count.is_full_id else count.number
    if mention.is_character and level.number is not None:
        if copies not in (None, 1, level.number):
            message = msg(
                "{card} has the count {copies} and level {level}",
                card=card,
                copies=str(copies),
                level=level.text,
            )
            return [bad_line(mention.line, message, card)]
        copies = level.number
    spares: list[Statement] = []
    if spare.text and not re.fullmatch(NO, spare.text):
        if spare.text in CROSSES:
            message = msg("the cross beside {card} may mean yes or no", card=card)
            return [bad_line(mention.line, message, card)]
        is_tick = spare.number is None or (spare.number == 1 and Column.MAIN not in kinds)
        if is_tick and spare.number and (copies or 0) > 1:
            message = msg(
                "the 1 beside {card} may be a tick or one spare copy; write a tick as x", card=card
            )
            return [bad_line(mention.line, message, card)]
        if is_tick or not copies:
            return [attrs.evolve(mention, count=copies or spare.number, section=Section.SPARE)]
        spares.append(attrs.evolve(mention, count=spare.number, section=Section.SPARE))
    # A character with no level has level 1, but a card with no count may be a card left out.
    is_level_1 = mention.is_character and (not count.text or count.section)
    has_counts = not _COUNTS.isdisjoint(kinds)
    if copies is None and has_counts and not (is_level_1 or mention.section is Section.SPARE):
        return [bad_line(mention.line, _bad_count(card, count.text), card)]
    mention.count = copies
    return [mention, *spares]


def _unanswered(kind: Column, cell: str, card: Card) -> Text:
    if kind is Column.LEADER:
        return msg("{cell} beside {card} does not say whether she leads", cell=cell, card=card)
    return msg("{cell} beside {card} does not say whether it is in the deck", cell=cell, card=card)


def _bad_count(card: Card, count: str) -> Text:
    if not count:
        return msg("{card} has no count; use 1 to {most}", card=card, most=MAX_COPIES)
    return msg(
        "{card} has the count {text}; use 1 to {most}",
        card=card,
        text=quoted(count),
        most=MAX_COPIES,
    )
