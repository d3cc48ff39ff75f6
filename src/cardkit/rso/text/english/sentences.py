"""Effects in order, as English. A condition reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect, Moment, Place
from cardkit.rso.abilities.terms import (
    Cards,
    Condition,
    KindFilter,
    Occasion,
    Ref,
    Span,
    When,
    Whose,
)
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.choosing import pick_words
from cardkit.rso.text.english.clauses import act_words, is_order, other_mood_words
from cardkit.rso.text.english.grammar import either, sentence, spaced
from cardkit.rso.text.english.happenings import is_in_battle, when_words
from cardkit.rso.text.english.joining import in_sentences, joined
from cardkit.rso.text.english.notes import finished
from cardkit.rso.text.english.nouns import is_aimed
from cardkit.rso.text.english.openings import (
    ends_the_phase,
    moment_words,
    opening,
    while_words,
    within,
)
from cardkit.rso.text.english.picks import is_silent, without_pick
from cardkit.rso.text.english.preconditions import with_conditions
from cardkit.rso.text.english.referents import after, after_happening
from cardkit.rso.text.english.riders import rider_words
from cardkit.rso.text.english.rules import choice_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.steps import Step, either_players_reward, lasting_step, shared_step
from cardkit.rso.text.logic import all_of, conjuncts, excludes
from cardkit.rso.text.patterns import ThreeWay, one_basic_ability, swapped_types, three_way
from cardkit.rso.text.selectors import is_search, subject_after
from cardkit.rso.text.shortening import shortened


def paragraph(effects: Sequence[Effect], scope: Scope, label: str = "") -> str:
    """A sentence for each step, and a line for each option of a choice."""
    text, separator = "", ""
    for step in in_sentences(each_step(effects, scope), scope):
        words = step.alone if text else spaced(label, step.alone)
        options = "".join(f"\n{n}. {option}" for n, option in enumerate(step.options, 1))
        text += separator + (sentence(words, ":") + options if options else finished(words, scope))
        separator = "\n" if options else " "
    return text


def each_step(effects: Sequence[Effect], scope: Scope) -> Iterator[Step]:
    """The steps in order, each worded in the scope that the earlier ones leave."""
    if all(map(is_silent, effects)):
        yield Step("nothing happens")
    rest = with_conditions(shortened(effects))
    shuffles_last = False
    while rest:
        if unsaid := without_pick(rest, scope):
            scope, rest = unsaid, rest[1:]
            continue
        match rest:
            # A player takes the card out first and shuffles afterwards.
            case [do.Pick(cards) as pick, last] if is_search(cards) and _takes_out(last):
                step, count, shuffles_last = Step(pick_words(pick, scope, shuffles=False)), 1, True
            case _:
                step, count = _next_step(rest, scope)
        said, rest = rest[:count], rest[count:]
        for effect in said:
            scope = after(effect, scope)
        is_alone = count == 1 or scope.is_passive
        if len({subject_after(each) for each in said if isinstance(each, do.Aimed)}) > 1:
            scope = scope.about(None)
        if is_alone and (rider := rider_words(said[-1], rest, scope)):
            step = attrs.evolve(step, words=f"{step.words}, {rider}", is_open=True, other_mood="")
            scope, rest = scope.about(None), rest[1:]
        yield step
    if shuffles_last:
        yield Step("shuffle the deck", is_order=True)


def _takes_out(effect: Effect) -> bool:
    """Whether it only moves cards that were picked, and none of them to a deck."""
    match effect:
        case do.If(_, (then,), (otherwise,)):
            return _takes_out(then) and _takes_out(otherwise)
        case do.Move(Ref.IT | Cards(either=(str(), *_)), place):
            return place not in (Place.TOP, Place.BOTTOM, Place.DECK)
    return False


def _next_step(effects: Sequence[Effect], scope: Scope) -> tuple[Step, int]:
    """The first step, and how many effects it covers."""
    first = effects[0]
    if shared := shared_step(effects, scope):
        return shared
    if isinstance(first, do.Whenever):
        triggers = list(_same_span(first.until, effects))
        return _triggers(triggers, scope), len(triggers)
    return _step(first, scope), 1


def _same_span(until: Span, effects: Sequence[Effect]) -> Iterator[do.Whenever]:
    """The first effects, while each sets up a trigger for that span."""
    for effect in effects:
        if not (isinstance(effect, do.Whenever) and effect.until is until):
            return
        yield effect


def _step(effect: Effect, scope: Scope) -> Step:
    match effect:
        case do.Lasting():
            return lasting_step([effect], scope)
        case do.If() if swap := swapped_types(effect):
            rule, first, second = swap
            spell = cards_words(rule.subject, scope, aimed=is_aimed(rule, scope))
            one, other = first.title(), second.title()
            change = f"changes from {one} to {other}, or from {other} to {one}"
            return Step(f"until the {rule.until} ends, {spell} {change}", is_long=True)
        case do.If() if cases := three_way(effect):
            return _three_cases(cases, scope)
        case do.If():
            return _branches(effect, scope)
        case do.Modes():
            return _choice(effect, scope)
        case do.Later():
            return _delayed(effect, scope)
        case do.Whenever():
            return _triggers([effect], scope)
    words = act_words(effect, scope)
    return Step(
        words,
        is_long=", " in words,
        is_order=is_order(effect) and not scope.is_third_person,
        other_mood="" if scope.is_third_person else other_mood_words(effect, scope),
    )


def _branches(effect: do.If, scope: Scope) -> Step:
    start, inner = opening(effect.only_if, scope), within(effect.only_if, scope)
    match effect.then, effect.otherwise:
        case (do.Move(Ref.IT, Place.ACTIVE),), (do.Move(Ref.IT, Place.PLAY, None, None),) if (
            effect.only_if == terms.Exists(Cards(Ref.IT, kind=(KindFilter.SPELL,)))
        ):
            return Step(f"{block(effect.otherwise, scope)} (a spell enters active)")
        case (do.Move(Ref.IT),), () if (Ref.IT, "move") in scope.given and scope[Ref.IT].pile:
            return Step(f"{start}, {block(effect.then, inner)} instead", is_open=True)
        case (do.Aimed(subject=cards) as first,), (do.Aimed(subject=same),) if (
            cards == same == subject_after(first)
        ):
            last = attrs.evolve(after(first, inner), topic=cards, given=inner.given)
        case _:
            last = inner
    words = f"{start}, {block(effect.then, inner, closed=bool(effect.otherwise))}"
    match effect.otherwise:
        case (do.If() as other,) if excludes(effect.only_if, other.only_if):
            words += f". {sentence(_branches(other, inner).words, '')}"
        case (_, *_):
            words += f"; otherwise, {block(effect.otherwise, last)}"
    return Step(words, is_open=True, has_else=bool(effect.otherwise))


def _three_cases(cases: ThreeWay, scope: Scope) -> Step:
    """The comparison is spelt out once, for the first case."""
    is_higher = terms.Compare(terms.Sum((cases.first,), (cases.second,)), at_least=1)
    start, inner = opening(is_higher, scope), scope.about(None)
    higher, lower, equal = (block(each, inner) for each in (cases.higher, cases.lower, cases.equal))
    words = f"{start}, {higher}. If the reverse is true, {lower}. On a tie, {equal}"
    return Step(words, is_open=True, has_else=True)


def _choice(modes: do.Modes, scope: Scope) -> Step:
    lone = [option.do[0] for option in modes.options if len(option.do) == 1]
    if modes.choose == 1 and len(lone) == len(modes.options) > 1:
        rules = [rule for rule in lone if isinstance(rule, do.Lasting)]
        is_on_one_card = rules == lone and len({(r.subject, r.until) for r in rules}) == 1
        if (
            is_on_one_card
            and isinstance(rules[0].subject, str)
            and (words := choice_words(rules, scope))
        ):
            return Step(f"until the {rules[0].until} ends, {words}", is_long=True)
        if rule := one_basic_ability(modes):
            card = cards_words(rule.subject, scope.about(None), aimed=is_aimed(rule, scope))
            ability = f"one basic ability ({scope.owner(Whose.YOU)} choice) of {card}"
            return Step(f"until the {rule.until} ends, negate {ability}", is_long=True)
        if all(isinstance(effect, do.Shuffle) for effect in lone):
            decks = (_step(effect, scope).words.removeprefix("shuffle ") for effect in lone)
            return Step(f"shuffle {either(decks)}")
    options = tuple(
        " ".join(
            finished(step.inline if step.options else step.alone, scope)
            for step in in_sentences(each_step(option.do, scope.about(None)), scope)
        )
        for option in modes.options
    )
    number = "one" if modes.choose == 1 else modes.choose
    return Step(f"choose {number} of these", is_open=True, options=options)


def _delayed(later: do.Later, scope: Scope) -> Step:
    moment = moment_words(later.at, scope)
    match later.do:
        case (do.Whenever(until=Span.TURN) as trigger,) if later.at is Moment.PREPARATION_START:
            return Step(
                f"during this turn's Preparation Phase, {_whenever(trigger, scope)}", is_open=True
            )
    scope = attrs.evolve(scope, is_phase_over=ends_the_phase(later.at, scope))
    match list(each_step(later.do, scope)):
        case [Step(is_open=False, is_long=False, delay="") as only] if not any(
            isinstance(each, do.Lasting) for each in later.do
        ) and not only.words.endswith(")"):
            return attrs.evolve(only, delay=moment, other_mood="")
    return Step(f"{moment}, {block(later.do, scope)}", is_open=True)


def checked_at_phase_end(
    when: When, test: Condition | None, effects: Sequence[Effect], scope: Scope
) -> Step | None:
    """`at the end of the phase, if this spell hit…`, where the moment cannot stand last."""
    is_once = isinstance(when.of, str) and (is_in_battle(when) or when.event is Occasion.PLACED)
    match effects:
        case [*picks, do.Later(at, later) as delayed] if (
            is_once and all(map(is_silent, picks)) and ends_the_phase(at, scope)
        ):
            for pick in picks:
                scope = after(pick, scope)
            if not _delayed(delayed, scope).delay:
                happened = terms.Compare(terms.Times(when), at_least=1)
                both = all_of([happened, *conjuncts(test)]) or happened
                return _delayed(do.Later(at, (do.If(both, later),)), scope.about(None))
    return None


def _triggers(triggers: Sequence[do.Whenever], scope: Scope) -> Step:
    span = triggers[0].until
    if len(triggers) == 1:
        return Step(_whenever(triggers[0], scope, f"this {span}"), is_open=True)
    clauses = either_players_reward(triggers, scope) or "; ".join(
        _whenever(trigger, scope) for trigger in triggers
    )
    return Step(f"for the rest of the {span}, {clauses}", is_open=True)


def _whenever(effect: do.Whenever, scope: Scope, span: str = "") -> str:
    when, inner = effect.whenever, after_happening(effect.whenever, scope)
    start = spaced("whenever", when_words(when, scope.about(None)), span)
    if span and effect.until is Span.PHASE and is_in_battle(when) and isinstance(when.of, str):
        if step := checked_at_phase_end(when, effect.only_if, effect.do, inner):
            return step.words
        start = f"if {when_words(when, scope.about(None))}"
    if meanwhile := while_words(effect.only_if, inner):
        return f"{start} {meanwhile}, {block(effect.do, inner.about(None))}"
    then = (do.If(effect.only_if, effect.do),) if effect.only_if else effect.do
    return f"{start}, {block(then, inner)}"


def block(effects: Sequence[Effect], scope: Scope, *, closed: bool = False) -> str:
    """Steps under one condition or moment. With `closed`, more of the sentence follows."""
    match effects:
        case [do.If(test, (do.Move(str(word)) as then,), (do.Move(same) as usual,))] if (
            word == same and not closed
        ):
            exception = _step(then, after(usual, scope).about(word)).words
            instead = sentence(f"{opening(test, scope)}, {exception} instead", "")
            return f"{_step(usual, scope).words}. {instead}"
        case [do.Move() | do.Activate() | do.Reserve(), do.Lasting(), *_] if not closed:
            first, *others = each_step(effects, scope)
            return f"{first.inline}. If you do, {joined(others, scope)}"
    return joined(list(each_step(effects, scope)), scope, closed=closed)
