"""All that one card does."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import get_type_hints

import attrs

from cardkit.core.io.converter import KeyPath
from cardkit.rso.abilities.effects import Act, Cost, Effect, Rule
from cardkit.rso.abilities.terms import Amount, Condition, Range, Selector, Turn, When
from cardkit.rso.kinds import Phase

FREE = Cost()


@attrs.frozen(cache_hash=True, kw_only=True)
class Ability:
    """When an ability works."""

    phases: tuple[Phase, ...] = ()
    """By default, all of them."""
    turn: Turn | None = None
    idle: bool = False
    """Whether a spell's ability works in the Battle Phase even when it is not battling."""
    only_if: Condition | None = None


@attrs.frozen(cache_hash=True, kw_only=True)
class Passive(Ability):
    """Rules that hold while the card is in play."""

    do: tuple[Rule, ...]


@attrs.frozen(cache_hash=True, kw_only=True)
class Resolving(Ability):
    """An ability that acts once each time."""

    per_phase: Amount | None = None
    per_turn: Amount | None = None
    do: tuple[Effect, ...]


@attrs.frozen(cache_hash=True, kw_only=True)
class Trigger(Resolving):
    """Effects that must follow when something happens."""

    when: When


@attrs.frozen(cache_hash=True, kw_only=True)
class Usable(Resolving):
    """An event's effect, or a special that a player chooses to use. `only_if` gates the use."""

    x: Range | None = None
    """A number for the player to choose first."""
    cost: Cost = FREE
    """For an event, on top of the printed SP."""


@attrs.frozen(cache_hash=True)
class Keywords:
    """A spell's printed basic abilities."""

    protection: Amount = 0
    penetration: bool = False
    faith: Amount = 0
    unfocused: Amount = 0
    focused: Amount = 0
    guided: bool = False


@attrs.frozen(cache_hash=True, kw_only=True)
class Abilities:
    """What a card does. With no field given, it is blank."""

    ruling: str = attrs.field(default="", eq=False)
    """The reading that we chose, where the text has two."""
    keywords: Keywords = Keywords()
    to_activate: Cost | None = None
    to_battle: Cost | None = None
    to_place: Cost | None = None
    placed_in: tuple[Phase, ...] = ()
    """The only phases in which this support can be placed."""
    shares_host: bool = False
    """Whether this support may go on a spell that has one."""
    event: Usable | None = None
    special: tuple[Usable, ...] = ()
    passive: tuple[Passive, ...] = ()
    trigger: tuple[Trigger, ...] = ()

    @property
    def extra_costs(self) -> dict[Act, Cost]:
        """What it costs besides SP to activate, battle with or place the card."""
        costs = {
            Act.ACTIVATE: self.to_activate,
            Act.BATTLE: self.to_battle,
            Act.PLACE: self.to_place,
        }
        return {act: cost for act, cost in costs.items() if cost}


def parts(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    """Every value inside a part of an ability that is not a default, in order, with its path."""
    kind: type = type(value)
    for field in attrs.fields(kind) if attrs.has(kind) else ():
        inner = getattr(value, field.name)
        items = enumerate(inner) if isinstance(inner, tuple) else [(None, inner)]
        for index, item in items if inner != field.default else ():
            place = (*path, field.name) if index is None else (*path, field.name, index)
            yield place, item
            yield from parts(item, place)


def references(part: object) -> Iterator[tuple[KeyPath, str]]:
    """Every place where a part of an ability refers to cards by a word."""
    for path, value in [((), part), *parts(part)]:
        kind: type = type(value)
        for name in _selector_fields(kind) if attrs.has(kind) else ():
            inner = getattr(value, name)
            if isinstance(inner, str):
                yield (*path, name), inner
            elif isinstance(inner, tuple):
                yield from (
                    ((*path, name, n), w) for n, w in enumerate(inner) if isinstance(w, str)
                )


@lru_cache(128)
def _selector_fields(kind: type) -> list[str]:
    selectors = (Selector, Selector | None, tuple[Selector, ...])
    hints = get_type_hints(kind).items()
    return [name for name, hint in hints if hint in selectors or name == "among"]
