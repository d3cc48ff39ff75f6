"""The format of an event, as data."""

from collections.abc import Sequence
from functools import cache

import attrs

from cardkit.core.errors import SUGGESTION_LIMIT, FieldError, check_range
from cardkit.core.frozen import FrozenMap, freeze
from cardkit.core.io.converter import KeyPath, make_converter, member
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document
from cardkit.core.report import Severity
from cardkit.rso.cards.card import Card, Character, as_strings
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.pool import Pool, or_standard

VERSION = 1

_converter = cache(make_converter)


@attrs.frozen
class LineupRule:
    """A condition on one character: `LineupRule("alice", leads=True, min_level=2)`."""

    character: str
    """The character as `Deck.levels` spells her."""
    leads: bool | None = None
    """Whether she must lead or must not. By default either will do."""
    min_level: int = 0
    max_level: int | None = None
    card: str | None = None
    """The id of one of her cards, such as one Prismriver sister. Then only that card counts."""

    @property
    def least_level(self) -> int:
        """The level that she needs, given that a leader has 1 or more."""
        return max(self.min_level, 1) if self.leads else self.min_level

    def covers(self, card: Character) -> bool:
        """Whether the rule is about this character card."""
        return card.character == self.character and self.card in (None, card.id)

    def unmet(self, characters: Sequence[Character]) -> list[str]:
        """What the rule asks of its character and a lineup does not give."""
        level = sum(map(self.covers, characters))
        leads = bool(characters) and self.covers(characters[0])
        unmet = []
        if self.leads not in (None, leads):
            unmet.append("to lead" if self.leads else "not to lead")
        if level < self.min_level:
            unmet.append(f"at level {self.min_level} or more")
        if self.max_level is not None and level > self.max_level:
            unmet.append(f"at level {self.max_level} or less")
        return unmet

    def __attrs_post_init__(self) -> None:
        if self.min_level < 0:
            raise FieldError("min_level", "use 0 or more")
        if self.max_level is not None and self.max_level < self.least_level:
            raise FieldError("max_level", "no lineup could meet it")
        if self.leads is None and not self.min_level and self.max_level is None:
            raise FieldError(
                "character", "the rule asks nothing; add leads, min_level or max_level"
            )


def _as_severity(word: Severity | str) -> Severity:
    return member(word, Severity)


@attrs.frozen(kw_only=True)
class Ruleset:
    """What a legal deck is. The defaults are `STANDARD`."""

    name: str = "Custom"
    characters: int = 4
    """The number of character cards."""
    deck_size: int = 40
    max_copies: int = 3
    unmet_levels: Severity = attrs.field(default=Severity.ERROR, converter=_as_severity)
    """The severity of holding a card that the lineup cannot play."""
    last_set: int | None = None
    """Only sets 1 to this one are in the format."""
    banned: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The ids of the cards that are not allowed. A file may use names."""
    limited: FrozenMap[str, int] = attrs.field(default=FrozenMap(), converter=freeze)
    """The most copies of some cards, by id. A file may use names."""
    lineup: tuple[LineupRule, ...] = attrs.field(default=(), converter=tuple[LineupRule, ...])

    def __attrs_post_init__(self) -> None:
        for field in ("characters", "deck_size", "max_copies", "last_set"):
            if (number := getattr(self, field)) is not None:
                check_range(field, number, 1, 999)
        if any(copies < 0 for copies in self.limited.values()):
            raise FieldError("limited", "a limit is 0 or more")

    @property
    def restricts_cards(self) -> bool:
        """Whether any card is banned, limited or outside the format."""
        return bool(self.last_set or self.banned or self.limited)

    def has_set(self, card: Card) -> bool:
        """Whether the card's set is in the format."""
        return self.last_set is None or 1 <= card.set <= self.last_set

    def limit(self, card: Card) -> int | None:
        """The format's own limit on this card, which is 0 for a ban, or `None` if it has none."""
        if card.id in self.banned or not self.has_set(card):
            return 0
        return self.limited.get(card.id)

    def most_copies(self, card: Card) -> int:
        """The most copies of a card that a deck may hold."""
        most = self.characters if isinstance(card, Character) else self.max_copies
        limit = self.limit(card)
        return most if limit is None else min(most, limit)


STANDARD = Ruleset(name="Standard")
"""The printed numbers, and every card must be playable by the lineup."""

CASUAL = Ruleset(name="Casual", unmet_levels=Severity.WARNING)
"""The rules as printed: a card that the lineup cannot play is only a warning."""


def load_ruleset(path: StrPath, *, pool: Pool | None = None) -> Ruleset:
    """Read an organiser's TOML file. Cards and characters in it go by any name or id."""
    document = Document.load(path)
    rules = document.structure(Ruleset, _converter(), version=VERSION)
    known = or_standard(pool)
    faults: list[tuple[KeyPath, str]] = []

    def resolve(name: str, *path: str | int) -> tuple[Card, ...]:
        """All the cards of a group, or else the one card."""
        try:
            one = known.character if path[0] == "lineup" else known.resolve
            return known.names.group(name) or (one(name),)
        except CardNameError as error:
            faults.append((path, str(error)))
            if len(faults) >= SUGGESTION_LIMIT:
                raise document.error(faults) from None
            return ()

    banned = [c.id for at, name in enumerate(rules.banned) for c in resolve(name, "banned", at)]
    limited: dict[str, int] = {}
    for name, copies in rules.limited.items():
        for card in resolve(name, "limited", name):
            if limited.setdefault(card.id, copies) != copies:
                faults.append((("limited", name), "this card already has another limit"))
    lineup = [
        _resolved(rule, cards, known)
        for at, rule in enumerate(rules.lineup)
        if (cards := resolve(rule.card or rule.character, "lineup", at, "character"))
    ]
    if faults:
        raise document.error(faults)
    return attrs.evolve(rules, banned=banned, limited=limited, lineup=lineup)


def _resolved(rule: LineupRule, cards: Sequence[Card], pool: Pool) -> LineupRule:
    """The rule with its name resolved, to all of a character's cards or to one of them."""
    first = pool.character(cards[0])
    is_all = len(cards) == sum(card.character == first.character for card in pool.characters)
    return attrs.evolve(rule, character=first.character, card=None if is_all else first.id)
