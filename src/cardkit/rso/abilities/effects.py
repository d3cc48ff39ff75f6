"""The verbs of an ability: what it does once, and what holds for a while."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, TypeVar

import attrs

from cardkit.core.errors import FieldError
from cardkit.core.messages import msg
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Condition,
    Keyword,
    Selector,
    Source,
    Span,
    When,
    Whose,
    Zone,
)
from cardkit.rso.kinds import SpellType

A = TypeVar("A", bound="Aimed")


class Place(StrEnum):
    """Where a card can be moved. Out of play, it goes to its owner's zone."""

    HAND = "hand"
    DISCARD = "discard"
    TOP = "top"
    BOTTOM = "bottom"
    DECK = "deck"
    """Shuffled in."""
    RESERVE = "reserve"
    ACTIVE = "active"
    PLAY = "play"
    """For a support: on a host that can take it, or as the scene."""


class Act(StrEnum):
    """Something that can be forbidden or taxed."""

    BATTLE = "battle"
    ACTIVATE = "activate"
    RESERVE = "reserve"
    USE = "use"
    PLACE = "place"
    CARRY = "carry"
    TARGET = "target"
    HEAL = "heal"
    GAIN_SP = "gain-sp"
    LOSE_SP = "lose-sp"


class Power(StrEnum):
    """What can be switched off besides a keyword."""

    DODGE = "dodge"
    SPECIALS = "specials"


class Permission(StrEnum):
    """An exception to a rule."""

    IGNORE_REQUIREMENTS = "ignore-requirements"
    CARRY_ANY_NUMBER = "carry-any-number"
    PLACE_IN_WINDOW = "place-in-window"
    DODGE_FREE = "dodge-free"
    FIXED_DAMAGE = "fixed-damage"


class Quota(StrEnum):
    """A number of the rules that a card can change."""

    HAND = "hand"
    SPELLS_PLACED = "spells-placed"
    HEALING = "healing"


class Moment(StrEnum):
    """A later point of this turn."""

    PHASE_END = "phase-end"
    BATTLE_START = "battle-start"
    BATTLE_END = "battle-end"
    PREPARATION_START = "preparation-start"
    PREPARATION_END = "preparation-end"
    TURN_END = "turn-end"


class TurnChange(StrEnum):
    """A change to the phases of the turn."""

    END_TURN = "end-turn"
    END_PHASE = "end-phase"
    EXTRA_BATTLE = "extra-battle"
    SKIP_BATTLE = "skip-battle"


@attrs.frozen(cache_hash=True)
class Cost:
    """What is paid, all or nothing."""

    sp: Amount = 0
    hp: Amount = 0
    hand: Amount = 0
    deck: Amount = 0
    cards: Move | None = None
    """Cards of your own to give up."""


@attrs.frozen(cache_hash=True, kw_only=True)
class Aimed:
    """An effect on cards. They are its targets, unless it says otherwise or is a scene's."""

    untargeted: bool = False

    @property
    def subject(self) -> Selector:
        """The cards that it acts on: its verb's value, unless a kind says otherwise."""
        kind: Any = type(self)
        selector: Selector = getattr(self, verb_of(kind))
        return selector


def with_subject(effect: A, cards: Selector) -> A:
    """The same effect on other cards. It does not suit a draw or a shuffle."""
    changes: Any = {"to" if isinstance(effect, OnLeader) else verb_of(type(effect)): cards}
    return attrs.evolve(effect, **changes)


def verb_of(kind: Any) -> str:
    """The key that says which class a table is: the name of the class's first own field."""
    return str(next(field.name for field in attrs.fields(kind) if not field.inherited))


@attrs.frozen(cache_hash=True, kw_only=True)
class Lasting(Aimed):
    """A rule that holds while its passive works, or else `until` the phase or the turn ends."""

    until: Span = Span.PHASE


@attrs.frozen(cache_hash=True)
class Boost(Lasting):
    """Add to numbers and basic abilities."""

    boost: Selector
    av: Amount = 0
    iv: Amount = 0
    hv: Amount = 0
    ev: Amount = 0
    bv: Amount = 0
    level: Amount = 0
    protection: Amount = 0
    penetration: bool = False
    faith: Amount = 0
    unfocused: Amount = 0
    focused: Amount = 0
    guided: bool = False


@attrs.frozen(cache_hash=True)
class Treat(Lasting):
    """Change what a card counts as."""

    treat: Selector
    spell_type: SpellType | None = None
    level: int | None = None
    tag: str | None = None
    carrying: Cards | None = None
    """As if it had a support, with a `tag` if one is given."""
    named_like: Selector | None = None
    designations_of: Selector | None = None
    one_designation_of: Selector | None = None
    designation: str | None = None


@attrs.frozen(cache_hash=True)
class Negate(Lasting):
    """Switch abilities off. A card still has a negated keyword."""

    negate: Selector
    abilities: tuple[Keyword | Power, ...]


@attrs.frozen(cache_hash=True)
class Lock(Lasting):
    """Keep AV, IV, HV and EV at their printed values."""

    lock: Selector


@attrs.frozen(cache_hash=True, kw_only=True)
class Against(Lasting):
    """A rule that may be only about one player's doing, some sources or some cards."""

    by: Whose | None = None
    through: tuple[Source, ...] = ()
    using: Selector | None = None


@attrs.frozen(cache_hash=True)
class Forbid(Against):
    """Bar an act. With `to = "target"` and `zones`, it shields those zones of a player."""

    forbid: Selector
    to: Act
    zones: tuple[Zone, ...] = ()
    from_cost: int = 0
    """A shield may stop only events and specials that cost this much SP or more."""


