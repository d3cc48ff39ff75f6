"""The titles and terms of a set's sheet.

Each has its English and its Japanese form, which are written, and then others that are also read.
They are part of the file format, so a sheet opens whatever its language.
"""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from cardkit.core.io.tables import Layout, letters
from cardkit.core.messages import deferred, one_of
from cardkit.core.text import Lang, Text, quoted
from cardkit.rakutan.cards.card import CourseKind, Department, Effort, Event
from cardkit.rakutan.cards.effects import Do, Who

T = TypeVar("T")

CardType = type[Department] | type[Effort] | type[Event] | CourseKind
"""What the first column says: a kind of card, or the class of a course."""

TITLES: Mapping[str, Sequence[str]] = {
    "type": ("Type", "種類", "card type", "kind", "class", "種別", "区分"),
    "name": ("Name", "英語名", "English name", "name en", "card", "card name", "名前", "カード名"),
    "name_ja": ("Japanese name", "日本語名", "name ja", "Japanese", "和名"),
    "copies": ("Copies", "枚数", "count", "quantity", "qty"),
    "departments": ("Departments", "学科", "department", "of", "対象学科"),
    "credits": ("Credits", "単位", "credit", "単位数"),
    "attendance": ("Attendance", "出席"),
    "assignments": ("Assignments", "課題", "assignment"),
    "exams": ("Exams", "試験", "exam"),
    "points": ("Points", "点数", "point", "得点", "点"),
    "counts_as": ("Or counts as", "または", "or", "counts as"),
    "effects": ("Effects", "効果", "effect"),
    "set": ("Set name", "セット名", "set"),
    "help": ("How to fill in", "記入方法"),
}
LAYOUT = Layout(TITLES, key="type")

TYPES: Mapping[CardType, Sequence[str]] = {
    Department: ("department", "学科"),
    CourseKind.GENERAL: ("general course", "一般科目", "general", "一般", "一般教養"),
    CourseKind.REQUIRED: ("required course", "選択必修", "required", "必修", "一般必修"),
    CourseKind.SPECIALIST: ("specialist course", "専門科目", "specialist", "専門"),
    CourseKind.RESEARCH: ("research course", "卒業研究", "research"),
    CourseKind.RETAKE: ("retake course", "再履修", "retake"),
    Effort: ("effort", "努力", "basic effort", "special effort", "基本努力", "特殊努力"),
    Event: ("event", "イベント"),
}
DOINGS: Mapping[Do, Sequence[str]] = {
    Do.DRAW: ("draw", "引く", "draws", "ドロー"),
    Do.DISCARD: ("discard", "捨てる", "discards"),
    Do.GIVE: ("give", "渡す", "gives"),
    Do.REFRESH_MARKET: ("refresh market", "場を入れ替える"),
    Do.END_TURN: ("end turn", "手番終了", "ターン終了"),
    Do.LOSE_TURN: ("lose turn", "一回休み"),
}
PLAYERS: Mapping[Who, Sequence[str]] = {
    Who.YOU: ("you", "自分"),
    Who.NEXT: ("next player", "次の人", "next"),
    Who.PREVIOUS: ("previous player", "前の人", "previous"),
    Who.OTHERS: ("others", "他の全員", "other players"),
    Who.EVERYONE: ("everyone", "全員", "each player"),
}
NOTHING = ("nothing", "なし")


def written(words: Sequence[str], lang: Lang) -> str:
    """The form of a term that a sheet in this language gets."""
    return words[1] if lang == "ja" else words[0]


def named(words: Sequence[str]) -> Text:
    """A term in quotes, for a message."""
    return deferred(_quoted_form, tuple(words))


def _quoted_form(words: Sequence[str], lang: Lang) -> str:
    return quoted(written(words, lang))


def choices_of(terms: Mapping[T, Sequence[str]]) -> Text:
    """Every term of a kind, for a message."""
    return one_of(map(named, terms.values()))


def meanings(terms: Mapping[T, Sequence[str]]) -> dict[str, T]:
    """What each form means, under its letters."""
    return {letters(word): meaning for meaning, words in terms.items() for word in words}
