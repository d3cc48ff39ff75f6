"""How much a list may hold. Its size in bytes alone would let the slowest lines take minutes."""

from collections.abc import Sequence

from cardkit.core.io.files import MEGABYTE
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.mentions import SourceLine

SIZE_LIMIT = MEGABYTE
LINE_LIMIT = 10_000
"""The characters of one line."""

_MOST_LINES = 100_000
_MOST_WORDS = 10_000


def check_lines(lines: Sequence[SourceLine]) -> None:
    """Refuse too many lines, and a line that is too long."""
    if len(lines) > _MOST_LINES:
        raise DecklistError.bad_file(f"there are over {_MOST_LINES:,} lines")
    for number, typed in lines:
        if len(typed) > LINE_LIMIT:
            raise DecklistError.bad_file(f"the line is over {LINE_LIMIT:,} characters", number)


def check_words(words: int, line: SourceLine) -> None:
    """Refuse a text in which so many lines name no card."""
    if words > _MOST_WORDS:
        raise DecklistError.bad_file(f"over {_MOST_WORDS:,} lines name no card", line.number)
