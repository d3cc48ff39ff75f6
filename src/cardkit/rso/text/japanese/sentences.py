"""Effects in order, as sentences."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Moment
from cardkit.rso.abilities.terms import Cards, Exists, Ref, Span, Whose, Zone
from cardkit.rso.text.japanese.actions import action, change_turn, gain_sp
from cardkit.rso.text.japanese.cases import cases_of
from cardkit.rso.text.japanese.choices import in_one_clause, is_list
from cardkit.rso.text.japanese.connectives import connective, is_the_opponents, runs_on
from cardkit.rso.text.japanese.grammar import ICHIDAN, SURU, Clause, U, chained
from cardkit.rso.text.japanese.happenings import happens, one_player
from cardkit.rso.text.japanese.moves import top_or_bottom
from cardkit.rso.text.japanese.occasions import delay, lasting_opening
from cardkit.rso.text.japanese.picks import (
    OneOfEach,
    Picks,
    Unsaid,
    moved_one_of_each,
    name_later,
    picked_together,
)
from cardkit.rso.text.japanese.riders import condition_of, rider
from cardkit.rso.text.japanese.rule_lists import rules_clause
from cardkit.rso.text.japanese.scope import PRONOUN, Scope
from cardkit.rso.text.japanese.steps import (
    ForBoth,
    Reshuffle,
    Step,
    TopOrBottom,
    Whenevers,
    steps_of,
    takes_seen,
)
from cardkit.rso.text.japanese.subjects import subject_of, word_of
from cardkit.rso.text.japanese.words import ALL_PLAYERS, SPANS, SPELL_TYPES
from cardkit.rso.text.mirrors import is_for_a_player
from cardkit.rso.text.patterns import swapped_types

_OPEN = (do.If, do.Later, do.Whenever, Whenevers)
"""The steps that would take in what came next in their sentence."""


def sentences(scope: Scope, effects: Sequence[Effect], opening: str = "") -> Iterator[str]:
    """The text of some effects, piece by piece. It starts with `opening`."""
    steps = steps_of(scope, effects)
    is_nested = "場合" in opening
    said: list[Step] = []
    start = opening
    for number, step in enumerate(steps):
        if isinstance(step, Unsaid):
            name_later(scope, step)
            continue
        rest = [each for each in steps[number + 1 :] if not isinstance(each, Unsaid)]
        if rest and runs_on(step, rest[0], opening):
            yield f"{opening}{_clause(scope, step, said).linking}、"
            opening = ""
        elif not rest and (inner := _opened(scope, step)):
            yield from sentences(scope, inner[1], opening + inner[0])
        elif isinstance(step, do.Modes) and is_list(step) and not opening.startswith("\n"):
            yield scope.sentence(f"{opening}以下の効果から{step.choose}つを選ぶ")
            yield from _options(scope, step)
            start = opening = "\nどれを選んだ場合も、その後、"
        else:
            text = _sentence(scope, step, said, is_nested=is_nested)
            yield scope.sentence(opening + text, goes_on=bool(rest))
            start = opening = connective(step, rest, start)
        said.append(step)


def _sentence(scope: Scope, step: Step, earlier: Sequence[Step], *, is_nested: bool) -> str:
    """A step that ends a sentence. One that `is_nested` is within a condition."""
    if isinstance(step, do.If) and step.otherwise and not swapped_types(step):
        cases = _cases(scope, step, is_nested=is_nested and not earlier)
        return "。".join(clause.plain for clause in cases)
    text = _clause(scope, step, earlier).plain
    # A further condition could seem to be free of the outer one.
    is_further = is_nested and earlier and isinstance(step, do.If) and "更に" not in text
    return f"更に、{text}" if is_further else text


def _opened(scope: Scope, step: Step) -> tuple[str, Sequence[Effect]] | None:
    """The opening and the effects of a condition or a delay that needs several sentences."""
    match step:
        case do.If(otherwise=()) if _is_long(scope, step.then):
            return condition_of(scope, step), step.then
        case do.Later() if _is_long(scope, step.do):
            return delay(scope, step)
    return None


def _options(scope: Scope, modes: do.Modes) -> Iterator[str]:
    """The numbered options, a line for each. They all start with the same `it`."""
    it = scope.mention(Ref.IT)
    for number, option in enumerate(modes.options, 1):
        scope.mentions[Ref.IT] = it
        opening = f"\n{number}．"
        yield "".join(sentences(scope, option.do, opening)) or f"{opening}何もしない。"


def _is_long(scope: Scope, effects: Sequence[Effect]) -> bool:
    """Whether they branch, or a later step has its own condition, time or subject."""
    steps = [step for step in steps_of(scope, effects) if not isinstance(step, Unsaid)]
    match steps:
        case [do.If(otherwise=(_, *_)) as branches]:
            return not swapped_types(branches)
        case [do.Later(do=inner) | do.If(then=inner)]:
            return _is_long(scope, inner)
    return any(
        isinstance(step, (tuple, Reshuffle, *_OPEN)) or is_the_opponents(step) for step in steps[1:]
    )


def _block(scope: Scope, effects: Sequence[Effect], *, is_last: bool = True) -> Clause:
    """Steps within one sentence. Unless it `is_last`, more of the sentence follows."""
    steps = steps_of(scope, effects)
    clauses: list[Clause] = []
    for number, step in enumerate(steps):
        if isinstance(step, Unsaid):
            name_later(scope, step)
            continue
        clause = _clause(scope, step, steps[:number])
        if isinstance(step, _OPEN) and (number < len(steps) - 1 or not is_last):
            clause = Clause(f"〔{clause.plain}〕を行", U)
        # A new subject starts a new sentence.
        if clauses and is_the_opponents(step):
            clause, clauses = clause.after(f"{chained(clauses).plain}。"), []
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
    """A step, after some earlier ones. What has only just been looked at is `それ`."""
    if earlier and isinstance(earlier[-1], do.Look) and takes_seen(step):
        with scope.calling(Ref.SEEN, attrs.evolve(scope.mention(Ref.SEEN), words=PRONOUN)):
            return _clause(scope, step, ())
    match step:
        case tuple():
            if any(_reaches_later_cards(rule) for rule in step):
                scope.remark("後から場に出たカードにも適用される")
            return rules_clause(scope, step).after(f"{SPANS[step[0].until]}終了時まで、")
        case TopOrBottom():
            return top_or_bottom(scope)
        case Unsaid():
            return action(scope, step.pick)
        case Picks():
            return picked_together(scope, step)
        case OneOfEach():
            return moved_one_of_each(scope, step)
        case Reshuffle(whose):
            owner = "" if whose is Whose.YOU else f"{ALL_PLAYERS[whose]}の"
            return Clause(f"{owner}デッキをシャッフル", SURU)
        case do.Shuffle(Whose.YOU, untargeted=True) if any(map(_looks_at_your_deck, earlier)):
            return Clause(f"{scope.cards(Ref.SEEN)}をデッキに戻してシャッフル", SURU)
        case ForBoth(effects):
            yours = _block(scope, effects)
            return attrs.evolve(yours, stem=yours.stem.replace("自分が", "各プレイヤーは、", 1))
        case Whenevers(first, when):
            other = happens(scope, when).removeprefix(one_player(first.whenever.by, "が"))
            occasions = f"{happens(scope, first.whenever)}か、{other}"
            return _block(scope, first.do).after(
                f"{SPANS[first.until]}終了時まで、{occasions}たびに、"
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
        case do.If():
            if clause := rider(scope, step, earlier):
                return clause
            test = condition_of(scope, step)
            return _branch(scope, step, step.then).after(test)
        case do.Modes():
            return _modes(scope, step)
        case do.Later(Moment.PREPARATION_START, (do.Whenever(until=Span.TURN) as trigger,)):
            opening = lasting_opening(scope, trigger, "このターンの起動フェイズの間、")
            return _block(scope, trigger.do).after(opening)
        case do.Later():
            opening, delayed = delay(scope, step)
            return _block(scope, delayed).after(opening)
        case do.Whenever():
            opening = lasting_opening(scope, step, f"{SPANS[step.until]}終了時まで、")
            return _block(scope, step.do).after(opening)
    assert_never(step)


def _looks_at_your_deck(step: Step) -> bool:
    match step:
        case do.Look(Cards(zone=(Zone.DECK,), whose=None | Whose.YOU, top=top)):
            return top is not None
    return False


def _branch(
    scope: Scope, step: do.If, effects: Sequence[Effect], *, is_last: bool = True
) -> Clause:
    """A branch of an `if`. If it only acts on the card that was tested, a pronoun names that."""
    match step.only_if, effects:
        case Exists(Cards(among=Ref.IT | Ref.SEEN as word)), [do.Move(moved)] if (
            word_of(moved) == word and scope.mention(word).is_one
        ):
            known = scope.mention(word)
            scope.mentions[word] = attrs.evolve(known, words=PRONOUN)
            clause = _block(scope, effects, is_last=is_last)
            scope.mentions[word] = known
            return clause
    return _block(scope, effects, is_last=is_last)


def _reaches_later_cards(rule: do.Rule) -> bool:
    cards = rule.subject
    is_plain = isinstance(rule, do.Forbid) or (isinstance(rule, do.Tax) and rule.to is do.Act.USE)
    return isinstance(cards, Cards) and Zone.ANYWHERE in cards.zone and not is_plain


def _cases(
    scope: Scope, step: do.If, *, is_one_sentence: bool = False, is_nested: bool = False
) -> list[Clause]:
    """A clause for each case. Under another condition, the usual case comes first."""
    cases = cases_of(scope, step)
    if is_nested and len(step.then) == len(step.otherwise) == 1 and len(cases) == 2:
        cases = [("", step.otherwise), (f"ただし、{cases[0][0]}代わりに", step.then)]
    it, clauses = scope.mention(Ref.IT), []
    for number, (opening, effects) in enumerate(cases, 1):
        scope.mentions[Ref.IT] = it
        is_last = number == len(cases) or not (is_one_sentence or _ends_in_if(effects))
        clauses.append(_branch(scope, step, effects, is_last=is_last).after(opening))
    return clauses


def _ends_in_if(effects: Sequence[Effect]) -> bool:
    """Whether a `そうでない場合` after these would seem to belong to them."""
    return bool(effects) and isinstance(effects[-1], do.If)


def _modes(scope: Scope, modes: do.Modes) -> Clause:
    if clause := in_one_clause(scope, modes):
        return clause
    if is_for_a_player(modes):
        return _block(scope, modes.options[0].do).after("プレイヤー1人を選ぶ。そのプレイヤーは、")
    options = _branches(scope, [option.do for option in modes.options])
    listed = "".join(f"〔{option.plain}〕" for option in options)
    return Clause(f"{listed}から{modes.choose}つを選んで行", U)
