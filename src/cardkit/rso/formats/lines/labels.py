"""The lines that name a deck or its player, and how to write a name so that it reads back."""

import json
import re

from cardkit.core.names import fold
from cardkit.core.text import printable
from cardkit.rso.decks.mentions import SourceLine
from cardkit.rso.formats.statements import Label

PLAYER_WORDS = (
    r"(?:player|entrant|participant)(?:'?s? ?name)?|your name|handle(?: ?name)?|nick ?name|pilot"
    r"|プレ[イー]ヤー?(?:名|ネーム)?|(?:参加者|選手|使用者)名?|氏名|お?名前|ハンドル(?:ネーム|名)?|ニックネーム|[HP]N"
)
_DECK_WORDS = r"(?:deck ?)?(?:name|title)|deck|デッキ(?:名|タイトル)?|タイトル"
_LABEL = (
    rf"""(?i)\W*+(?P<word>(?P<player>{PLAYER_WORDS})|{_DECK_WORDS})(?(player) ?\d?)\s*[:】\]]"""
)
_SPACED = r"\W*+(プレ[イー]ヤー名|デッキ名)[ \u3000]+"
_BEFORE_VALUE = r"[^:：﹕︓】\]]*[:：﹕︓】\]]+"


def read_label(text: str, line: SourceLine, typed: str) -> Label | None:
    """`Name: ...` or `Player: ...`. The value comes from the typed text, to keep its widths."""
    if re.match(_SPACED + "[^:：]", text):
        text, typed = (re.sub(_SPACED, r"\1:", one, count=1) for one in (text, typed))
    match = re.match(_LABEL, text)
    if match is None:
        return None
    value = re.sub(_BEFORE_VALUE, "", typed, count=1)
    if re.match(r"[\s>-]*[*_]", typed):  # emphasis that began before the label
        value = value.strip(" *_")
    return Label(line, read_name(value), fold(match["word"]), match["player"] is not None)


def read_title(line: SourceLine) -> Label:
    """The deck's name, from a line that has nothing but that."""
    typed = line.text.strip()
    return Label(line, read_name(re.sub(r"^(\*\*|__)(.+)\1$", r"\2", typed)))


def read_name(text: str) -> str:
    """Take off a name's quotes, or else a comment and the empty cells of a row."""
    text = text.strip()
    if text.startswith('"'):
        try:
            return str(json.loads(text))
        except ValueError:
            pass
    text = re.split(r"\s(?:#|//)\s", text)[0].strip(" \t,;")
    return text[1:-1] if text[:1] + text[-1:] in ("「」", "『』", "“”") else text


def write_name(name: str) -> str:
    """The name as it is, or in quotes where it would not read back."""
    if printable(name) == name == read_name(name):
        return name
    return printable(json.dumps(name, ensure_ascii=False))
