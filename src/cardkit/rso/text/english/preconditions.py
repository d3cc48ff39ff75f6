"""Turns a test on a single card, such as `this spell if it is active`, into a condition.

An ability states that test on the card that an effect acts on. English states it beforehand.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.model import Passive, Usable
from cardkit.rso.abilities.terms import Cards, Condition, Ref, Status
from cardkit.rso.text.logic import all_of, conjuncts
from cardkit.rso.text.selectors import SINGLE_CARDS

E = TypeVar("E", bound=do.Aimed)


def _is_tested(cards: object) -> bool:
    return (
        isinstance(cards, Cards)
        and cards.among in SINGLE_CARDS
        and not cards.zone
        and cards.choose is None
    )


def _split(effect: E) -> tuple[E, list[Condition]]:
    cards = effect.subject
    if not isinstance(cards, Cards):
        return effect, []
    if _is_tested(cards):
        return do.with_subject(effect, str(cards.among)), [terms.Exists(cards)]
    if isinstance(host := cards.on, Cards) and _is_tested(host):
        return do.with_subject(effect, attrs.evolve(cards, on=host.among)), [terms.Exists(host)]
    return effect, []


def with_conditions(effects: Sequence[Effect]) -> list[Effect]:
    """The effects, each behind its test."""
    found: list[Effect] = []
    for effect in effects:
        match found[-1:], effect:
            # A pick that is only asked whether it found its card is such a test too.
            case [do.If(test, (do.Pick(name=None) as pick,))], do.If(
                terms.Exists(Ref.IT), then, otherwise
            ):
                found[-1] = do.If(test, (pick, *then), otherwise)
            # `Activate it` alone would suggest that an active spell cannot be picked.
            case [do.Pick(Cards(status=None, zone=()), name=None)], do.Activate(Ref.IT):
                found.append(do.If(terms.Exists(Cards(Ref.IT, status=Status.RESERVE)), (effect,)))
            case _, do.Aimed():
                plain, tests = _split(effect)
                found.append(do.If(tests[0], (plain,)) if tests else effect)
            case _:
                found.append(effect)
    return found


def with_gates(ability: Usable) -> Usable:
    """An event or a special cannot be used without its targets, so their tests gate its use."""
    gates = list(conjuncts(ability.only_if))

    def plain(effect: Effect) -> Effect:
        match effect:
            case do.If():
                then, otherwise = (tuple(map(plain, b)) for b in (effect.then, effect.otherwise))
                return attrs.evolve(effect, then=then, otherwise=otherwise)
            case do.Later() | do.Whenever():
                return attrs.evolve(effect, do=tuple(map(plain, effect.do)))
            case do.Aimed(untargeted=False):
                effect, tests = _split(effect)
                gates.extend(tests)
        return effect

    effects = tuple(map(plain, ability.do))
    return attrs.evolve(ability, do=effects, only_if=all_of(list(dict.fromkeys(gates))))


def split_passive(passive: Passive) -> Iterator[Passive]:
    """One passive for each condition under which some of its rules hold."""
    rules: dict[Condition | None, list[do.Rule]] = {}
    for rule in passive.do:
        plain, tests = _split(rule)
        rules.setdefault(all_of([*conjuncts(passive.only_if), *tests]), []).append(plain)
    for test, alike in rules.items():
        yield attrs.evolve(passive, only_if=test, do=tuple(alike))
