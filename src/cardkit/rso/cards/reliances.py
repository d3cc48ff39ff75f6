"""What a card's whole benefit rests on. Unlike its needs, this never restricts play."""

from collections.abc import Iterable

import attrs

from cardkit.core.arguments import as_member, as_strings, check_fields
from cardkit.rso.kinds import Kind, SpellType, SupportType


def _kinds(words: str | Iterable[str]) -> tuple[Kind, ...]:
    return tuple(as_member(word, Kind, "kinds") for word in as_strings(words))


def _spell_types(words: str | Iterable[str]) -> tuple[SpellType, ...]:
    return tuple(as_member(word, SpellType, "spell_types") for word in as_strings(words))


def _support_types(words: str | Iterable[str]) -> tuple[SupportType, ...]:
    return tuple(as_member(word, SupportType, "support_types") for word in as_strings(words))


@attrs.frozen(kw_only=True, cache_hash=True)
class CardFilter:
    """Another card of the deck that passes every test given. A list means any of."""

    ids: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The id of a character card means her as the leader."""
    kinds: tuple[Kind, ...] = attrs.field(default=(), converter=_kinds)
    tags: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    requires: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    of_leader: bool = False
    """It requires the leader's character."""
    team: bool = False
    """It requires two characters or more."""
    spell_types: tuple[SpellType, ...] = attrs.field(default=(), converter=_spell_types)
    support_types: tuple[SupportType, ...] = attrs.field(default=(), converter=_support_types)
    min_level: int = 0
    max_level: int | None = None

    def __attrs_post_init__(self) -> None:
        check_fields(self)


@attrs.frozen(kw_only=True, cache_hash=True)
class Reliance:
    """One way for a card to be of use. It takes all that is given."""

    leaders: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The leader is one of these characters, or has one of these ids."""
    designations: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The leader has one of these."""
    leader_levels: tuple[int, ...] = ()
    """The leader has one of these levels."""
    teammate_levels: tuple[int, ...] = ()
    """Another character of the lineup has one of these levels."""
    cards: tuple[CardFilter, ...] = ()
    """The deck holds a card for each of these."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
