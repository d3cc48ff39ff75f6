"""Mistakes in a card's abilities that their types alone do not show."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import attrs

from cardkit.core.io.converter import KeyPath
from cardkit.core.messages import msg, one_of
from cardkit.core.text import Text, printable, quoted
from cardkit.rso.abilities.effects import (
    Aimed,
    Boost,
    Cost,
    Damage,
    Draw,
    Heal,
    Lasting,
    OnLeader,
    Pick,
    Treat,
)
from cardkit.rso.abilities.model import (
    Abilities,
    Keywords,
    Passive,
    Resolving,
    Usable,
    parts,
    references,
)
from cardkit.rso.abilities.terms import Cards, Compare, Keyword, Ref, Variable
from cardkit.rso.kinds import Kind, Phase
from cardkit.rso.words import KINDS

Found = Iterator[tuple[KeyPath, Text]]

_OF_SPELLS = ("av", "iv", "hv", *Keyword)
_MOST_PARTS = 500
_MOST_NESTED = 4  # each one multiplies the time of a test by the number of cards


@attrs.frozen
class CardType:
    """What the checks must know of the card that has the abilities."""

    kind: Kind
    is_scene: bool


def mistakes(card: CardType, abilities: Abilities) -> Found:
    """Each mistake, with its place in the card's table."""
    if sum(1 for _ in parts(abilities)) > _MOST_PARTS:
        yield (), msg("one card's abilities hold {most} values at most", most=_MOST_PARTS)
        return
    yield from _misplaced(card, abilities)
    for path, ability in parts(abilities):
        if not isinstance(ability, Passive | Resolving):
            continue
        if not ability.do:
            yield (*path, "do"), msg("an ability must do something")
        for place, reason in chain(_untimely(card, ability), _inside(card, ability)):
            yield (*path, *place), reason
    for field in ("keywords", "to_activate", "to_battle", "to_place"):
        for place, reason in _inside(card, getattr(abilities, field)):
            yield (field, *place), reason
    for path, value in parts(abilities):
        if why := _senseless(card, value):
            yield path, why
    tables = {path for path, value in parts(abilities) if isinstance(value, Cards)}
    for path in sorted(tables, key=str):
        if sum(path[:end] in tables for end in range(len(path))) == _MOST_NESTED:
            yield path, msg("tables of cards go {most} deep at most", most=_MOST_NESTED)


def _misplaced(card: CardType, abilities: Abilities) -> Found:
    only = ["special", "passive", "trigger"] if card.kind is Kind.EVENT else ["event"]
    if card.kind is not Kind.SPELL:
        only += ["to_activate", "to_battle"] + ["keywords"] * (abilities.keywords != Keywords())
    if card.kind is not Kind.SUPPORT:
        only += ["to_place", "placed_in", "shares_host"]
    for field in only:
        if getattr(abilities, field):
            yield (field,), msg("no {kind} can have this", kind=KINDS[card.kind])


def _untimely(card: CardType, ability: Passive | Resolving) -> Found:
    if not isinstance(ability, Usable):
        return
    if card.kind is Kind.EVENT and ability.phases:
        yield ("phases",), msg("an event's phases are those of its card")
    elif Phase.PREPARATION in ability.phases:
        yield ("phases",), msg("no special can be used in the Preparation Phase")


def _senseless(card: CardType, part: object) -> Text | None:
    """Why a part could never do anything."""
    match part:
        case Compare(at_least=None, at_most=None, exactly=None):
            return msg("give at_least, at_most or exactly")
        case Boost() | Treat() if part == type(part)(part.subject, **_manner(part)):
            return msg("say what changes")
        case Boost(boost=Ref.YOU | Ref.OPPONENT) if any(getattr(part, n) for n in _OF_SPELLS):
            return msg("a leader has only ev, bv and level")
        case OnLeader(to=Ref.THIS) if card.kind is not Kind.CHARACTER:
            return msg("only a leader has HP")
        case Draw(draw=int(n)) | Damage(damage=int(n)) | Heal(heal=int(n)) if n < 0:
            return msg("use 0 or more")
        case Cost() if any(type(n) is int and n < 0 for n in attrs.astuple(part, recurse=False)):
            return msg("a cost is 0 or more")
    return None


def _manner(rule: Lasting) -> dict[str, Any]:
    return {field.name: getattr(rule, field.name) for field in attrs.fields(Lasting)}


def _inside(card: CardType, ability: object) -> Found:
    known = {ref.value for ref in Ref if ref is not Ref.HOST or card.kind is Kind.SUPPORT}
    if isinstance(ability, Passive):
        known -= {Ref.IT, Ref.SEEN, Ref.PAID}  # it does nothing that could leave these behind
    for path, value in parts(ability):
        if isinstance(value, Pick) and value.name:
            known.add(value.name)
        elif value is Variable.X and not getattr(ability, "x", None):
            yield path, msg("the ability has no x to choose")
        elif type(value) is int and abs(value) > 999:
            yield path, msg("use a number from -999 to 999")
        if isinstance(value, Aimed) and isinstance(value.subject, Cards):
            cards = value.subject
            if (
                isinstance(ability, Passive)
                and isinstance(value, Lasting)
                and cards.choose is not None
            ):
                yield path, msg("a passive cannot choose")
            if card.is_scene and isinstance(value, Lasting) and not (cards.whose or cards.among):
                yield path, msg('a scene works once for each player, so say whose = "you"')
        if isinstance(ability, Passive) and isinstance(value, Treat) and value.one_designation_of:
            yield path, msg("a passive cannot choose")
    for path, word in references(ability):
        if word not in known:
            words = one_of(map(printable, sorted(known)))
            yield path, msg("{word} means no card; use {words}", word=quoted(word), words=words)
