"""The format of an event, as data."""

from collections.abc import Iterable, Sequence
from functools import cache

import attrs
import cattrs

from cardkit.core.arguments import (
    as_member,
    as_tuple,
    check_fields,
    unexpected,
)
from cardkit.core.errors import SUGGESTION_LIMIT, FieldError, check_range
from cardkit.core.frozen import FrozenMap
from cardkit.core.io.converter import FaultsError, KeyPath, expect, make_converter
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document, dumps
from cardkit.core.messages import deferred, msg, one_of, term
from cardkit.core.names import fold
from cardkit.core.report import Severity
from cardkit.core.text import Lang, Text, quoted, translate
from cardkit.rso.cards.card import Card, CardLike, Character
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.pool import Pool, name_of, or_standard, standard_pool
from cardkit.rso.decks.deck import as_lineup
from cardkit.rso.decks.lineup_parser import LineupLike
from cardkit.rso.decks.rule_subjects import (
    Verbatim,
    as_banned,
    as_character,
    as_limited,
    as_one_card,
    is_absent_id,
    printed_subject,
    subject,
)

VERSION = 1

_OWN_NAMES = {
    "Standard": term("ruleset", "Standard"),
    "Casual": term("ruleset", "Casual"),
    "Custom": term("ruleset", "Custom"),
}


@attrs.frozen
class LineupRule:
    """A condition on one character: `LineupRule("Alice", leads=True, min_level=2)`."""

    character: str = attrs.field(converter=as_character)
    """Give any name or card of hers. It is kept as `Deck.levels` spells her."""
    leads: bool | None = None
    """Whether she must lead or must not. By default either will do."""
    min_level: int = 0
    max_level: int | None = None
    card: str | None = attrs.field(default=None, converter=as_one_card)
    """The id of one of her cards, such as one Prismriver sister. Then only that card counts."""

    @property
    def least_level(self) -> int:
        """The level that she needs, given that a leader has 1 or more."""
        return max(self.min_level, 1) if self.leads else self.min_level

    def covers(self, card: CardLike) -> bool:
        """Whether the rule is about this character card."""
        card = card if isinstance(card, Character) else standard_pool().character(card)
        return card.character == self.character and self.card in (None, card.id)

    def unmet(self, characters: LineupLike) -> list[Text]:
        """What the rule asks of its character and a lineup does not give."""
        cards = as_lineup(characters)
        level = sum(map(self.covers, cards))
        leads = bool(cards) and self.covers(cards[0])
        who = name_of(self.card or self.character)
        unmet: list[Text] = []
        if self.leads and not leads:
            unmet.append(msg("{who} to lead", who=who))
        if self.leads is False and leads:
            unmet.append(msg("{who} not to lead", who=who))
        if level < self.min_level:
            unmet.append(msg("{who} at level {level} or more", who=who, level=self.min_level))
        if self.max_level is not None and level > self.max_level:
            unmet.append(msg("{who} at level {level} or less", who=who, level=self.max_level))
        return unmet

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        if not isinstance(self.character, Verbatim):
            character, card = printed_subject(self.character, self.card)
            object.__setattr__(self, "character", character)
            object.__setattr__(self, "card", card)
        if self.min_level < 0:
            raise FieldError("min_level", msg("use 0 or more"))
        if self.max_level is not None and self.max_level < self.least_level:
            raise FieldError("max_level", msg("no lineup could meet it"))
        if self.leads is None and not self.min_level and self.max_level is None:
            raise FieldError(
                "character", msg("the rule asks nothing; add leads, min_level or max_level")
            )


def _as_severity(word: Severity | str) -> Severity:
    return as_member(word, Severity, "unmet_levels")


def _as_lineup_rules(rules: LineupRule | Iterable[LineupRule]) -> tuple[LineupRule, ...]:
    return as_tuple(rules)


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
    banned: tuple[str, ...] = attrs.field(default=(), converter=as_banned)
    """The ids of the cards that are not allowed. Give cards, names or ids."""
    limited: FrozenMap[str, int] = attrs.field(default=FrozenMap(), converter=as_limited)
    """The most copies of some cards, by id. Give cards, names or ids."""
    lineup: tuple[LineupRule, ...] = attrs.field(default=(), converter=_as_lineup_rules)

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        for field in ("characters", "deck_size", "max_copies", "last_set"):
            if (number := getattr(self, field)) is not None:
                check_range(field, number, 1, 999)
        if any(copies < 0 for copies in self.limited.values()):
            raise FieldError("limited", msg("a limit is 0 or more"))

    @property
    def quoted_name(self) -> Text:
        """The name as a message quotes it."""
        return deferred(_quoted_name, self.name)

    @property
    def wording(self) -> Text:
        """The name to show. Those that cardkit gives are translated."""
        return _OWN_NAMES.get(self.name, self.name)

    @property
    def restricts_cards(self) -> bool:
        """Whether any card is banned, limited or outside the format."""
        return bool(self.last_set or self.banned or self.limited)

    def has_set(self, card: CardLike) -> bool:
        """Whether the card's set is in the format."""
        card = _as_card(card)
        return self.last_set is None or 1 <= card.set <= self.last_set

    def limit(self, card: CardLike) -> int | None:
        """The format's own limit on this card, which is 0 for a ban, or `None` if it has none."""
        card = _as_card(card)
        if card.id in self.banned or not self.has_set(card):
            return 0
        return self.limited.get(card.id)

    def most_copies(self, card: CardLike) -> int:
        """The most copies of a card that a deck may hold."""
        card = _as_card(card)
        most = self.characters if isinstance(card, Character) else self.max_copies
        limit = self.limit(card)
        return most if limit is None else min(most, limit)


