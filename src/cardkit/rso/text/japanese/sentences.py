"""Effects in order. A condition or a delay reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.terms import Cards, Condition, Ref, When
from cardkit.rso.text.japanese.actions import action, change_turn, gain_sp, remember, subject_of
from cardkit.rso.text.japanese.grammar import ICHIDAN, SURU, Clause, U, chained, either
from cardkit.rso.text.japanese.happenings import happened
from cardkit.rso.text.japanese.rules import gains, ruled, shares_subject
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.words import MOMENTS, SPANS

_Step = (
    tuple[do.Rule, ...]
    | do.OneOff
    | do.GainSp
    | do.ChangeTurn
    | do.If
    | do.Modes
    | do.Later
    | do.Whenever
)
"""An effect, or neighbouring rules on the same cards for the same span."""

_OPEN = (do.If, do.Later, do.Whenever)
"""The steps that would take in what came next in their sentence."""


def sentences(scope: Scope, effects: Sequence[Effect], opening: str = "") -> Iterator[str]:
    """A sentence or more for each step. The first starts with `opening`."""
    before: _Step | None = None
    for step in _steps(effects):
        if before is not None:
            opening = _joint(before, step)
        if isinstance(step, do.If) and step.otherwise:
            case = opening + provided(scope, step.only_if)
            then, otherwise = _branches(scope, [step.then, step.otherwise])
            yield scope.sentence(f"{case}{then.plain}。そうでない場合、{otherwise.plain}")
        elif isinstance(step, do.Modes) and not _boosts(step):
            options = _branches(scope, [option.do for option in step.options])
            listed = "".join(f"。（{n}）{option.plain}" for n, option in enumerate(options, 1))
            yield scope.sentence(f"{opening}以下の効果から{step.choose}つを選ぶ{listed}")
        else:
            yield scope.sentence(opening + _clause(scope, step, before).plain)
        before = step


def _joint(before: _Step, step: _Step) -> str:
    """The word that starts a sentence. It shows that a condition or a delay has ended."""
    if isinstance(before, do.Modes) and not _boosts(before):
        return "どれを選んだ場合も、その後、"
    if isinstance(before, do.If) and not isinstance(step, do.If):
        return "いずれの場合も、その後、"
    if isinstance(before, do.Later | do.Whenever):
        return "また、"
    if isinstance(before, do.Pick | do.Look) or isinstance(step, do.If | do.Later):
        return ""
    return "また、" if isinstance(before, tuple) else "その後、"


def provided(scope: Scope, test: Condition | None) -> str:
    """`…場合、`, if there is a condition."""
    return "" if test is None else f"{scope.condition(test).plain}場合、"


def set_off_by(scope: Scope, when: When) -> None:
    """Note that `it` is now the card that set a trigger off."""
    is_named = isinstance(when.of, str)
    mention = scope.mention(str(when.of)) if is_named else that(scope.kind_of(when.of or Cards()))
    scope.mentions[Ref.IT] = mention


def _steps(effects: Sequence[Effect]) -> list[_Step]:
    steps: list[_Step] = []
    for effect in effects:
        last = steps[-1] if steps else None
        if not isinstance(effect, do.Lasting):
            steps.append(effect)
        elif (
            isinstance(last, tuple)
            and last[-1].until is effect.until
            and shares_subject(last[-1], effect)
        ):
            steps[-1] = (*last, effect)
        else:
            steps.append((effect,))
    return steps


def _block(scope: Scope, effects: Sequence[Effect]) -> Clause:
    """Steps within one sentence."""
    steps = _steps(effects)
    clauses = []
    for number, step in enumerate(steps):
        clause = _clause(scope, step, steps[number - 1] if number else None)
        is_closed = isinstance(step, _OPEN) and number < len(steps) - 1
        clauses.append(Clause(f"〔{clause.plain}〕を行", U) if is_closed else clause)
    return chained(clauses) if clauses else Clause("何も", SURU, negated=True)


def _branches(scope: Scope, branches: Sequence[Sequence[Effect]]) -> list[Clause]:
    """Blocks of which only some are carried out, so that each starts with the same `it`."""
    it, clauses = scope.mention(Ref.IT), []
    for effects in branches:
        scope.mentions[Ref.IT] = it
        clauses.append(_block(scope, effects))
    return clauses


def _clause(scope: Scope, step: _Step, before: _Step | None) -> Clause:
    match step:
        case tuple():
            return ruled(scope, step).after(f"{SPANS[step[0].until]}終了時まで、")
        case do.Aimed():
            return action(scope, step)
        case do.GainSp():
            return gain_sp(scope, step)
        case do.ChangeTurn():
            return change_turn(step.course)
        case do.If():
            return _if(scope, step, before)
        case do.Modes():
            return _modes(scope, step)
        case do.Later():
            return _block(scope, step.do).after(f"{MOMENTS[step.at]}、")
        case do.Whenever():
            opening = (
                f"この{SPANS[step.until]}の間、{happened(scope, step.whenever)}場合、その都度、"
            )
            set_off_by(scope, step.whenever)
            opening += provided(scope, step.only_if)
            return _block(scope, step.do).after(opening)
    assert_never(step)


def _if(scope: Scope, step: do.If, before: _Step | None) -> Clause:
    opening = provided(scope, step.only_if)
    if step.otherwise:
        then, otherwise = _branches(scope, [step.then, step.otherwise])
        return Clause(f"{opening}〔{then.plain}〕を、そうでない場合、〔{otherwise.plain}〕を行", U)
    adds = before is not None and not isinstance(before, do.Pick | do.Look | do.If)
    return _block(scope, step.then).after(opening + ("更に" if adds else ""))


def _boosts(modes: do.Modes) -> list[do.Boost]:
    """The options, if each is just a boost, and all are for the same cards and span."""
    boosts = [e for option in modes.options for e in option.do if isinstance(e, do.Boost)]
    is_plain = modes.choose == 1 and all(len(option.do) == 1 for option in modes.options)
    manners = {(boost.boost, boost.until, boost.untargeted) for boost in boosts}
    return boosts if is_plain and len(manners) == 1 and len(boosts) == len(modes.options) else []


def _modes(scope: Scope, modes: do.Modes) -> Clause:
    if boosts := _boosts(modes):
        first = boosts[0]
        opening = f"{SPANS[first.until]}終了時まで、{subject_of(scope, first)}は"
        with scope.about(that(scope.kind_of(first.boost))):
            choices = either(gains(scope, boost) for boost in boosts)
        remember(scope, first)
        return Clause(f"{opening}{choices}を得", ICHIDAN)
    options = _branches(scope, [option.do for option in modes.options])
    listed = "".join(f"〔{option.plain}〕" for option in options)
    return Clause(f"{listed}から{modes.choose}つを選んで行", U)
