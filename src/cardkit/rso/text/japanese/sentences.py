"""Effects in order. A condition or a delay reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Moment
from cardkit.rso.abilities.terms import (
    Cards,
    Compare,
    Condition,
    During,
    Exists,
    Not,
    Ref,
    Source,
    Span,
    Times,
    Turn,
    When,
    Zone,
)
from cardkit.rso.kinds import Phase
from cardkit.rso.text.japanese.actions import action, change_turn, gain_sp
from cardkit.rso.text.japanese.choices import in_one_clause, is_list
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    SURU,
    Clause,
    U,
    chained,
)
from cardkit.rso.text.japanese.happenings import happened, happens
from cardkit.rso.text.japanese.moves import top_or_bottom
from cardkit.rso.text.japanese.picks import (
    Picks,
    Unsaid,
    picked_together,
    put_off,
)
from cardkit.rso.text.japanese.rules import (
    has_cards_as_topic,
    ruled,
    shares_subject,
)
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.steps import Step, TopOrBottom, Whenevers, is_for_two, steps_of
from cardkit.rso.text.japanese.subjects import subject_of
from cardkit.rso.text.japanese.timing import OF_A_STRIKE
from cardkit.rso.text.japanese.traits import all_traits
from cardkit.rso.text.japanese.words import MOMENTS, SPANS, SPELL_TYPES, TURNS
from cardkit.rso.text.patterns import swapped_types

_OPEN = (do.If, do.Later, do.Whenever, Whenevers)
"""The steps that would take in what came next in their sentence."""


def sentences(scope: Scope, effects: Sequence[Effect], opening: str = "") -> Iterator[str]:
    """A sentence or more for each step. The first starts with `opening`."""
    steps = steps_of(scope, effects)
    for number, step in enumerate(steps):
        is_last = number == len(steps) - 1
        if number and not isinstance(steps[number - 1], Unsaid):
            opening = _joint(steps[number - 1], step)
        if isinstance(step, Unsaid):
            put_off(scope, step, is_delayed=isinstance(steps[number + 1], do.Later))
        elif isinstance(step, do.If) and step.otherwise and not swapped_types(step):
            cases = "。".join(clause.plain for clause in _cases(scope, step))
            yield scope.sentence(opening + cases, goes_on=not is_last)
        elif isinstance(step, do.Modes) and is_list(step):
            yield scope.sentence(f"{opening}以下の効果から{step.choose}つを選ぶ")
            yield from _options(scope, step)
        elif isinstance(step, do.If) and is_last and not number and _is_long(scope, step.then):
            yield scope.sentence(
                f"{opening}{provided(scope, step.only_if)}{_as_follows(step.then)}"
            )
            yield from sentences(scope, step.then)
        elif isinstance(step, do.Later) and is_last and _is_long(scope, step.do):
            yield scope.sentence(f"{opening}{_moment(scope, step.at)}、{_as_follows(step.do)}")
            yield from sentences(scope, step.do)
        else:
            clause = _clause(scope, step, steps[:number])
            yield scope.sentence(opening + clause.plain, goes_on=not is_last)


def _options(scope: Scope, modes: do.Modes) -> Iterator[str]:
    """The numbered options, each of which starts with the same `it`."""
    it = scope.mention(Ref.IT)
    for number, option in enumerate(modes.options, 1):
        scope.mentions[Ref.IT] = it
        if _is_long(scope, option.do):
            yield from sentences(scope, option.do, f"（{number}）")
        else:
            yield scope.sentence(f"（{number}）{_block(scope, option.do).plain}")


def opens_with_if(scope: Scope, effects: Sequence[Effect]) -> bool:
    """Whether their text starts with a condition."""
    return any(isinstance(step, do.If) for step in steps_of(scope, effects)[:1])


def _is_long(scope: Scope, effects: Sequence[Effect]) -> bool:
    """Whether they branch, or a later step has a condition or a time."""
    steps = [step for step in steps_of(scope, effects) if not isinstance(step, Unsaid | do.Pick)]
    has_cases = any(isinstance(step, do.If) and step.otherwise for step in steps)
    return has_cases or any(isinstance(step, (tuple, *_OPEN)) for step in steps[1:])


def _as_follows(effects: Sequence[Effect]) -> str:
    return f"以下の効果を{'順に' if len(effects) > 1 else ''}行う"


def _joint(before: Step, step: Step) -> str:
    """The word that starts a sentence. It shows that a condition or a delay has ended."""
    if isinstance(before, do.Modes) and is_list(before):
        return "どれを選んだ場合も、その後、"
    if isinstance(before, do.If) and not isinstance(step, do.If):
        return "いずれの場合も、その後、"
    if isinstance(before, do.Whenever | Whenevers) and isinstance(step, do.Whenever | Whenevers):
        return "また、"
    if isinstance(before, do.Later | do.Whenever | Whenevers):
        return "それとは別に、"
    if isinstance(before, do.Pick | Picks) or isinstance(step, do.If):
        return ""
    return (
        "また、"
        if isinstance(before, tuple) and isinstance(step, tuple | do.Whenever)
        else "その後、"
    )


def provided(scope: Scope, test: Condition | None) -> str:
    """`…場合、`, if there is a condition."""
    return "" if test is None else f"{scope.condition(test).plain}場合、"


def set_off_by(scope: Scope, when: When) -> None:
    """Note that `it` is now the card that set a trigger off."""
    is_named = isinstance(when.of, str)
    mention = scope.mention(str(when.of)) if is_named else that(scope.kind_of(when.of or Cards()))
    scope.mentions[Ref.IT] = mention


def _block(scope: Scope, effects: Sequence[Effect], *, is_last: bool = True) -> Clause:
    """Steps within one sentence. Unless it `is_last`, more of the sentence follows."""
    steps = steps_of(scope, effects)
    clauses = []
    for number, step in enumerate(steps):
        if isinstance(step, Unsaid):
            put_off(scope, step, is_delayed=isinstance(steps[number + 1], do.Later))
            continue
        clause = _clause(scope, step, steps[:number])
        if isinstance(step, _OPEN) and (number < len(steps) - 1 or not is_last):
            clause = Clause(f"〔{clause.plain}〕を行", U)
        clauses.append(clause)
    return chained(clauses) if clauses else Clause("何も", SURU, negated=True)


def _branches(scope: Scope, branches: Sequence[Sequence[Effect]]) -> list[Clause]:
    """Blocks of which only some are carried out, so that each starts with the same `it`."""
    it, clauses = scope.mention(Ref.IT), []
    for effects in branches:
        scope.mentions[Ref.IT] = it
        clauses.append(_block(scope, effects))
    return clauses


def _clause(scope: Scope, step: Step, earlier: Sequence[Step]) -> Clause:
    match step:
        case tuple():
            if any(_reaches_later_cards(rule) for rule in step):
                scope.remark("後から場に出たカードにも適用される")
            return ruled(scope, step).after(f"{SPANS[step[0].until]}終了時まで、")
        case TopOrBottom():
            return top_or_bottom(scope)
        case Unsaid():
            return action(scope, step.pick)
        case Picks():
            return picked_together(scope, step)
        case Whenevers(first, when):
            occasions = f"{happens(scope, first.whenever)}か、{happens(scope, when)}"
            return _block(scope, first.do).after(
                f"以後この{SPANS[first.until]}の間、{occasions}たびに、"
            )
        case do.Aimed():
            return action(scope, step)
        case do.GainSp():
            return gain_sp(scope, step)
        case do.ChangeTurn():
            return change_turn(step.course)
        case do.If() if swap := swapped_types(step):
            treat, one, other = swap
            spell = f"{SPANS[treat.until]}終了時まで、{subject_of(scope, treat)}"
            return Clause(
                f"{spell}が持つ{SPELL_TYPES[one]}と{SPELL_TYPES[other]}を入れ替え", ICHIDAN
            )
        case do.If() if step.otherwise:
            return chained(_cases(scope, step, is_one_sentence=True))
        case do.If(then=(do.Boost() | do.Tax() as boost,)) if rule := _added_to(boost, earlier):
            opening = provided(scope, step.only_if)
            return ruled(scope, [boost], rule).after(opening)
        case do.If():
            adds = any(not isinstance(e, do.Pick | Picks | do.Look | do.If) for e in earlier)
            waits = any(isinstance(first, do.Later) for first in step.then[:1])
            opening = _test_of(scope, step) + ("更に、" if adds and not waits else "")
            return _branch(scope, step, step.then).after(opening)
        case do.Modes():
            return _modes(scope, step)
        case do.Later(Moment.PREPARATION_START, (do.Whenever(until=Span.TURN) as trigger,)):
            return _whenever(scope, trigger).after("このターンの起動フェイズの間、")
        case do.Later():
            return _delayed(scope, step)
        case do.Whenever():
            return _whenever(scope, step).after(f"以後この{SPANS[step.until]}の間、")
    assert_never(step)


def _test_of(scope: Scope, step: do.If) -> str:
    """Its condition. Whether a card is there goes unsaid if only that card would be boosted."""
    match step:
        case do.If(
            Not(Exists(Cards(among=str(word), zone=()) as cards) as test), (do.Boost(same),)
        ) if word == same and scope.mention(word).is_one and len(all_traits(scope, cards)) == 1:
            return f"{scope.condition(test).opposite().plain}場合、"
    return provided(scope, step.only_if)


def _ends_this_battle(scope: Scope, moment: Moment) -> bool:
    return moment is Moment.BATTLE_END and scope.phases == (Phase.BATTLE,)


def _moment(scope: Scope, moment: Moment) -> str:
    return "戦闘フェイズ終了時" if _ends_this_battle(scope, moment) else MOMENTS[moment]


def _delayed(scope: Scope, step: do.Later) -> Clause:
    moment = _moment(scope, step.at)
    match step.do:
        # What happens in the phase comes before its end, and is said first.
        case (do.If(Compare(Times(when, Span.PHASE), 1, None, None), then, ()),) if (
            _ends_this_battle(scope, step.at) or step.at is Moment.PHASE_END
        ):
            opening = f"このフェイズ中に{happened(scope, when)}場合、{moment}、"
            return _block(scope, then).after(opening)
    return _block(scope, step.do).after(f"{moment}、")


def _branch(
    scope: Scope, step: do.If, effects: Sequence[Effect], *, is_last: bool = True
) -> Clause:
    """A branch of an `if`. If it only acts on the card that was tested, a pronoun names that."""
    match step.only_if, effects:
        case Exists(Cards(among=Ref.IT | Ref.SEEN as word)), [
            do.Move() | do.Boost() | do.Negate() as only
        ] if only.subject == word and scope.mention(word).is_one:
            known = scope.mention(word)
            pronoun = "それ" if isinstance(only, do.Move) else that(known.kind).words
            scope.mentions[word] = attrs.evolve(known, words=pronoun)
            clause = _block(scope, effects, is_last=is_last)
            scope.mentions[word] = known
            return clause
    return _block(scope, effects, is_last=is_last)


def _whenever(scope: Scope, step: do.Whenever) -> Clause:
    when = step.whenever
    # A spell strikes once in a phase.
    is_strike = when.event in OF_A_STRIKE or (when.using and when.through == (Source.SPELL,))
    is_once = is_strike and step.until is Span.PHASE
    occasion = happened(scope, when) if is_once else happens(scope, when)
    set_off_by(scope, when)
    test = provided(scope, step.only_if)
    if is_once:
        opening = f"{occasion}時に{test}" if test else f"{occasion}場合、"
    else:
        opening = f"{occasion}たびに、{test}"
    return _block(scope, step.do).after(opening)


def _added_to(boost: do.Boost | do.Tax, earlier: Sequence[Step]) -> do.Rule | None:
    """The rule just before, if the boost has the same cards and span, so that both go unsaid."""
    match earlier:
        # After rules for two cards, a boost with no subject could be for either.
        case [*_, tuple(), tuple()]:
            return None
        case [*_, last] if is_for_two(last):
            return None
        case [*_, (*_, rule)] if rule.until is boost.until and has_cards_as_topic(rule):
            return rule if shares_subject(rule, boost) else None
        case [*others, do.If(then=(do.Boost() as other,), otherwise=())]:
            return _added_to(boost, others) if _added_to(other, others) else None
    return None


def _reaches_later_cards(rule: do.Rule) -> bool:
    cards = rule.subject
    is_on_uses = isinstance(rule, do.Forbid | do.Tax) and rule.to is do.Act.USE
    return isinstance(cards, Cards) and Zone.ANYWHERE in cards.zone and not is_on_uses


def _cases(scope: Scope, step: do.If, *, is_one_sentence: bool = False) -> list[Clause]:
    """A clause for each branch of an `if`, and of any `if` that is all of its `otherwise`."""
    it, clauses = scope.mention(Ref.IT), list[Clause]()
    rest: Sequence[Effect] = (step,)
    while len(rest) == 1 and isinstance(case := rest[0], do.If):
        opening = ("そうでなく、" if clauses else "") + provided(scope, case.only_if)
        then = _branch(
            scope, case, case.then, is_last=not is_one_sentence and not _ends_in_if(case.then)
        )
        clauses.append(then.after(opening))
        scope.mentions[Ref.IT], rest = it, case.otherwise
    if not rest:
        return clauses
    opening = "そうでない場合、" if len(clauses) == 1 else "いずれでもない場合、"
    if len(clauses) == 1 and isinstance(step.only_if, During):
        other = Turn.ATTACK if step.only_if.turn is Turn.INTERCEPT else Turn.INTERCEPT
        opening = f"{TURNS[other]}の場合、"
    return [*clauses, _branch(scope, step, rest).after(opening)]


def _ends_in_if(effects: Sequence[Effect]) -> bool:
    """Whether a `そうでない場合` after these would seem to belong to them."""
    return bool(effects) and isinstance(effects[-1], do.If)


def _modes(scope: Scope, modes: do.Modes) -> Clause:
    if clause := in_one_clause(scope, modes):
        return clause
    options = _branches(scope, [option.do for option in modes.options])
    listed = "".join(f"〔{option.plain}〕" for option in options)
    return Clause(f"{listed}から{modes.choose}つを選んで行", U)
