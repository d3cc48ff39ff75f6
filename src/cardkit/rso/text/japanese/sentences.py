"""Effects in order. A condition or a delay reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Moment, Place
from cardkit.rso.abilities.terms import (
    Cards,
    Compare,
    Condition,
    During,
    Exists,
    Ref,
    Span,
    Times,
    Turn,
    When,
    Zone,
)
from cardkit.rso.kinds import Phase, SpellType
from cardkit.rso.text.japanese.actions import action, change_turn, gain_sp
from cardkit.rso.text.japanese.cards import ANY_NUMBER, is_one
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    RU,
    SHORT_ICHIDAN,
    SURU,
    Clause,
    U,
    chained,
    either,
)
from cardkit.rso.text.japanese.happenings import happened
from cardkit.rso.text.japanese.moves import top_or_bottom
from cardkit.rso.text.japanese.rules import are_twins, gains, ruled, shares_subject
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.subjects import remember, subject_of
from cardkit.rso.text.japanese.words import MOMENTS, SPANS, SPELL_TYPES, TURNS
from cardkit.rso.text.patterns import one_basic_ability, shortened, swapped_types


@attrs.frozen
class _TopOrBottom:
    """Two moves: any of the cards that were looked at go to the bottom, and the rest on top."""


_Step = (
    tuple[do.Rule, ...]
    | _TopOrBottom
    | do.OneOff
    | do.GainSp
    | do.ChangeTurn
    | do.If
    | do.Modes
    | do.Later
    | do.Whenever
)
"""An effect, or neighbours that are said as one, such as rules on the same cards for one span."""

_OPEN = (do.If, do.Later, do.Whenever)
"""The steps that would take in what came next in their sentence."""


def sentences(scope: Scope, effects: Sequence[Effect], opening: str = "") -> Iterator[str]:
    """A sentence or more for each step. The first starts with `opening`."""
    steps = _steps(scope, effects)
    for number, step in enumerate(steps):
        if number:
            opening = _joint(steps[number - 1], step)
        if isinstance(step, do.If) and step.otherwise and not swapped_types(step):
            cases = _cases(scope, step)
            yield scope.sentence(opening + "。".join(clause.plain for clause in cases))
        elif isinstance(step, do.Modes) and _is_list(step):
            options = _branches(scope, [option.do for option in step.options])
            listed = "".join(f"。（{n}）{option.plain}" for n, option in enumerate(options, 1))
            yield scope.sentence(f"{opening}以下の効果から{step.choose}つを選ぶ{listed}")
        elif isinstance(step, do.Later) and number == len(steps) - 1 and _is_long(step.do):
            yield scope.sentence(f"{opening}{_moment(scope, step.at)}、以下の効果を順に行う")
            yield from sentences(scope, step.do)
        else:
            yield scope.sentence(opening + _clause(scope, step, steps[:number]).plain)


def opens_with_if(scope: Scope, effects: Sequence[Effect]) -> bool:
    """Whether their text starts with a condition."""
    return any(isinstance(step, do.If) for step in _steps(scope, effects)[:1])


def _is_long(effects: Sequence[Effect]) -> bool:
    """Whether they are too much for one sentence."""
    return len(effects) > 1 and any(isinstance(e, do.If) and e.otherwise for e in effects)


def _joint(before: _Step, step: _Step) -> str:
    """The word that starts a sentence. It shows that a condition or a delay has ended."""
    if isinstance(before, do.Modes) and _is_list(before):
        return "どれを選んだ場合も、その後、"
    if isinstance(before, do.If) and not isinstance(step, do.If):
        return "いずれの場合も、その後、"
    if isinstance(before, do.Whenever) and isinstance(step, do.Whenever):
        return "また、"
    if isinstance(before, do.Later | do.Whenever):
        return "それとは別に、"
    if isinstance(before, do.Pick) or isinstance(step, do.If):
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


def _steps(scope: Scope, effects: Sequence[Effect]) -> list[_Step]:
    steps: list[_Step] = []
    for effect in shortened(effects):
        last = steps[-1] if steps else None
        if _sorts(scope, [*steps[-2:], effect]):
            steps[-1] = _TopOrBottom()
        elif tested := _tested(last, effect):
            steps[-1] = tested
        elif not isinstance(effect, do.Lasting):
            steps.append(_from_seen(last, effect) or effect)
        elif (isinstance(last, tuple) and len(last) == 1 and are_twins(last[0], effect)) or (
            isinstance(last, tuple)
            and last[-1].until is effect.until
            and shares_subject(last[-1], effect)
            and not _is_for_two(last)
        ):
            steps[-1] = (*last, effect)
        else:
            steps.append((effect,))
    return steps


def _is_for_two(step: _Step) -> bool:
    return isinstance(step, tuple) and len(step) == 2 and are_twins(*step)


def _from_seen(before: _Step | None, effect: Effect) -> do.Move | None:
    """A move of some cards of a hand that was just looked at, which is then named only once."""
    match before, effect:
        case do.Look(Cards(zone=(Zone.HAND,)) as hand) as look, do.Move(
            Cards() as cards
        ) as move if (
            cards == attrs.evolve(hand, choose=1, chooser=cards.chooser)
            and move.untargeted == look.untargeted
        ):
            return attrs.evolve(move, move=Cards(Ref.SEEN, choose=1, chooser=cards.chooser))
    return None


def _tested(before: _Step | None, effect: Effect) -> do.If | None:
    """A pick that is only asked whether it found its card, as a condition on that card."""
    match before, effect:
        case (
            do.Pick(Cards(among=Ref.YOU | Ref.THIS as word, zone=(), choose=None) as cards) as pick,
            do.If(Exists(Ref.IT), then, ()),
        ) if pick.name is None:
            return do.If(Exists(cards), (do.with_subject(pick, word), *then))
    return None


def _sorts(scope: Scope, steps: Sequence[_Step | Effect]) -> bool:
    """Whether a look is followed by moves that let each card go to either end of the deck."""
    match steps:
        case [
            do.Look(seen),
            do.Move(some, Place.BOTTOM, reveal=False),
            do.Move(Ref.SEEN, Place.TOP, reveal=False) as rest,
        ]:
            if is_one(scope, seen):
                return some in [Cards(among=Ref.SEEN, choose=0, up_to=n) for n in (1, ANY_NUMBER)]
            return rest.in_any_order and some == Cards(among=Ref.SEEN, choose=0, up_to=ANY_NUMBER)
    return False


def _block(scope: Scope, effects: Sequence[Effect], *, is_last: bool = True) -> Clause:
    """Steps within one sentence. Unless it `is_last`, more of the sentence follows."""
    steps = _steps(scope, effects)
    clauses = []
    for number, step in enumerate(steps):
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


def _clause(scope: Scope, step: _Step, earlier: Sequence[_Step]) -> Clause:
    match step:
        case tuple():
            if any(_reaches_later_cards(rule) for rule in step):
                scope.remark("後から場に出たカードにも適用される")
            return ruled(scope, step).after(f"{SPANS[step[0].until]}終了時まで、")
        case _TopOrBottom():
            return top_or_bottom(scope)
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
        case do.If(then=(do.Boost() as boost,)) if rule := _added_to(boost, earlier):
            opening = provided(scope, step.only_if)
            return ruled(scope, [boost], rule).after(opening)
        case do.If():
            adds = any(not isinstance(other, do.Pick | do.Look | do.If) for other in earlier)
            opening = provided(scope, step.only_if) + ("更に、" if adds else "")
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
    happening = happened(scope, step.whenever)
    set_off_by(scope, step.whenever)
    test = provided(scope, step.only_if)
    opening = f"{happening}時、{test}その都度、" if test else f"{happening}場合、その都度、"
    return _block(scope, step.do).after(opening)


def _added_to(boost: do.Boost, earlier: Sequence[_Step]) -> do.Rule | None:
    """The rule just before, if the boost has the same cards and span, so that both go unsaid."""
    match earlier:
        # After rules for two cards, a boost with no subject could be for either.
        case [*_, tuple(), tuple()]:
            return None
        case [*_, last] if _is_for_two(last):
            return None
        case [*_, (*_, do.Boost() as rule)] if rule.until is boost.until:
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


def _boosts(modes: do.Modes) -> list[do.Boost]:
    """The options, if each is just a boost, and all are for the same cards and span."""
    boosts = [e for option in modes.options for e in option.do if isinstance(e, do.Boost)]
    is_plain = modes.choose == 1 and all(len(option.do) == 1 for option in modes.options)
    is_plain = is_plain and not any(boost.bv or boost.level for boost in boosts)
    manners = {(boost.boost, boost.until, boost.untargeted) for boost in boosts}
    return boosts if is_plain and len(manners) == 1 and len(boosts) == len(modes.options) else []


def _spell_types(modes: do.Modes) -> dict[SpellType, do.Treat]:
    """The options, if each just gives the same card another spell type for the same span."""
    found = {}
    for option in modes.options:
        match option.do:
            case (do.Treat(treat=str(), spell_type=SpellType() as spell_type) as rule,):
                found[spell_type] = rule
    plain = {do.Treat(r.treat, until=r.until, untargeted=r.untargeted) for r in found.values()}
    rest = {attrs.evolve(rule, spell_type=None) for rule in found.values()}
    is_plain = modes.choose == len(rest) == 1 and rest == plain
    return found if is_plain and len(found) == len(modes.options) else {}


def _is_list(modes: do.Modes) -> bool:
    """Whether the options are too unlike to share one clause."""
    return not (_boosts(modes) or _spell_types(modes) or one_basic_ability(modes))


def _modes(scope: Scope, modes: do.Modes) -> Clause:
    def opening_of(rule: do.Rule) -> str:
        return f"{SPANS[rule.until]}終了時まで、{subject_of(scope, rule)}"

    if rule := one_basic_ability(modes):
        return Clause(
            f"{opening_of(rule)}が持つ基本能力のうち、選んだ1つは効果を発揮", SURU, negated=True
        )
    if types := _spell_types(modes):
        choices = either(SPELL_TYPES[each] for each in types)
        return Clause(f"{opening_of(next(iter(types.values())))}は{choices}にな", RU)
    if boosts := _boosts(modes):
        first = boosts[0]
        opening = f"{opening_of(first)}は"
        with scope.about(that(scope.kind_of(first.boost))):
            choices = either(gains(scope, boost) for boost in boosts)
        remember(scope, first)
        return Clause(f"{opening}{choices}を得", SHORT_ICHIDAN)
    options = _branches(scope, [option.do for option in modes.options])
    listed = "".join(f"〔{option.plain}〕" for option in options)
    return Clause(f"{listed}から{modes.choose}つを選んで行", U)
