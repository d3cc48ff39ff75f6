"""How much a list may hold. Its size in bytes alone would let the slowest lines take minutes."""

from collections.abc import Sequence
from itertools import count

from cardkit.core.io.files import MEGABYTE
from cardkit.core.messages import msg
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.mentions import SourceLine

SIZE_LIMIT = MEGABYTE
LINE_LIMIT = 10_000
"""The characters of one line."""

_MOST_LINES = 100_000
_MOST_WORDS = 10_000


def numbered_lines(text: str, rows: Sequence[int]) -> list[SourceLine]:
    """A text's lines, numbered by `rows` or from 1. Too many, or one too long, are refused."""
    texts = text.splitlines() or [""]
    if len(texts) > _MOST_LINES:
        raise DecklistError.bad_file(msg("there are over {limit:,} lines", limit=_MOST_LINES))
    lines = list(map(SourceLine, rows or count(1), texts))
    for number, typed in lines:
        if len(typed) > LINE_LIMIT:
            raise DecklistError.bad_file(
                msg("the line is over {limit:,} characters", limit=LINE_LIMIT), number
            )
    return lines


def check_words(words: int, line: SourceLine) -> None:
    """Refuse a text once too many of its lines name no card."""
    if words > _MOST_WORDS:
        raise DecklistError.bad_file(
            msg("over {limit:,} lines name no card", limit=_MOST_WORDS), line.number
        )
