"""The nouns of an ability: which cards, how many, on what condition, and what sets it off.

In TOML, the key of a class's first field says which class a table is. That key is its verb.
"""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

import attrs

from cardkit.core.errors import FieldError
from cardkit.core.messages import Message, msg
from cardkit.rso import words
from cardkit.rso.kinds import Kind, SpellType, SupportType


class Ref(StrEnum):
    """The cards that need no description. A player and their leader are one."""

    THIS = "this"
    HOST = "host"
    """The spell or leader that this support is on."""
    YOU = "you"
    OPPONENT = "opponent"
    YOUR_SPELL = "your-battling-spell"
    THEIR_SPELL = "their-battling-spell"
    IT = "it"
    """What the ability last chose or moved; at first, the card that set a trigger off."""
    SEEN = "seen"
    """What it last looked at."""
    EACH = "each"
    """The card that is being tested or changed."""
    PAID = "paid"
    """The cards that its cost took from the deck."""


class Whose(StrEnum):
    """A player, as the ability's own player sees it."""

    YOU = "you"
    OPPONENT = "opponent"
    EITHER = "either"


class Zone(StrEnum):
    """Where cards are."""

    PLAY = "play"
    HAND = "hand"
    DECK = "deck"
    DISCARD = "discard"
    LINEUP = "lineup"
    PLAYED = "played"
    """Out of the hand, and not yet resolved or placed."""
    ANYWHERE = "anywhere"


class KindFilter(StrEnum):
    """The kinds of card, with the leader in play as one."""

    LEADER = "leader"
    SPELL = "spell"
    SUPPORT = "support"
    EVENT = "event"

    @property
    def wording(self) -> Message:
        """Its word, in no language yet."""
        return (SupportType.LEADER if self is KindFilter.LEADER else Kind(self)).wording


class Status(StrEnum):
    """How a spell stands."""

    ACTIVE = "active"
    RESERVE = "reserve"
    BATTLING = "battling"


class Keyword(StrEnum):
    """The six basic abilities."""

    PROTECTION = "protection"
    PENETRATION = "penetration"
    FAITH = "faith"
    UNFOCUSED = "unfocused"
    FOCUSED = "focused"
    GUIDED = "guided"

    @property
    def wording(self) -> Message:
        """Its name, in no language yet."""
        return words.KEYWORDS[self]


Attribute = Literal[
    "av", "iv", "hv", "ev", "bv", "level",
    "protection", "penetration", "faith", "unfocused", "focused", "guided",
]  # fmt: skip
"""A number of a card that effects can add to. A basic ability with no value counts as 1."""

KEYWORDS: tuple[Attribute, ...] = (
    "protection", "penetration", "faith", "unfocused", "focused", "guided",
)  # fmt: skip
"""The attributes that are basic abilities."""


class Source(StrEnum):
    """What an effect comes from. Every ability of a card in play is a special."""

    SPELL = "spell"
    EVENT = "event"
    SPECIAL = "special"


class Span(StrEnum):
    """The present phase or turn."""

    PHASE = "phase"
    TURN = "turn"


class Turn(StrEnum):
    """A player's part in the turn."""

    ATTACK = "attack"
    INTERCEPT = "intercept"


class Measure(StrEnum):
    """A number that a card or a player has."""

    AV = "av"
    IV = "iv"
    HV = "hv"
    EV = "ev"
    HP = "hp"
    SP = "sp"
    COST = "cost"
    LEVEL = "level"
    """Of a character, or the sum of a card's required levels."""
    CHARACTERS = "characters"
    """How many characters a card requires."""
    UNFOCUSED = "unfocused"


class Occasion(StrEnum):
    """Something that happens to a card, or to the turn."""

    PHASE_START = "phase-start"
    PHASE_END = "phase-end"
    PLACED = "placed"
    ACTIVATED = "activated"
    LEFT = "left-play"
    DISCARDED = "discarded"
    USED = "used"
    TARGETED = "targeted"
    BATTLED = "battled"
    HIT = "hit"
    MISSED = "missed"
    DAMAGED = "damaged"
    SPARED = "spared"
    """An effect prevented the damage of a spell that hit a leader."""
    FETCHED = "fetched"
    """An effect took cards from a player's deck or discard pile into their hand."""


@attrs.frozen(cache_hash=True)
class Range:
    """Bounds on a number."""

    at_least: Amount | None = None
    at_most: Amount | None = None
    exactly: Amount | None = None


@attrs.frozen(cache_hash=True)
class When:
    """What happens. Each further field narrows it."""

    event: Occasion
    of: Selector | None = None
    """The card that it happens to."""
    by: Whose | None = None
    through: tuple[Source, ...] = ()
    using: Selector | None = None
    """The card that causes it."""
    origin: Zone | None = None
    """Where the card came from; or the zone that was targeted."""
    to: tuple[Zone, ...] = ()


