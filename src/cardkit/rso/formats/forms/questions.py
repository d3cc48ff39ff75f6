"""What each column of a form asks for, by its title and its answers."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import is_whole
from cardkit.rso.decks.mentions import Section, SourceLine
from cardkit.rso.formats.lines.headings import SPARE_WORDS, section_in
from cardkit.rso.formats.lines.labels import PLAYER_WORDS
from cardkit.rso.formats.lines.notes import LEADER_WORD
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import Code, mentions_in
from cardkit.rso.formats.text import read_text

Answer = list[SourceLine]
"""The lines of a cell."""

_LEAST_LIST = 5  # cards on one line, since a lineup has four


class Question(Enum):
    """What a column asks for."""

    ADDRESS = auto()
    DECK_NAME = auto()
    PLAYER = auto()
    NAME = auto()
    """A name that is not said to be the player's."""
    LEVEL = auto()
    """Of the character in the column before."""
    LEADER = auto()
    LINEUP = auto()
    SUPPORT = auto()
    LIST = auto()
    SPARES = auto()
    COMMENT = auto()
    """Only its lines that name a card are read, as prose."""


# The first that a title holds decides.
_KEYWORDS = (
    (Question.ADDRESS, r"mail|メール"),
    (Question.SPARES, SPARE_WORDS),
    (Question.DECK_NAME, r"deck(?:'s)? ?(?:name|title)|name (?:of|for) (?:\w+ )?deck|デッキの?名"),
    (None, r"favou?rite|borrow|team|tournament|event name|opponent|好き|推し|借り|チーム|大会名"),
    (Question.LINEUP, r"キャラ(?:クター)?[と・/&](?:レベル|lv)"),
    (Question.LEVEL, r"(?:level|lv|レベル) ?\d?$"),
    (Question.LINEUP, r"line-?up|characters|(?:character|キャラ(?:クター)?) ?\d|構成|編成"),
    (Question.LEADER, LEADER_WORD),
    (Question.SUPPORT, r"support|サポート"),
    (Question.LIST, r"deck|list|code|デッキ|リスト|レシピ|コード"),
    (Question.PLAYER, r"^(?:player|プレ[イー]ヤー?) ?\d?$|(?:player'?s?|nick) ?name|handle"),
    (
        Question.PLAYER,
        r"(?:プレ[イー]ヤー?|エントリー)(?:名|ネーム)|ハンドル|ニックネーム|\b[HP]N\b",
    ),
    (Question.NAME, rf"\b(?:user)?name\b|call you|名前|氏名|^(?:{PLAYER_WORDS})$"),
    (Question.COMMENT, r"comment|remark|\bnotes?\b|anything else|備考|コメント|連絡事項|その他"),
)
_BY_SECTION = {
    Section.SPARE: Question.SPARES,
    Section.CHARACTER: Question.LINEUP,
    Section.SPELL: Question.LIST,
    Section.EVENT: Question.LIST,
}


def settle_questions(
    titles: Sequence[str], columns: Sequence[Sequence[Answer]], names: Names
) -> dict[int, Question]:
    """The question of each column that is read. There is none if no answer is a list."""
    sizes = [sum(list_size(answer, names) for answer in column) for column in columns]
    if not any(sizes):
        return {}
    asked = [_by_title(title) for title in titles]
    if not any(size and item is Question.LIST for size, item in zip(sizes, asked, strict=True)):
        asked[sizes.index(max(sizes))] = Question.LIST
    for at, column in enumerate(columns):
        if sizes[at] or asked[at] not in (None, Question.LEADER, Question.LIST, Question.COMMENT):
            continue
        if 2 * sum(_is_lineup(answer, names) for answer in column) > len(column):
            asked[at] = Question.LINEUP
        elif asked[at] is Question.LIST and not section_in(without_asides(titles[at])):
            asked[at] = None  # `Is this your final list?`
    return {at: question for at, question in enumerate(asked) if question}


def list_size(answer: Answer, names: Names) -> int:
    """How many different cards an answer lists, or 0 if it is no list. A code is a list."""
    if len(answer) == 1 and len(answer[0].text) < _LEAST_LIST * len("0001"):
        return 0
    read = read_text(answer, names)
    cards = sum(bool(item.found) and not item.is_character for item in mentions_in(read))
    cards += _LEAST_LIST * sum(isinstance(item, Code) for item in read)
    return cards if cards >= (_LEAST_LIST if len(answer) == 1 else 2) else 0


def without_asides(title: str) -> str:
    """A title in plain widths, with nothing in brackets."""
    return re.sub(r"\([^()]*\)", "", plain(title)).strip(" *:?")


def _by_title(title: str) -> Question | None:
    words = without_asides(title)
    if (section := section_in(words)) in _BY_SECTION:
        return _BY_SECTION[section]
    return next((question for question, key in _KEYWORDS if re.search(key, words, re.I)), None)


def _is_lineup(answer: Answer, names: Names) -> bool:
    return is_whole([item for item in mentions_in(read_text(answer, names)) if item.is_character])
