"""What one cell of a table could mean, as a title or as a value."""

import re
from enum import Enum, auto
from functools import lru_cache
from unicodedata import normalize

import attrs

from cardkit.core.lazy import lazy_pattern
from cardkit.core.names import fold
from cardkit.core.text import from_cell
from cardkit.rso.errors import CardNameError
from cardkit.rso.names import Matches, Names


class Role(Enum):
    """What a column's title says that it holds."""

    COUNT = auto()
    ID = auto()
    NAME = auto()
    LEADER = auto()
    DECK = auto()
    OTHER = auto()
    UNTOLD = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python


OF_CARDS = frozenset({Role.ID, Role.NAME})
_OF_COUNTS = frozenset({Role.COUNT})

# The sorts of cell. A small number is 4 or less, as counts are.
EMPTY, SMALL_NUMBER, NUMBER, FULL_ID, CARD, WORDS = " ", "s", "n", "i", "c", "w"

_ROLES = {
    fold(title): role
    for role, titles in {
        Role.COUNT: "count copies qty quantity amount n 枚数 枚 数 数量 個数",
        Role.ID: "id ids cardid cardno cardnumber カード番号 カードid カードno",
        Role.NAME: "name names card cardname english japanese 名前 名称 カード カード名",
        Role.LEADER: "leader リーダー",
        Role.DECK: "deck deckname デッキ名",
        Role.UNTOLD: "no num number 番号 #",  # an id, a count or the row's number
    }.items()
    for title in titles.split()
}
_COUNT = lazy_pattern(r"(?i)(?:x|×|lv\.?)? ?(-?\d{1,18})(?:[.,]0+)? ?[x×枚]?")


@attrs.define(eq=False, repr=False)
class Cell:
    """A value, with each thing that it could be."""

    typed: str = ""
    text: str = ""
    """With plain widths and no comment."""
    number: int | None = None
    """A bare number that is no full id."""
    cards: Matches = ()
    """The cards that it names."""
    as_id: Matches = ()
    """The cards that it means in a column of ids, whose zeros a spreadsheet may have stripped."""
    sort: str = EMPTY
    """One letter, so that a column's are quick to count."""


BLANK = Cell()


def read_cell(names: Names, typed: str) -> Cell:
    """Work out what a cell could be."""
    text = normalize("NFKC", from_cell(typed))
    if ("#" in text or "//" in text) and not names.is_name(text):
        text = re.sub(r" (?:#|//).*", "", text)
    if card := names.ids.get(text):
        return Cell(typed, text, None, (card,), (card,), FULL_ID)
    if (number := number_in(text)) is not None:
        card, sort = names.ids.get(f"{number:04}"), NUMBER if number > 4 else SMALL_NUMBER
        return Cell(typed, text, number, (), (card,) if card else (), sort)
    try:
        found = names.find(text)
    except CardNameError:
        return Cell(typed, text, sort=CARD)  # its row will say what is wrong
    if found:
        return Cell(typed, text, None, found, found, FULL_ID if names.by_id(text) else CARD)
    return Cell(typed, text, None, (), (), WORDS if text else EMPTY)


def number_in(text: str) -> int | None:
    """The number, if that is all the text says: `3`, `3.0`, `x3`, `Lv3`."""
    match = _COUNT().fullmatch(text)
    return int(match[1]) if match else None


@lru_cache(256)
def role_of(title: str) -> Role:
    """What a title says."""
    key = fold(title).replace("_", "").rstrip(".:?")
    return _ROLES.get(key, Role.OTHER) if title else Role.UNTOLD


def is_header(cells: list[str]) -> bool:
    """Whether these are the titles of a table of cards."""
    roles = set()
    for cell in cells:
        if cell.isdecimal():
            return False
        if cell:
            roles.add(role_of(cell))
    return not roles.isdisjoint(OF_CARDS) or roles > _OF_COUNTS