@attrs.frozen(cache_hash=True)
class Cards:
    """All the cards that pass every test given, or a choice of them. A list means any of."""

    among: str | None = None
    """A `Ref`, or a name from `Pick`. With a `zone`, it follows the card there."""
    zone: tuple[Zone, ...] = ()
    """By default, in play."""
    whose: Whose | None = None
    """By default either player's in play, and yours elsewhere. A scene is its placer's only when
    scenes alone are asked for."""
    owner: Whose | None = None
    kind: tuple[KindFilter, ...] = ()
    status: Status | None = None
    spell_type: tuple[SpellType, ...] = ()
    support_type: tuple[SupportType, ...] = ()
    id: tuple[str, ...] = ()
    named_like: Selector | None = None
    requires: tuple[str, ...] = ()
    """Characters."""
    requires_like: Selector | None = None
    """It requires one of these characters, or a character whom these cards require."""
    character: tuple[str, ...] = ()
    """It is this character, or her card of this id."""
    designation: tuple[str, ...] = ()
    designation_like: Selector | None = None
    tag: tuple[str, ...] = ()
    tagged: bool = False
    """Whether it must have a tag, of any name."""
    keyword: tuple[Keyword, ...] = ()
    level: Range | None = None
    cost: Range | None = None
    playable_by: Whose | None = None
    timely: bool = False
    """It is an event of the present phase."""
    on: Selector | None = None
    carrying: Cards | None = None
    did: When | None = None
    within: Span = Span.PHASE
    where: Condition | None = None
    either: tuple[Selector, ...] = ()
    unless: Selector | None = None

    top: Amount | None = None
    bottom: Amount | None = None
    choose: Amount | None = None
    up_to: Amount | None = None
    """With this, `choose` is the least."""
    chooser: Whose = Whose.YOU
    at_random: bool = False
    different: bool = False
    """No two of one name."""

    def __attrs_post_init__(self) -> None:
        if self.choose is None and (self.up_to is not None or self.at_random):
            raise FieldError("choose", msg("missing"))
        if (self.top, self.bottom) != (None, None) and self.zone != (Zone.DECK,):
            raise FieldError("zone", msg('only zone = "deck" has a top and a bottom'))
        if self.chooser is Whose.EITHER:
            raise FieldError("chooser", msg("one player chooses"))


@attrs.frozen(cache_hash=True)
class Count:
    """How many cards. In the lineup, how many different characters."""

    count: Selector


@attrs.frozen(cache_hash=True)
class Stat:
    """A number of some cards, added up."""

    stat: Measure
    of: Selector
    printed: bool = False


@attrs.frozen(cache_hash=True)
class Level:
    """Your level in a character."""

    level: str


@attrs.frozen(cache_hash=True)
class Times:
    """How often something has happened."""

    times: When
    within: Span = Span.PHASE


@attrs.frozen(cache_hash=True)
class Sum:
    """Add, subtract, divide rounding down, then keep within bounds."""

    add: tuple[Amount, ...]
    subtract: tuple[Amount, ...] = ()
    divide: int = 1
    at_least: Amount | None = None
    at_most: Amount | None = None

    def __attrs_post_init__(self) -> None:
        if self.divide < 1:
            raise FieldError("divide", msg("use 1 or more"))


@attrs.frozen(cache_hash=True)
class Negative:
    """An amount with the other sign."""

    minus: Amount


@attrs.frozen(cache_hash=True)
class Compare:
    """An amount lies within bounds."""

    value: Amount
    at_least: Amount | None = None
    at_most: Amount | None = None
    exactly: Amount | None = None


@attrs.frozen(cache_hash=True)
class Exists:
    """There is such a card."""

    there_is: Selector


@attrs.frozen(cache_hash=True)
class Not:
    """A condition fails."""

    is_false: Condition


@attrs.frozen(cache_hash=True)
class AllOf:
    """Every condition holds."""

    all_of: tuple[Condition, ...]


@attrs.frozen(cache_hash=True)
class AnyOf:
    """Some condition holds."""

    any_of: tuple[Condition, ...]


@attrs.frozen(cache_hash=True)
class During:
    """It is your turn to attack, or to intercept."""

    turn: Turn


@attrs.frozen(cache_hash=True)
class NeedsMet:
    """Whether the `needs` recorded on this card hold."""

    needs_met: bool


class Variable(StrEnum):
    """The number that the player chose."""

    X = "x"


Selector = str | Cards
Amount = int | Variable | Count | Stat | Level | Times | Sum | Negative
Condition = Compare | Exists | Not | AllOf | AnyOf | During | NeedsMet


def is_negative(amount: Amount) -> bool:
    """Whether an amount is written with a minus sign."""
    return isinstance(amount, Negative) or (isinstance(amount, int) and amount < 0)
