"""What a line of a list may say besides a `Mention` or a `Fault`."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import attrs

from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.mentions import Mention, Section, SourceLine, Statement


class Blank(Statement):
    """An empty line, or a row of dashes or the like."""


class Prose(Statement):
    """A line that is passed over, and that a size error quotes."""


@attrs.define(eq=False, repr=False)
class Comment(Statement):
    """A comment, a mail header or a quoted earlier message."""

    text: str = ""


@attrs.define(eq=False, repr=False)
class Sender(Comment):
    """A `From:` header in a pasted or forwarded mail."""

    name: str = ""
    address: str = ""


@attrs.define(eq=False, repr=False)
class FreeText(Statement):
    """A line that is no card's. The lines around it make it a title, prose or an error."""

    text: str
    lineup: Sequence[Mention] = ()
    """The whole lineup that stands among its words, if one does."""


@attrs.define(eq=False, repr=False)
class Spare(Statement):
    """A card that is left out of the deck, whether its name is known or not."""

    mention: Mention


@attrs.define(eq=False, repr=False)
class Heading(Statement):
    """A heading, a total or the titles of a table."""

    section: Section | None = None
    """What it says of the cards below, if anything."""
    is_unsure: bool = False
    """Whether a heading for spare cards might have cards of the deck below it."""


@attrs.define(eq=False, repr=False)
class Label(Statement):
    """The name of the deck or of the player."""

    value: str
    word: str = ""
    """What stood before the value, folded. A title on the first line has none."""
    is_player: bool = False


@attrs.define(eq=False, repr=False)
class Code(Statement):
    """A deck code."""

    cards: list[Statement]
    """A mention of each card, or the fault of a code that is damaged."""


@attrs.define(eq=False, repr=False)
class Row(Statement):
    """The cells of a line, before its table's columns are settled."""

    cells: list[str]
    separator: str
    is_header: bool = False


@attrs.define(eq=False, repr=False)
class EntryStart(Statement):
    """The start of another entry in a table or a form."""

    player: str
    name: str
    address: str = ""


def mentions_of(deck: Deck, line: SourceLine) -> list[Statement]:
    """A mention of each card of a deck."""
    return [Mention(line, (card,), copies, card.id) for card, copies in deck.copies().items()]


def mentions_in(statements: Iterable[Statement]) -> list[Mention]:
    """The mentions among some statements."""
    return [item for item in statements if isinstance(item, Mention)]


def above_cards(statements: Iterable[Statement]) -> list[Statement]:
    """The statements above the first card or code."""
    return list(takewhile(lambda item: not isinstance(item, Mention | Code), statements))
