"""Effects in order, as English. A condition reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect, Moment, Place
from cardkit.rso.abilities.terms import Cards, Ref, Span
from cardkit.rso.text.english.branches import excludes, with_third_case
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.clauses import act_words, is_aimed, is_search, pick_words
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.grammar import either, sentence, serial, spaced
from cardkit.rso.text.english.happenings import when_words
from cardkit.rso.text.english.openings import moment_words, opening, topic_of, while_words
from cardkit.rso.text.english.preconditions import with_conditions
from cardkit.rso.text.english.referents import after, after_happening, is_silent
from cardkit.rso.text.english.rules import choice_words, rules_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.steps import Step, either_players_reward, lasting_step, shared_step
from cardkit.rso.text.patterns import one_basic_ability, shortened, swapped_types


def steps(effects: Sequence[Effect], scope: Scope = ALONE) -> list[str]:
    """The words of each step, without a capital and a full stop."""
    return [step.inline for step in each_step(effects, scope)]


def paragraph(effects: Sequence[Effect], scope: Scope) -> str:
    """A sentence for each step, and a line for each option of a choice."""
    text, separator = "", ""
    for step in each_step(effects, scope):
        options = "".join(f"\n{n}. {option}" for n, option in enumerate(step.options, 1))
        if step.is_comparison and (letters := meanings(scope)):
            text, separator = text + separator + letters, " "
        text += separator + (
            sentence(step.words, ":") + options if options else sentence(step.words)
        )
        separator = "\n" if options else " "
        if not options:
            text = spaced(text, meanings(scope))
    return text


def meanings(scope: Scope) -> str:
    """A sentence for each letter that is not explained yet."""
    found = scope.letters.take_unexplained() if scope.letters else ()
    return spaced(*(f"{letter} is {meaning}." for meaning, letter in found))


def standing(rules: Sequence[do.Lasting], scope: Scope = ALONE) -> str:
    """The rules of a passive."""
    return rules_words(rules, scope) if rules else "nothing changes"


def each_step(effects: Sequence[Effect], scope: Scope) -> Iterator[Step]:
    """The steps in order, each worded in the scope that the earlier ones leave."""
    if not effects:
        yield Step("nothing happens")
    rest = with_conditions(shortened(effects))
    shuffles_last = False
    while rest:
        match rest:
            # A player takes the card out first and shuffles afterwards.
            case [do.Pick(cards) as pick, last] if is_search(cards) and _takes_out(last):
                step, count, shuffles_last = Step(pick_words(pick, scope, shuffles=False)), 1, True
            case _:
                step, count = _next_step(rest, scope)
        if not is_silent(rest[0]):
            yield step
        for effect in rest[:count]:
            scope = after(effect, scope)
        rest = rest[count:]
    if shuffles_last:
        yield Step("shuffle the deck")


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
            rule, one, other = swap
            spell = cards_words(rule.subject, scope, aimed=is_aimed(rule, scope))
            change = f"becomes a {other} spell if it is a {one} spell, and vice versa"
            return Step(f"until the {rule.until} ends, {spell} {change}", is_long=True)
        case do.If():
            return _branches(effect, scope)
        case do.Modes():
            return _choice(effect, scope)
        case do.Later():
            return _delayed(effect, scope)
        case do.Whenever():
            return _triggers([effect], scope)
    words = act_words(effect, scope)
    return Step(words, is_long=", " in words)


def _branches(effect: do.If, scope: Scope) -> Step:
    effect = with_third_case(effect)
    topic = topic_of(effect.only_if)
    # After `when this spell hits`, an `it` for another card could mean either.
    inner = scope.about(None if scope.topic == Ref.THIS != topic else topic)
    # An inner `otherwise` must not seem to belong to this condition.
    has_else = any(isinstance(last, do.If) and last.otherwise for last in effect.then[-1:])
    then = block(effect.then, inner, closed=bool(effect.otherwise) or has_else)
    words = f"{opening(effect.only_if, scope)}, {then}"
    match effect.then, effect.otherwise:
        case (do.Move(Ref.IT),), (do.Move(Ref.IT),):
            inner = inner.about(Ref.IT)
    match effect.otherwise:
        case (do.If() as other,) if excludes(effect.only_if, other.only_if):
            words += f"; {block(effect.otherwise, inner)}"
        case (_, *_):
            words += f"; otherwise, {block(effect.otherwise, inner)}"
    match effect.only_if:
        case terms.Compare(terms.Stat(of=Cards()), exactly=terms.Stat()):
            return Step(words, is_open=True, is_comparison=True)
    return Step(words, is_open=True)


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
            ability = f"one basic ability of your choice that {card} has"
            return Step(f"until the {rule.until} ends, negate {ability}", is_long=True)
        if all(isinstance(effect, do.Shuffle) for effect in lone):
            decks = (_step(effect, scope).words.removeprefix("shuffle ") for effect in lone)
            return Step(f"shuffle {either(decks)}")
    options = tuple(
        " ".join(sentence(step.inline) for step in each_step(option.do, scope.about(None)))
        for option in modes.options
    )
    number = "one" if modes.choose == 1 else modes.choose
    return Step(f"choose {number} of these effects", is_open=True, options=options)


def _delayed(later: do.Later, scope: Scope) -> Step:
    moment = moment_words(later.at, scope)
    match later.do:
        case (do.Whenever(until=Span.TURN) as trigger,) if later.at is Moment.PREPARATION_START:
            return Step(f"during this turn's Preparation Phase, {_whenever(trigger, scope)}", True)
    return Step(f"{moment}, {block(later.do, scope)}", is_open=True)


def _triggers(triggers: Sequence[do.Whenever], scope: Scope) -> Step:
    span = triggers[0].until
    if len(triggers) == 1:
        return Step(_whenever(triggers[0], scope, f"this {span}"), is_open=True)
    clauses = either_players_reward(triggers, scope) or "; ".join(
        _whenever(trigger, scope) for trigger in triggers
    )
    return Step(f"for the rest of the {span}, {clauses}", is_open=True)


def _whenever(effect: do.Whenever, scope: Scope, span: str = "") -> str:
    inner = after_happening(effect.whenever, scope)
    start = spaced("whenever", when_words(effect.whenever, scope.about(None)), span)
    if meanwhile := while_words(effect.only_if, inner):
        return f"{start} {meanwhile}, {block(effect.do, inner.about(None))}"
    then = (do.If(effect.only_if, effect.do),) if effect.only_if else effect.do
    return f"{start}, {block(then, inner)}"


def block(effects: Sequence[Effect], scope: Scope, *, closed: bool = False) -> str:
    """Steps within one sentence. With `closed`, more of the sentence follows."""
    match with_conditions(effects):
        case [_, _, *_, do.Later()] if not closed and not is_silent(effects[0]):
            found = list(each_step(effects, scope))
            if not any(step.is_open for step in found[:-1]):
                return f"{'; '.join(step.words for step in found[:-1])}; and {found[-1].words}"
        case [*earlier, do.Later(at, (do.Aimed() | do.GainSp() as only,))] if not isinstance(
            only, do.Lasting
        ):
            is_alone = all(map(is_silent, earlier))
            start = "" if is_alone else f"{block(earlier, scope, closed=True)}, and "
            inner = reduce(lambda known, effect: after(effect, known), earlier, scope)
            step = _step(only, inner)
            if not step.is_long:
                return f"{start}{step.words} {moment_words(at, scope)}"
    found = list(each_step(effects, scope))
    last = None if closed else len(found) - 1
    words = [f"({s.inline})" if s.is_open and n != last else s.inline for n, s in enumerate(found)]
    subject = "your opponent "
    words[1:] = [
        step.removeprefix(subject) if before.startswith(subject) else step
        for before, step in pairwise(words)
    ]
    match effects:
        # A boost is a state and no step, so `then` does not suit it.
        case [_, do.Boost() | do.If(_, (do.Boost(),), ())] if words:
            return serial(words)
    if len(words) > 2 and not any(step.is_long or step.is_open for step in found):
        return serial(words, "and then")
    return ", then ".join(words) or "nothing happens"
