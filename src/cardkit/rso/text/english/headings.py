"""When an ability works and how often, in English."""

from collections.abc import Sequence
from typing import TypeVar

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act
from cardkit.rso.abilities.model import Ability, Passive, Trigger
from cardkit.rso.abilities.terms import Cards, Condition, Occasion, Ref, Status, Turn
from cardkit.rso.cards.card import Card, Spell
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.grammar import either, sentence, spaced
from cardkit.rso.text.english.happenings import is_in_battle
from cardkit.rso.text.english.notes import finished
from cardkit.rso.text.english.nouns import turn_owner
from cardkit.rso.text.english.numbers import number_words
from cardkit.rso.text.english.scenes import names_a_role
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.logic import conjuncts, without
from cardkit.rso.text.timing import limits_of, needs_battle, phases_of

A = TypeVar("A", bound=Ability)

_TIMES = {1: "once", 2: "twice"}
_EDGES = {Occasion.PHASE_START: "start", Occasion.PHASE_END: "end"}
_BATTLING = {None: "battling", Turn.ATTACK: "attacking", Turn.INTERCEPT: "intercepting"}
_STATUSES: dict[Condition, str] = {
    terms.Exists(Cards(Ref.THIS, status=Status.ACTIVE)): "while active",
    terms.Exists(Cards(Ref.THIS, status=Status.RESERVE)): "while in reserve",
}


def phase_words(phases: Sequence[Phase]) -> str:
    """`Replenishing or Battle Phase`."""
    return either(phase.title() for phase in phases) + " Phase"


def without_status(ability: A) -> A:
    """The ability without the test of its own spell that its heading says."""
    return attrs.evolve(ability, only_if=without(ability.only_if, *_statuses(ability)))


def heading(card: Card, ability: Ability, scope: Scope) -> str:
    """`(Battle Phase, while attacking, once a phase)`."""
    notes = [] if phase_edge_words(card, ability, scope) else _timing(card, ability, scope)
    notes += [_STATUSES[test] for test in _statuses(ability)]
    notes += [
        f"{_TIMES.get(limit, f'{limit} times')} a {span}"
        for span, limit in limits_of(ability)
        if isinstance(limit, int)
    ]
    return f"({sentence(', '.join(notes), '')})" if notes else ""


def varying_limits(ability: Ability, scope: Scope) -> list[str]:
    """A sentence for each limit that is no plain number, and so does not suit the heading."""
    return [
        finished(f"limit: {number_words(limit, scope)} times a {span}", scope)
        for span, limit in limits_of(ability)
        if not isinstance(limit, int)
    ]


def phase_edge_words(card: Card, ability: Ability, scope: Scope) -> str:
    """`at the start of your Replenishing Phase`, for a trigger of that kind."""
    if not (isinstance(ability, Trigger) and (edge := _EDGES.get(ability.when.event))):
        return ""
    phases = ability.phases
    words = phase_words(phases) if phases and set(phases) != set(Phase) else "phase"
    owner = turn_owner(ability.turn, scope) if ability.turn else ""
    if needs_battle(card, ability):
        battle = f"{owner or 'a'} Battle Phase in which this spell battled"
        others = [phase for phase in phases if phase is not Phase.BATTLE]
        rest = f"{owner or 'each'} {phase_words(others)} or of" if others else ""
        return spaced(f"at the {edge} of", rest, battle)
    return f"at the {edge} of {owner or 'each'} {words}"


def _statuses(ability: Ability) -> list[Condition]:
    tests = () if isinstance(ability, Trigger) else conjuncts(ability.only_if)
    return [test for test in tests if test in _STATUSES]


def _timing(card: Card, ability: Ability, scope: Scope) -> list[str]:
    phases = phases_of(card, ability)
    others = [phase for phase in phases if phase is not Phase.BATTLE]
    # These say in their own words who attacks or intercepts.
    is_said = _bans_own_battle(ability) or (scope.is_third_person and names_a_role(ability))
    turn = None if is_said else ability.turn
    owner = turn_owner(turn, scope) if turn else ""
    if needs_battle(card, ability):
        battling = f"while {_BATTLING[turn]}"
        if others:
            return [spaced(owner, phase_words(others)), f"or {battling}"]
        return [phase_words(phases)] + ([] if _implies_battle(ability) and not turn else [battling])
    if set(phases) in (set(), set(Phase)):
        words = [f"{owner} turn"] if owner else ["any phase"] if phases else []
    else:
        words = [spaced(owner, phase_words(phases))]
    is_idle = isinstance(card, Spell) and Phase.BATTLE in phases and not _is_outside_battle(ability)
    return [*words, "even when not battling"] if is_idle else words


def _implies_battle(ability: Ability) -> bool:
    """Whether what sets it off already says that its spell is battling."""
    return (
        isinstance(ability, Trigger)
        and is_in_battle(ability.when)
        and Ref.THIS in (ability.when.of, ability.when.using)
    )


def _is_outside_battle(ability: Ability) -> bool:
    """Whether its own words show that its spell need not be battling."""
    match ability:
        case Trigger(when=terms.When(Occasion.ACTIVATED, Ref.THIS)):
            return True
    return _bans_own_battle(ability) or without_status(ability) != ability


def _bans_own_battle(ability: Ability) -> bool:
    match ability:
        case Passive(do=(do.Forbid(Ref.THIS | Ref.HOST, Act.BATTLE),)):
            return True
    return False