@attrs.frozen(cache_hash=True)
class Tax(Against):
    """Add a cost to an act."""

    tax: Selector
    to: Act
    cost: Cost

    def __attrs_post_init__(self) -> None:
        if self.to not in (Act.BATTLE, Act.ACTIVATE, Act.USE, Act.PLACE, Act.TARGET):
            raise FieldError("to", msg("only battle, activate, use, place and target have costs"))


@attrs.frozen(cache_hash=True)
class Alter(Against):
    """Change the damage that a leader takes."""

    damage_to: Selector
    plus: int = 0
    halve: bool = False
    prevent: int | None = None
    """Damage of this much or more is not taken."""


@attrs.frozen(cache_hash=True)
class Allow(Against):
    """Make an exception."""

    allow: Selector
    to: Permission


@attrs.frozen(cache_hash=True)
class Force(Lasting):
    """The spell must battle if it can."""

    force: Selector


@attrs.frozen(cache_hash=True)
class Raise(Lasting):
    """Add to a number of the rules, for a player."""

    raise_for: Selector
    quota: Quota
    plus: int


@attrs.frozen(cache_hash=True)
class Move(Aimed):
    """Move cards. A deck that is searched is shuffled before they arrive."""

    move: Selector
    to: Place
    side: Whose | None = None
    """Whose field. By default a spell goes to yours, and a support to either."""
    onto: Selector | None = None
    reveal: bool = False
    in_any_order: bool = False


@attrs.frozen(cache_hash=True)
class Activate(Aimed):
    """Make spells in reserve active, at no cost."""

    activate: Selector


@attrs.frozen(cache_hash=True)
class Reserve(Aimed):
    """Send active spells to reserve."""

    reserve: Selector


@attrs.frozen(cache_hash=True)
class Look(Aimed):
    """See hidden cards, or show them to both players."""

    look: Selector
    reveal: bool = False


@attrs.frozen(cache_hash=True)
class Pick(Aimed):
    """Choose cards for the effects that follow, which call them `it` or by the `name`."""

    pick: Selector
    name: str | None = None
    reveal: bool = False


def _deck(whose: Whose, top: Amount | None) -> Cards:
    return Cards(zone=(Zone.DECK,), whose=whose, top=top)


@attrs.frozen(cache_hash=True)
class Draw(Aimed):
    """A player draws."""

    draw: Amount
    player: Whose = Whose.YOU
    reveal: bool = False

    @property
    def subject(self) -> Selector:
        return _deck(self.player, self.draw)


@attrs.frozen(cache_hash=True)
class Shuffle(Aimed):
    """Shuffle a player's deck."""

    shuffle: Whose

    @property
    def subject(self) -> Selector:
        return _deck(self.shuffle, None)


@attrs.frozen(cache_hash=True, kw_only=True)
class OnLeader(Aimed):
    """An effect on a leader."""

    to: Selector

    @property
    def subject(self) -> Selector:
        return self.to


@attrs.frozen(cache_hash=True)
class Damage(OnLeader):
    """Direct damage, which EV, Protection and Faith do not stop."""

    damage: Amount


@attrs.frozen(cache_hash=True)
class Heal(OnLeader):
    """Recover HP, up to the printed value."""

    heal: Amount


@attrs.frozen(cache_hash=True)
class SetHp(OnLeader):
    """Neither damage nor healing."""

    set_hp: Amount


@attrs.frozen(cache_hash=True)
class GainSp:
    """A player gains SP, or loses it down to 0."""

    sp: Amount
    player: Whose = Whose.YOU


@attrs.frozen(cache_hash=True)
class Lead(Aimed):
    """A character of your lineup becomes the leader."""

    lead: Selector


@attrs.frozen(cache_hash=True)
class Use(Aimed):
    """Use an event from where it lies, without its costs."""

    use: Selector


@attrs.frozen(cache_hash=True)
class Substitute(Aimed):
    """A spell takes the place of your battling spell."""

    battle_with: Selector


@attrs.frozen(cache_hash=True)
class ChangeTurn:
    """End the turn or the phase, or add or skip a Battle Phase."""

    course: TurnChange


@attrs.frozen(cache_hash=True)
class If:
    """Effects on a condition."""

    only_if: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@attrs.frozen(cache_hash=True)
class Option:
    """One of the effects to choose from."""

    do: tuple[Effect, ...]


@attrs.frozen(cache_hash=True)
class Modes:
    """Choose among effects."""

    options: tuple[Option, ...]
    choose: int = 1

    def __attrs_post_init__(self) -> None:
        if not 1 <= self.choose <= len(self.options):
            raise FieldError("choose", msg("use from 1 to the number of options"))


@attrs.frozen(cache_hash=True)
class Later:
    """Effects that wait, and outlive their source. If the moment never comes, they lapse."""

    at: Moment
    do: tuple[Effect, ...]


@attrs.frozen(cache_hash=True)
class Whenever:
    """A trigger that lasts for the turn, or the phase."""

    whenever: When
    do: tuple[Effect, ...]
    only_if: Condition | None = None
    until: Span = Span.TURN


Rule = Boost | Treat | Negate | Lock | Forbid | Tax | Alter | Allow | Force | Raise
OneOff = (Move | Activate | Reserve | Look | Pick | Draw | Shuffle) | (
    Damage | Heal | SetHp | Lead | Use | Substitute
)
AimedEffect = Rule | OneOff
Effect = AimedEffect | GainSp | ChangeTurn | If | Modes | Later | Whenever
