"""What the titles of columns say."""

import re
from enum import StrEnum, auto

from cardkit.core.names import fold
from cardkit.rso.formats.labels import PLAYER_WORDS
from cardkit.rso.formats.typography import plain


class Role(StrEnum):
    """What a column's title says that it holds."""

    COUNT = auto()
    ID = auto()
    NAME = auto()
    LEVEL = auto()
    LEADER = auto()
    """A tick beside the leader."""
    BOARD = auto()
    """Whether the card is in the deck or spare."""
    MAIN = auto()
    """The copies in the deck, beside a column of spare ones."""
    SPARE = auto()
    """A tick beside spare cards, or their copies if there is a `MAIN`."""
    DECK = auto()
    PLAYER = auto()
    OTHER = auto()
    UNTOLD = auto()


_TITLES = {
    Role.COUNT: """count copies qty quantity amount numberofcopies cardcount
                   枚数 枚 数 数量 個数 投入枚数 採用枚数 投入数 採用数 カード枚数""",
    Role.MAIN: "main maindeck メイン",
    Role.ID: "id ids cardid cardno cardnumber カード番号 カードid カードno",
    Role.NAME: "name names card cardname english japanese 名前 名称 カード カード名",
    Role.LEVEL: "level lv lvl レベル",
    Role.LEADER: "leader isleader リーダー",
    Role.BOARD: "board main/side ボード メイン/サイド",
    Role.SPARE: "side sideboard maybe maybeboard spare サイド サイドボード 予備",
    Role.DECK: "deck deckname decktitle デッキ デッキ名",
    Role.UNTOLD: "n no num number 番号",  # an id, a count or the row's number
}
_ROLES = {fold(title): role for role, titles in _TITLES.items() for title in titles.split()}


def role_of(title: str) -> Role:
    """What a title says. A part in brackets changes nothing."""
    words = re.sub(r"\(.*\)$", "", plain(title)[:100]).strip(" #*_.:?")
    if role := _ROLES.get(fold(words).replace("_", "")):
        return role
    if re.fullmatch(f"(?i){PLAYER_WORDS}", words.replace("_", " ")):
        return Role.PLAYER
    return Role.OTHER if words else Role.UNTOLD


def are_titles(cells: list[str]) -> bool:
    """Whether these could head a table of cards."""
    if any(cell.isdecimal() for cell in cells):
        return False
    roles = {role_of(cell) for cell in cells if cell}
    return Role.ID in roles or Role.NAME in roles or roles > {Role.COUNT}
