"""An entry: one deck as somebody sent it, and what each of its lines was taken as."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import Any

import attrs

from cardkit.core import plain
from cardkit.core.catalogues import check_language
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import term
from cardkit.core.report import Problem, Report
from cardkit.core.text import Lang, Text
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.mentions import Fault, Mention, Statement
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.decks.validation import validate
from cardkit.rso.formats.statements import EntryStart, Heading, Label, Spare


class LineKind(StrEnum):
    """What a line was taken as. A line that is several things is the first of these."""

    ERROR = "error"
    CARD = "card"
    CHARACTER = "character"
    SPARE = "spare"
    """A card that is not in the deck, such as a sideboard's."""
    PLAYER = "player"
    TITLE = "title"
    HEADING = "heading"
    """Also a total, and the titles of a table."""
    PROSE = "prose"
    """Also a comment."""

    @property
    def wording(self) -> Text:
        """Its word, in no language yet."""
        return _LINE_KINDS[self]


_LINE_KINDS = {
    LineKind.ERROR: term("line", "error"),
    LineKind.CARD: term("line", "card"),
    LineKind.CHARACTER: term("line", "character"),
    LineKind.SPARE: term("line", "spare"),
    LineKind.PLAYER: term("line", "player"),
    LineKind.TITLE: term("line", "title"),
    LineKind.HEADING: term("line", "heading"),
    LineKind.PROSE: term("line", "prose"),
}


@attrs.frozen
class Line:
    """One line of an entry."""

    number: int | None
    """From 1, within the file, the sheet or the mail's body."""
    text: str
    kind: LineKind
    cards: FrozenMap[Card, int] = attrs.field(factory=FrozenMap)
    """The copies of each card that it gives."""

    def cards_text(self, lang: Lang = "en") -> str:
        """`3 0206 Love Sign "Master Spark"`, for each card."""
        check_language(lang)
        return ", ".join(f"{n} {card.id} {card.name_in(lang)}" for card, n in self.cards.items())

    def to_dict(self) -> dict[str, Any]:
        """The line as plain data, ready for JSON."""
        return plain.to_dict(self)


@attrs.frozen(kw_only=True, repr=False)
class Entry:
    """One deck of a file, readable or not."""

    deck: Deck | None
    """None if it cannot be read."""
    player: str | None = None
    name: str = ""
    """The deck's name, even if its cards cannot be read."""
    problems: tuple[Problem, ...] = ()
    """Why it cannot be read, or else a warning that spare cards were left out."""
    part: str = ""
    """The name of the sheet or the attachment that holds it."""
    address: str = ""
    """The mail address that it came from, if a mail or a form says."""
    _read_lines: Callable[[], Iterable[Line]] = attrs.field(default=tuple, eq=False)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Every line that is not empty. TOML and `.dec` give a line for each card instead."""
        return tuple(self._read_lines())

    def validate(self, rules: RulesLike = STANDARD, *, lang: Lang = "en") -> Report:
        """Everything that is wrong: why it cannot be read, or else the deck's report."""
        rules, lang = as_rules(rules), check_language(lang)
        return (validate(self.deck, rules) if self.deck else Report(self.problems)).in_language(
            lang
        )

    def __repr__(self) -> str:
        player = f" of {self.player!r}" if self.player else ""
        return f"<Entry{player}: {self.deck or 'unreadable'}>"


def lines_of(
    statements: Sequence[Statement], faults: Iterable[Fault], deck: Deck | None
) -> Iterator[Line]:
    """What each line was taken as. A deck that was not read from a list gets a line a card."""
    for card, copies in deck.copies().items() if deck and not statements else ():
        kind = LineKind.CHARACTER if isinstance(card, Character) else LineKind.CARD
        yield Line(None, f"{copies} {card.id} {card.name}", kind, FrozenMap({card: copies}))
    faulty = {fault.line for fault in faults}
    written = (item for item in statements if not isinstance(item, EntryStart))
    for line, group in groupby(written, key=lambda item: item.line):
        kinds, cards = set(), Counter[Card]()
        for item in group:
            kinds.add(LineKind.ERROR if line in faulty else _kind_of(item))
            named = item.mention if isinstance(item, Spare) else item
            if isinstance(named, Mention) and len(named.found) == 1 and line not in faulty:
                cards[named.found[0]] += named.copies
        if line.text.strip():
            kind = next(kind for kind in LineKind if kind in kinds)
            yield Line(line.number, line.text.strip(), kind, FrozenMap(cards))


def _kind_of(item: Statement) -> LineKind:
    if isinstance(item, Spare):
        return LineKind.SPARE
    if isinstance(item, Mention):
        return LineKind.CHARACTER if item.is_character else LineKind.CARD
    if isinstance(item, Label):
        return LineKind.PLAYER if item.is_player else LineKind.TITLE
    return LineKind.HEADING if isinstance(item, Heading) else LineKind.PROSE
