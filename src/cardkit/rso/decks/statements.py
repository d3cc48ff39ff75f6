"""What the lines of a decklist say. Each step of the reader takes and gives a list of these."""

from enum import Enum, auto

import attrs

from cardkit.core.report import Problem
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Matches

Place = tuple[int | None, str]
"""The number of a line, and its text as it was typed."""

NOWHERE: Place = (None, "")


class Section(Enum):
    """What a heading, a mark or a column says of a card."""

    MAIN = auto()
    CHARACTER = auto()
    LEADER = auto()
    SPELL = auto()
    SUPPORT = auto()
    """A support card, or a character who does not lead."""
    EVENT = auto()
    SPARE = auto()


class Statement:
    """Something that a line says. One line may say several things."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Blank(Statement):
    """An empty line or a rule, which sets things apart."""


class Prose(Statement):
    """A line that is passed over, and that a size error quotes."""


@attrs.define(eq=False, repr=False)
class Comment(Statement):
    """A comment, a mail header or the like, which no one meant as a card."""

    place: Place
    text: str


@attrs.define(eq=False, repr=False)
class Words(Statement):
    """A line that names no card. Its surroundings make it a title, prose or an error."""

    place: Place
    text: str


@attrs.define(eq=False, repr=False)
class Mention(Statement):
    """Copies of a card, or the level of a character."""

    place: Place
    found: Matches
    """The cards that the name could mean. Anything but one card is an error."""
    count: int | None
    """As written. None means one copy."""
    name: str
    section: Section | None = None
    has_printed_title: bool = False
    """Whether words before a character's full name had to be ignored."""
    advice: str = ""
    """What to add to the error if the name means no card."""

    @property
    def copies(self) -> int:
        """The copies or the level."""
        return 1 if self.count is None else self.count

    @property
    def is_character(self) -> bool:
        """Whether it belongs to a lineup, even if mistyped."""
        if self.found:
            return isinstance(self.found[0], Character)
        return self.section in (Section.CHARACTER, Section.LEADER)

    def under(self, section: Section | None) -> "Mention":
        """The same mention in another section."""
        return Mention(
            self.place,
            self.found,
            self.count,
            self.name,
            section,
            self.has_printed_title,
            self.advice,
        )


@attrs.define(eq=False, repr=False)
class Spare(Statement):
    """A card that is left out of the deck, whether its name is known or not."""

    place: Place
    mention: Mention


@attrs.define(eq=False, repr=False)
class Heading(Statement):
    """A heading, a total or the titles of a table."""

    place: Place
    section: Section | None = None
    """What it says of the cards below, if anything."""


@attrs.define(eq=False, repr=False)
class Label(Statement):
    """The name of the deck or of the player."""

    place: Place
    value: str
    word: str = ""
    """What stood before the value, folded. A title on the first line has none."""
    is_player: bool = False


@attrs.define(eq=False, repr=False)
class Code(Statement):
    """A deck code."""

    place: Place
    cards: list[Statement]
    """A mention of each card, or the fault of a code that is damaged."""


@attrs.define(eq=False, repr=False)
class Row(Statement):
    """The cells of a line, before its table's columns are settled."""

    place: Place
    cells: list[str]
    separator: str
    is_header: bool = False


@attrs.define(eq=False, repr=False)
class Owner(Statement):
    """A table or a form starts another deck here, and says whose it is."""

    place: Place
    player: str
    name: str
    address: str = ""


@attrs.define(eq=False, repr=False)
class Fault(Statement):
    """Why a line cannot be read."""

    place: Place
    problem: Problem


def bad_line(place: Place, message: str, *cards: Card) -> Fault:
    """The commonest fault."""
    return Fault(place, Problem("bad-line", message, tuple(card.id for card in cards)))
