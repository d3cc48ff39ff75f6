"""What the titles of columns say."""

import re
from enum import StrEnum, auto

from cardkit.core.names import fold
from cardkit.rso.decks.mentions import Section
from cardkit.rso.formats.lines.headings import section_in
from cardkit.rso.formats.lines.labels import PLAYER_WORDS
from cardkit.rso.formats.lines.typography import plain


class Column(StrEnum):
    """What a column's title says that it holds."""

    COUNT = auto()
    ID = auto()
    NAME = auto()
    LEVEL = auto()
    LEADER = auto()
    """A tick beside the leader."""
    IN_DECK = auto()
    """A tick beside each card that is not spare."""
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
    Column.COUNT: """count copies qty quantity amount numberofcopies cardcount
                   no.ofcopies ofcopies ofcards numberofcards howmany cnt
                   枚数 枚 数 数量 個数 投入枚数 採用枚数 投入数 採用数 カード枚数""",
    Column.MAIN: "main maindeck メイン",
    Column.ID: "id ids cardid cardno cardnumber カード番号 カードid カードno",
    Column.NAME: "name names card cardname english japanese 名前 名称 カード カード名",
    Column.LEVEL: "level lv lvl レベル",
    Column.LEADER: "l",
    Column.IN_DECK: "in indeck include included use used playing 採用 使用 投入",
    Column.BOARD: "board main/side ボード メイン/サイド",
    Column.DECK: "deck deckname decktitle deckno deckid decknumber デッキ デッキ名 デッキ番号",
    Column.UNTOLD: "n no num number 番号",  # an id, a count or the row's number
}
_BY_TITLE = {fold(title): kind for kind, titles in _TITLES.items() for title in titles.split()}
_KEYWORDS = (
    (Column.PLAYER, rf"^(?:{PLAYER_WORDS}|who)$"),
    (Column.COUNT, r"^\w{2,3}枚数$"),
    (Column.LEVEL, r"^(?:char(?:acter)? |キャラ(?:クター)?の?)?(?:levels?|lv|レベル)$"),
    (Column.LEADER, r"^(?:is ?)?lead(?:er|s)?(?: \w+| y/n)?$|^リーダー.{0,5}$"),
)


def column_titled(title: str) -> Column:
    """What a title says. A part in brackets changes nothing."""
    words = re.sub(r"\(.*\)$", "", plain(title)[:100]).strip(" *_.:?")
    words = re.sub(r"#$", " no", words).strip(" #")
    if kind := _BY_TITLE.get(fold(words).replace("_", "")):
        return kind
    if section_in(words.lower().removeprefix("is ")) is Section.SPARE:
        return Column.SPARE
    found = (kind for kind, key in _KEYWORDS if re.search(key, words.replace("_", " "), re.I))
    return next(found, Column.OTHER if words else Column.UNTOLD)


def are_titles(cells: list[str]) -> bool:
    """Whether these could head a table of cards."""
    if any(cell.isdecimal() for cell in cells):
        return False
    kinds = {column_titled(cell) for cell in cells if cell}
    return (
        Column.ID in kinds
        or Column.NAME in kinds
        or kinds > {Column.COUNT}
        or kinds > {Column.LEVEL}
    )
