"""The kinds of text, and escaping users' text for a terminal or a spreadsheet."""

import re
import unicodedata
from abc import ABC, abstractmethod
from typing import Protocol

from cardkit.core.names import INVISIBLE

Lang = str
"""The code of a language: `en` or `ja`."""

_QUOTE_LENGTH = 80
# Japanese has no spaces, so its letters belong to an address only where no Latin ones stand.
_LATIN = r"[-+.%\\A-Za-z0-9_À-ɏ－＋．％Ａ-Ｚａ-ｚ０-９＿]"
ADDRESS = rf"""(?x) (?: (?<!{_LATIN}) {_LATIN}++ | \b \w++ (?<!{_LATIN}) )
    (?: [@＠] | \ ?[(\[](?i:at)[)\]]\ ? ) [\w－-]++ (?: [.．] [-－A-Za-z0-9Ａ-Ｚａ-ｚ０-９]++ )++"""
_FORMULA = r"(?='*\s*[-=+@＝＋－＠]|'*[\t\r\n])"


class Localized(ABC):
    """Text that can be put into any language. `str()` gives English."""

    __slots__ = ()

    @abstractmethod
    def text_in(self, lang: Lang) -> str:
        """The text in this language."""

    def __str__(self) -> str:
        return self.text_in("en")


class Wording(Localized):
    """Text that is only words, unlike a value such as a `Diff`. In JSON it is a string."""

    __slots__ = ()


class Named(Protocol):
    """A card of either game."""

    def name_in(self, lang: Lang) -> str:
        """Its name in this language."""


Text = str | Localized | Named
"""Something that a person reads. A `str` is the same in every language, as a user's text is."""


def translate(text: Text, lang: Lang) -> str:
    """Put a text into a language."""
    if isinstance(text, str):
        return text
    return text.text_in(lang) if isinstance(text, Localized) else text.name_in(lang)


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
    """Quote input in a message, with no mail address, and cut short if it is long."""
    text = without_addresses(text)
    cut = text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "..."
    return f"'{printable(cut)}'"


def without_addresses(text: str) -> str:
    """Put `[address]` in place of each mail address."""
    if not re.search(r"(?i)[@＠]|at[)\]]", text):
        return text
    masked, found = re.subn(ADDRESS, "[address]", text.translate(dict.fromkeys(INVISIBLE)))
    return masked if found else text


def to_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + text if re.match(_FORMULA, text) else text


def from_cell(cell: str) -> str:
    """Undo `to_cell`."""
    return cell[1:] if cell[:1] == "'" and re.match(_FORMULA, cell[1:]) else cell
