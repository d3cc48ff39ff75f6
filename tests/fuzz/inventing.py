"""Abilities drawn from the vocabulary's types: they load, and no printed card is like them."""

from enum import Enum
from functools import cache
from types import NoneType
from typing import get_args, get_origin, get_type_hints

import attrs

from cardkit.rso.abilities import model
from cardkit.rso.abilities.effects import verb_of
from cardkit.rso.abilities.terms import Cards, Ref

REFS = [ref.value for ref in Ref] + ["this", "you", "opponent", "each"] * 3
WORDS = {
    "id": ["0101", "0109", "0001"],
    "tag": ["Doll"],
    "designation": ["Human"],
    "name": ["it", "found", "moving"],
} | dict.fromkeys(["requires", "level", "character"], ("reimu", "marisa"))

hints = cache(get_type_hints)


def abilities(rng, kind):
    """A few more keys for the `abilities` of a card of this kind."""
    keys = {
        "event": ["event"],
        "spell": ["keywords", "to_activate", "to_battle", *["special", "passive", "trigger"] * 3],
        "support": ["to_place", *["special", "passive", "trigger"] * 3],
    }.get(kind, ["special", "passive", "trigger"])
    key = rng.choice(keys)
    return {key: invent(hints(model.Abilities)[key], key, rng, 0)}


def invent(kind, key, rng, depth):
    if get_origin(kind) is tuple:
        return [invent(get_args(kind)[0], key, rng, depth) for _ in range(rng.choice([1, 1, 2]))]
    if members := [member for member in get_args(kind) if member is not NoneType]:
        plain = [member for member in members if member in (int, str)]
        stop = plain and rng.random() < 0.15 * depth + 0.2
        return invent(rng.choice(plain if stop else members), key, rng, depth)
    if attrs.has(kind):
        # The verb comes first, because it tells what the table is.
        fields = sorted(attrs.fields(kind), key=lambda field: field.name != verb_of(kind))
        chance = min(0.25, 1.5 / len(fields)) if depth < 5 else 0
        names = [f.name for f in fields if f.default is attrs.NOTHING or rng.random() < chance]
        if kind is Cards and rng.random() < 0.5:
            names += rng.choice([["choose"], ["zone"], ["choose", "zone"]])
        return {name: invent(hints(kind)[name], name, rng, depth + 1) for name in names}
    if issubclass(kind, Enum):
        return rng.choice(list(kind)).value
    if kind is str:
        return rng.choice(WORDS.get(key, REFS))
    return kind is bool or rng.choice([0, 1, 1, 1, 2, 3, -1, 999])
