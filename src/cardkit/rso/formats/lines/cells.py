"""What a cell of a table, or a remark beside a card, could mean."""

import re

import attrs

from cardkit.core.text import from_cell
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.names import Matches, Names
from cardkit.rso.decks.mentions import Section
from cardkit.rso.formats.lines.counts import USUAL_MOST
from cardkit.rso.formats.lines.headings import section_in
from cardkit.rso.formats.lines.typography import plain, unmarked

_NUMBER = r"(?i)(?:x|×|lv\.?)? ?(-?\d{1,18})(?:[.,]0+)? ?[x×枚]?"


@attrs.define(eq=False, repr=False)
class Cell:
    """A value, with each thing that it could be."""

    typed: str = ""
    text: str = ""
    """In plain widths, with no markup."""
    number: int | None = None
    """A bare number that is no full id."""
    cards: Matches = ()
    """The cards that it names."""
    as_id: Matches = ()
    """What it means in a column of ids, whose zeros a spreadsheet may have stripped."""
    is_full_id: bool = False
    section: Section | None = None
    """What it says of a card beside it."""

    @property
    def is_usual_count(self) -> bool:
        """Whether it is a number as small as counts are."""
        return self.number is not None and self.number <= USUAL_MOST

    @property
    def is_words(self) -> bool:
        """Whether it holds something that is neither a number nor a card."""
        return bool(self.text) and self.number is None and not self.cards


EMPTY = Cell()


def read_cell(typed: str, names: Names) -> Cell:
    """Work out what a cell could be."""
    text = " ".join(plain(from_cell(typed)).splitlines())
    if not text:
        return EMPTY
    if not (found := _find(text, names)):
        bare = unmarked(text).partition(" # ")[0].partition(" // ")[0] or text
        text, found = bare, _find(bare, names) if bare != text else ()
    if found:
        return Cell(typed, text, None, found, found, names.by_id(text) is not None)
    if (number := number_in(text)) is None:
        return Cell(typed, text, section=section_in(text))
    card = names.by_id(f"{number:04}")
    return Cell(typed, text, number, (), (card,) if card else ())


def number_in(text: str) -> int | None:
    """The number, if that is all the text says: `3`, `3.0`, `x3`, `Lv3`."""
    match = re.fullmatch(_NUMBER, text)
    return int(match[1]) if match else None


def _find(text: str, names: Names) -> Matches:
    try:
        return names.find(text)
    except CardNameError:
        return ()  # its row will say what is wrong