def _quoted_name(name: str, lang: Lang) -> str:
    return quoted(translate(_OWN_NAMES.get(name, name), lang))


def _as_card(card: CardLike) -> Card:
    return card if isinstance(card, Card) else standard_pool()[card]


STANDARD = Ruleset(name="Standard")
"""The printed numbers, and every card must be playable by the lineup."""

CASUAL = Ruleset(name="Casual", unmet_levels=Severity.WARNING)
"""The rules as printed: a card that the lineup cannot play is only a warning."""

BUILT_IN = FrozenMap({"standard": STANDARD, "casual": CASUAL})

RulesLike = Ruleset | str
"""A ruleset, or `"standard"` or `"casual"`."""


def as_rules(rules: RulesLike) -> Ruleset:
    """The ruleset that a caller gave or named."""
    if isinstance(rules, Ruleset):
        return rules
    if isinstance(rules, str) and fold(rules) in BUILT_IN:
        return BUILT_IN[fold(rules)]
    raise unexpected(rules, "rules", one_of(["rso.Ruleset", *map(quoted, BUILT_IN)]))


@cache
def _converter() -> cattrs.Converter:
    converter = make_converter()
    converter.register_structure_hook(str, lambda text, _: Verbatim(expect(text, str)))
    return converter


def stored_ruleset(table: object) -> Ruleset:
    """A ruleset from data that holds its cards by id, which may be fan-made. None is looked up."""
    return _converter().structure(table, Ruleset)


def load_ruleset(path: StrPath, *, pool: Pool | None = None) -> Ruleset:
    """Read an organiser's TOML file. Cards and characters in it go by any name or id."""
    return _read(Document.load(path), or_standard(pool))


def parse_ruleset(data: str | bytes, *, pool: Pool | None = None) -> Ruleset:
    """Read a ruleset from the text of its file."""
    return _read(Document.of(data), or_standard(pool))


def format_ruleset(rules: RulesLike) -> str:
    """A ruleset as the text of its file, with its cards by id."""

    def is_set(_: object, value: object) -> bool:
        return value not in (None, (), {})

    return dumps(attrs.asdict(as_rules(rules), filter=is_set), version=VERSION)


def _read(document: Document, pool: Pool) -> Ruleset:
    rules = document.structure(Ruleset, _converter(), version=VERSION)
    try:
        return with_names_resolved(rules, pool)
    except FaultsError as error:
        raise document.error(error.faults) from None


def with_names_resolved(rules: Ruleset, known: Pool, *, keep_absent_ids: bool = False) -> Ruleset:
    """A ruleset as it was written, with ids in place of its names. Raises `FaultsError`."""
    faults: list[tuple[KeyPath, Text]] = []

    def resolve(name: str, *path: str | int) -> tuple[Card, ...]:
        """All the cards of a group, or else the one card."""
        try:
            one = known.character if path[0] == "lineup" else known.resolve
            return known.names.group(name) or (one(name),)
        except CardNameError as error:
            faults.append((path, error.wording))
            if len(faults) >= SUGGESTION_LIMIT:
                raise FaultsError(faults) from None
            return ()

    def ids(name: str, *path: str | int) -> list[Verbatim]:
        if keep_absent_ids and is_absent_id(name, known):
            return [Verbatim(name)]
        return [Verbatim(card.id) for card in resolve(name, *path)]

    banned = [id for at, name in enumerate(rules.banned) for id in ids(name, "banned", at)]
    limited: dict[str, int] = {}
    for name, copies in rules.limited.items():
        for id in ids(name, "limited", name):
            if limited.setdefault(id, copies) != copies:
                faults.append((("limited", name), msg("this card already has another limit")))
    lineup = [
        _resolved(rule, cards, known)
        for at, rule in enumerate(rules.lineup)
        if (cards := resolve(rule.card or rule.character, "lineup", at, "character"))
    ]
    if faults:
        raise FaultsError(faults)
    return attrs.evolve(rules, banned=banned, limited=limited, lineup=lineup)


def _resolved(rule: LineupRule, cards: Sequence[Card], pool: Pool) -> LineupRule:
    """The rule with its name resolved, to all of a character's cards or to one of them."""
    character, card = subject(cards, pool)
    return attrs.evolve(rule, character=Verbatim(character), card=card and Verbatim(card))
