"""What the titles of columns say."""

from enum import Enum, auto
from functools import lru_cache

from cardkit.core.names import fold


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


@lru_cache(256)
def role_of(title: str) -> Role:
    """What a title says."""
    key = fold(title).replace("_", "").rstrip(".:?")
    return _ROLES.get(key, Role.OTHER) if title else Role.UNTOLD


def is_title_of_cards(word: str) -> bool:
    """Whether some letters are the title of a column of ids or names."""
    return _ROLES.get(fold(word)) in OF_CARDS


def is_header(cells: list[str]) -> bool:
    """Whether these are the titles of a table of cards."""
    roles = set()
    for cell in cells:
        if cell.isdecimal():
            return False
        if cell:
            roles.add(role_of(cell))
    return not roles.isdisjoint(OF_CARDS) or roles > _OF_COUNTS
