"""What one cell of a table could mean."""

import re
from unicodedata import normalize

import attrs

from cardkit.core.lazy import lazy_pattern
from cardkit.core.text import from_cell
from cardkit.rso.cards import Character
from cardkit.rso.errors import CardNameError
from cardkit.rso.formats.headings import KIND_LABELS
from cardkit.rso.names import Matches, Names

# The sorts of cell. A small number is 4 or less, as counts are. A mark says who leads.
EMPTY, SMALL_NUMBER, NUMBER, MARK, WORDS = " ", "s", "n", "m", "w"
FULL_ID, CHARACTER, CARD = "i", "h", "c"

_VARIED = 6  # so many different cells at the top of a column promise more
_MARKS = ("leader", "リーダー", "l")
_NUMBER = r"(?:x|×|lv\.?)? ?(-?\d{1,18})(?:[.,]0+)? ?[x×枚]?"
_COUNT = lazy_pattern(f"(?i){_NUMBER}")
_KINDS = normalize("NFKD", "|".join(KIND_LABELS))  # notes are left decomposed, which is quicker
_NO_NOTE = lazy_pattern(rf"\0(?:{_KINDS}|[^\w\0]|(?=[\dxl])(?:{_NUMBER}|l)\0)")
"""The start of a cell that could be a kind, a leader's mark or a number."""


@attrs.define(eq=False, repr=False)
class Cell:
    """A value, with each thing that it could be."""

    sort: str
    """One letter, so that a column's are quick to count."""
    text: str = ""
    """With plain widths and no comment."""
    typed: str = ""
    number: int | None = None
    """A bare number that is no full id."""
    cards: Matches = ()
    """The cards that it names."""
    as_id: Matches = ()
    """The cards that it means in a column of ids, whose zeros a spreadsheet may have stripped."""


BLANK = Cell(EMPTY)


def read_cell(names: Names, typed: str) -> Cell:
    """Work out what a cell could be."""
    typed = typed.strip()
    text = normalize("NFKC", from_cell(typed))
    if ("#" in text or "//" in text) and not names.is_name(text):
        text = re.sub(r" (?:#|//).*", "", text)
    if not (found := names.exact.get(text)):
        if (number := number_in(text)) is not None:
            sort = NUMBER if number > 4 else SMALL_NUMBER
            card = names.ids.get(f"{number:04}")
            return Cell(sort, text, typed, number, (), (card,) if card else ())
        try:
            found = names.find(text)
        except CardNameError:
            return Cell(CARD, text, typed)  # its row will say what is wrong
    if found:
        sort = (
            FULL_ID if names.by_id(text) else CHARACTER if isinstance(found[0], Character) else CARD
        )
        return Cell(sort, text, typed, None, found, found)
    return Cell(MARK if text.lower() in _MARKS else WORDS, text, typed) if text else BLANK


def are_notes(names: Names, column: list[str]) -> bool:
    """Whether a column is too varied to be worth remembering, and surely says nothing of use."""
    if len(set(column[:_VARIED])) < _VARIED:
        return False
    joined = normalize("NFKD", "\0".join(["", *map(str.strip, column), ""])).lower()
    return not (
        "#" in joined or "//" in joined or _NO_NOTE().search(joined) or names.could_find(joined)
    )


def has_card(sorts: str) -> bool:
    """Whether one of some cells is about a card."""
    return CARD in sorts or FULL_ID in sorts or CHARACTER in sorts


def number_in(text: str) -> int | None:
    """The number, if that is all the text says: `3`, `3.0`, `x3`, `Lv3`."""
    match = _COUNT().fullmatch(text)
    return int(match[1]) if match else None
