"""The lines that name a deck or its player, and how to write a name so that it reads back."""

import json
import re

from cardkit.core.names import fold
from cardkit.core.text import ADDRESS, printable
from cardkit.rso.decks.mentions import SourceLine
from cardkit.rso.formats.statements import Comment, Label, Sender

PLAYER_WORDS = (
    r"(?:player|entrant|participant|competitor|owner)(?:'?s? ?name)?|handle(?: ?name)?|pilot|ign"
    r"|(?:your|full|display|nick|user) ?name|gamer ?tag|(?:submitted|entered|played) by|[HP]N"
    r"|プレ[イー]ヤー?(?:名|ネーム|ID)?|(?:参加|出場|使用|提出|登録|申込)者氏?名?|選手名?|氏名"
    r"|お?名前|(?:エントリー|登録|参加|ユーザー?|ハンドル|ニック)(?:名|ネーム)|ハンドル"
)
_DECK_WORDS = r"(?:deck ?)?(?:name|title)|deck|デッキ(?:名|タイトル)?|タイトル"
_LABEL = rf"(?i)\W*+(?P<word>(?P<player>{PLAYER_WORDS})|{_DECK_WORDS})"
_LABEL += r"(?(player) ?\d?(?:\([^():]*\))?)\s*[:】\]]"
# These words are labels even with no colon.
_NO_COLON = r"""(?ix) \W*+ ( プレ[イー]ヤー名 | デッキ名 | (?:player|deck\ name)(?=\ [-=]\ ) )
                (?: \ [-=]\  | [ \u3000]++ | $ ) (?![:：])"""
_MAIL_HEADER = r"""(?ix) (?: (?P<sender> from | 差出人 | 送信者 ) | to | b?cc | subject | date
                          | sent | reply-to | 宛先 | 件名 | 送信日時 | 日時 | 日付 ) \ ?:"""
_BEFORE_VALUE = r"[^:：﹕︓】\]]*[:：﹕︓】\]]+"


def read_label(text: str, line: SourceLine, typed: str) -> Label | None:
    """`Name: ...` or `Player: ...`. The value comes from the typed text, to keep its widths."""
    if re.match(_NO_COLON, text):
        text, typed = (re.sub(_NO_COLON, r"\1:", one, count=1) for one in (text, typed))
    match = re.match(_LABEL, text)
    if match is None:
        return None
    value = re.sub(_BEFORE_VALUE, "", typed, count=1)
    if re.match(r"[\s>-]*[*_]", typed):  # emphasis that began before the label
        value = value.strip(" *_")
    return Label(line, read_name(value), fold(match["word"]), match["player"] is not None)


def read_mail_header(text: str, line: SourceLine) -> Comment | None:
    """`Subject: ...`, `From: ...` or the like, in a mail that was pasted or forwarded."""
    match = re.match(_MAIL_HEADER, text)
    if match is None or not match["sender"]:
        return Comment(line, text) if match else None
    address = re.search(ADDRESS, line.text)
    name = re.split(r"[<(\[]", text[match.end() :])[0].strip(' "')
    return Sender(line, "", name, address[0]) if address else Sender(line)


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
