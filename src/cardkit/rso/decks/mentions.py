"""A card as some input mentions it, and the faults that keep mentions from making a deck."""

from enum import Enum, auto
from typing import NamedTuple

import attrs

from cardkit.core.report import Problem
from cardkit.core.text import Text
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Matches


class SourceLine(NamedTuple):
    """A line of input, as it was typed."""

    number: int | None
    text: str


NOWHERE = SourceLine(None, "")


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


LINEUP_SECTIONS = (Section.CHARACTER, Section.LEADER, Section.SUPPORT)


@attrs.define(eq=False, repr=False)
class Statement:
    """Something that a line says. One line may say several things."""

    line: SourceLine


@attrs.define(eq=False, repr=False)
class Mention(Statement):
    """Copies of a card, or the level of a character."""

    found: Matches
    """The cards that the name could mean. Anything but one card is an error."""
    count: int | None
    """The count as it was written. None means one copy."""
    name: str
    section: Section | None = None
    has_printed_title: bool = False
    """Whether words before a character's full name had to be ignored."""
    advice: Text | None = None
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
        line, found, count, name = self.line, self.found, self.count, self.name
        return Mention(line, found, count, name, section, self.has_printed_title, self.advice)


@attrs.define(eq=False, repr=False)
class Fault(Statement):
    """The reason why a line cannot be read."""

    problem: Problem


def bad_line(line: SourceLine, message: Text, *cards: Card) -> Fault:
    """A fault with the code `bad-line`."""
    return Fault(line, Problem("bad-line", message, tuple(card.id for card in cards)))
