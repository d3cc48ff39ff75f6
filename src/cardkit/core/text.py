"""Wording messages, and escaping users' text for a terminal or a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

Lang = Literal["en", "ja"]

_QUOTE_LENGTH = 80
_MAX_QUOTED = 8
_ADDRESS = r"(?<![\w.+%．-])[\w.+%．-]++[@＠][\w－-]++[.．][\w.．－-]*+"
_FORMULA = r"(?='*\s*[-=+@＝＋－＠]|'*[\t\r\n])"


def printable(text: str) -> str:
    """Escape the characters that could control a terminal, as JSON does: `\\u001b`."""
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(char: str) -> str:
    if char.isprintable() or char in "\u200c\u200d" or unicodedata.category(char) == "Zs":
        return char
    return escaped(char)


def escaped(text: str) -> str:
    """Write every character as a JSON escape."""
    units = text.encode("utf-16-be", "surrogatepass").hex(" ", 2)
    return "".join(f"\\u{unit}" for unit in units.split())


def quoted(text: str) -> str:
    """Quote input in a message, cut short if it is long."""
    cut = text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "..."
    return f"'{printable(cut)}'"


def quoted_few(texts: Sequence[str]) -> str:
    """Quote the first few of some texts, and count the rest."""
    more = [f"{len(texts) - _MAX_QUOTED} more"] if len(texts) > _MAX_QUOTED else []
    return listed([*map(quoted, texts[:_MAX_QUOTED]), *more])


def without_addresses(text: str) -> str:
    """Hide mail addresses, also where a quotation has cut one short."""
    return re.sub(_ADDRESS, "[address]", text)


def to_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + text if re.match(_FORMULA, text) else text


def from_cell(cell: str) -> str:
    """Undo `to_cell`."""
    return cell[1:] if cell[:1] == "'" and re.match(_FORMULA, cell[1:]) else cell


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 card`, `2 cards`."""
    return f"1 {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """Join words as English does: `a`, `a and b`, `a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last
