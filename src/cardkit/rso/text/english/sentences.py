"""Effects in order, as English. A condition reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Effect, Moment, Place, Power
from cardkit.rso.abilities.model import Trigger, parts, references
from cardkit.rso.abilities.terms import (
    Cards,
    Condition,
    Occasion,
    Ref,
    Selector,
    Span,
    When,
    Whose,
    Zone,
)
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.clauses import act_words, is_aimed, is_search, pick_words, pile_of
from cardkit.rso.text.english.conditions import all_of, conjuncts, with_conditions
from cardkit.rso.text.english.grammar import either, listed, sentence, serial, spaced
from cardkit.rso.text.english.nouns import OWNERS
from cardkit.rso.text.english.phrases import (
    ANY_NUMBER,
    cards_words,
    condition_words,
    denial,
    own_act,
    when_words,
)
from cardkit.rso.text.english.referents import after, is_silent, referent
from cardkit.rso.text.english.rules import choice_words, is_rider, rules_words
from cardkit.rso.text.english.scope import ALONE, Scope
from cardkit.rso.text.patterns import (
    goes_to_your_discard_pile,
    one_basic_ability,
    shortened,
    swapped_types,
    unaddressed,
)

MOMENTS = {
    Moment.PHASE_END: "at the end of the phase",
    Moment.BATTLE_START: "at the start of this turn's Battle Phase",
    Moment.BATTLE_END: "at the end of this turn's Battle Phase",
    Moment.PREPARATION_START: "at the start of this turn's Preparation Phase",
    Moment.PREPARATION_END: "at the end of this turn's Preparation Phase",
    Moment.TURN_END: "at the end of the turn",
}
_EDGES = {Occasion.PHASE_START: "start", Occasion.PHASE_END: "end"}
_OF_THE_SUBJECT = set(Occasion) - {Occasion.SPARED, Occasion.FETCHED, Occasion.USED}
"""The happenings whose clause starts with the card that they happen to."""


@attrs.frozen
class Step:
    """The words for an effect or a few, without a capital and a full stop."""

    words: str
    is_open: bool = False
    """Whether words that came next in its sentence would seem to belong to it."""
    is_long: bool = False
    """Whether it has commas of its own."""
    is_comparison: bool = False
    """Whether it compares two letters, which the reader must know beforehand."""
    options: tuple[str, ...] = ()
    """The sentences of each option, if it is a choice that is best read as a list."""

    @property
    def inline(self) -> str:
        """The words with any options after them."""
        options = " ".join(f"({number}) {text}" for number, text in enumerate(self.options, 1))
        return f"{self.words}: {options}" if options else self.words


def steps(effects: Sequence[Effect], scope: Scope = ALONE) -> list[str]:
    """The words of each step, without a capital and a full stop."""
    return [step.inline for step in _steps(effects, scope)]


def paragraph(effects: Sequence[Effect], scope: Scope) -> str:
    """A sentence for each step, and a line for each option of a choice."""
    text, separator = "", ""
    for step in _steps(effects, scope):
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


def _steps(effects: Sequence[Effect], scope: Scope) -> Iterator[Step]:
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
    if count := _arranging(effects, scope):
        return Step(_top_or_bottom(scope)), count
    if len(picks := list(_plain_picks(effects))) > 1:
        words = (cards_words(pick.pick, scope, aimed=is_aimed(pick, scope)) for pick in picks)
        return Step(f"choose {listed(words)}"), len(picks)
    if both := _two_top_cards(effects, scope):
        return Step(both), 2
    if isinstance(first, do.Lasting):
        run = [first, *_continuing(first, effects[1:])]
        return _lasting(run, scope), len(run)
    if isinstance(first, do.Whenever):
        triggers = list(_same_span(first.until, effects))
        return _triggers(triggers, scope), len(triggers)
    return _step(first, scope), 1


def _two_top_cards(effects: Sequence[Effect], scope: Scope) -> str:
    """The first two effects as one, if they do the same to a card from each player's deck."""
    yours = Cards(zone=(Zone.DECK,), top=1)
    match effects:
        case [
            do.Pick(one, reveal=True, untargeted=True),
            do.Pick(other, reveal=True, untargeted=True),
            *_,
        ] if (one, other) == (yours, attrs.evolve(yours, whose=Whose.OPPONENT)):
            return "reveal the top card of each player's deck"
        case [do.Move(str(one), Place.BOTTOM), do.Move(str(other), Place.BOTTOM), *_] if {
            (scope[word].pile, scope[word].is_plural) for word in (one, other)
        } == {(Whose.YOU, False), (Whose.OPPONENT, False)}:
            return "put both cards on the bottom of their owners' decks"
    return ""


def _same_span(until: Span, effects: Sequence[Effect]) -> Iterator[do.Whenever]:
    """The first effects, while each sets up a trigger for that span."""
    for effect in effects:
        if not (isinstance(effect, do.Whenever) and effect.until is until):
            return
        yield effect


def _arranging(effects: Sequence[Effect], scope: Scope) -> int:
    """How many of the first effects do no more than put viewed cards on the top or the bottom."""
    is_one = not scope[Ref.SEEN].is_plural
    some = [
        Cards(Ref.SEEN, choose=0, up_to=most) for most in (ANY_NUMBER, 1 if is_one else ANY_NUMBER)
    ]
    match effects:
        case [do.Move(cards, Place.BOTTOM), do.Move(Ref.SEEN, Place.TOP), *_] if cards in some:
            return 2
        case [do.Move(cards, Place.BOTTOM), *_] if cards in some and is_one:
            return 1
    return 0


def _plain_picks(effects: Sequence[Effect]) -> Iterator[do.Pick]:
    """The first effects, while each just has you choose one card."""
    for effect in effects:
        match effect:
            case do.Pick(
                Cards(choose=1, zone=(), chooser=Whose.YOU, at_random=False), reveal=False
            ):
                yield effect
            case _:
                return


def _top_or_bottom(scope: Scope) -> str:
    pile = pile_of(Ref.SEEN, scope)
    ends = f"on the top or the bottom of {OWNERS[pile] if pile else 'the'} deck"
    if scope[Ref.SEEN].is_plural:
        return f"put each of {cards_words(Ref.SEEN, scope)} back {ends}, in any order"
    return f"put {cards_words(Ref.SEEN, scope)} back {ends}"


def _continuing(first: do.Lasting, effects: Sequence[Effect]) -> Iterator[do.Lasting]:
    """The next rules, while they have the same span, and the same subject or the same words."""
    cards = first.subject
    same = Ref.IT if isinstance(cards, Cards) and cards.choose is not None else cards
    for rule in effects:
        if not isinstance(rule, do.Lasting) or rule.until != first.until:
            return
        is_twin = isinstance(cards, str) and unaddressed(first) == unaddressed(rule)
        if not (rule.subject == same or is_twin):
            return
        yield rule


def _lasting(rules: Sequence[do.Lasting], scope: Scope) -> Step:
    words, span = rules_words(rules, scope), f"until the {rules[0].until} ends"
    if len(rules) == 1 and is_rider(rules[0], scope):
        return Step(words)
    # After a longer rule, the span could seem to belong to its last clause alone.
    if len(rules) == 1 and _is_simple(rules[0]):
        return Step(f"{words} {span}")
    return Step(f"{span}, {words}", is_long=True)


def _is_simple(rule: do.Lasting) -> bool:
    match rule:
        case do.Forbid():
            return rule.to in (Act.BATTLE, Act.ACTIVATE, Act.RESERVE) and not rule.using
        case do.Boost():
            return all(part != terms.Count(Ref.IT) for _, part in parts(rule))
        case do.Negate():
            return Power.SPECIALS not in rule.abilities
        case do.Alter():
            return not (rule.using or rule.prevent)
    return isinstance(rule, do.Treat | do.Lock)


def _step(effect: Effect, scope: Scope) -> Step:
    match effect:
        case do.Lasting():
            return _lasting([effect], scope)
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
    effect = _with_third_case(effect)
    topic = topic_of(effect.only_if)
    # After `when this spell hits`, an `it` for another card could mean either.
    inner = scope.about(None if scope.topic == Ref.THIS != topic else topic)
    # An inner `otherwise` must not seem to belong to this condition.
    has_else = any(isinstance(last, do.If) and last.otherwise for last in effect.then[-1:])
    then = _block(effect.then, inner, closed=bool(effect.otherwise) or has_else)
    words = f"{opening(effect.only_if, scope)}, {then}"
    match effect.then, effect.otherwise:
        case (do.Move(Ref.IT),), (do.Move(Ref.IT),):
            inner = inner.about(Ref.IT)
    match effect.otherwise:
        case (do.If() as other,) if _excludes(effect.only_if, other.only_if):
            words += f"; {_block(effect.otherwise, inner)}"
        case (_, *_):
            words += f"; otherwise, {_block(effect.otherwise, inner)}"
    match effect.only_if:
        case terms.Compare(terms.Stat(of=Cards()), exactly=terms.Stat()):
            return Step(words, is_open=True, is_comparison=True)
    return Step(words, is_open=True)


def _with_third_case(effect: do.If) -> do.If:
    """After `equal` and `greater`, a last `otherwise` gets its own condition."""
    match effect:
        case do.If(
            terms.Compare(left, exactly=right) as test,
            _,
            (do.If(other, _, (_, *_) as last) as second,),
        ) if right is not None and _excludes(test, other):
            third = do.If(terms.Compare(terms.Sum((left,), (right,)), at_least=1), last)
            return attrs.evolve(effect, otherwise=(attrs.evolve(second, otherwise=(third,)),))
    return effect


def _excludes(test: Condition, other: Condition) -> bool:
    """Whether two conditions plainly cannot both hold."""
    match test, other:
        case terms.Exists(Cards(Ref.IT, kind=(one,))), terms.Exists(Cards(Ref.IT, kind=(two,))):
            return one != two
        case terms.Compare(terms.Sum((more,), (less,), 1, None, None), 1), terms.Compare(gap, 1):
            return gap == terms.Sum((less,), (more,))
        case terms.Compare(left, exactly=right), terms.Compare(gap, 1, None, None):
            return right is not None and gap == terms.Sum((right,), (left,))
    return False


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
        " ".join(sentence(step.inline) for step in _steps(option.do, scope.about(None)))
        for option in modes.options
    )
    number = "one" if modes.choose == 1 else modes.choose
    return Step(f"choose {number} of these effects", is_open=True, options=options)


def _moment(moment: Moment, scope: Scope) -> str:
    if moment is Moment.BATTLE_END and scope.phases == (Phase.BATTLE,):
        return "at the end of the Battle Phase"
    return MOMENTS[moment]


def _delayed(later: do.Later, scope: Scope) -> Step:
    moment = _moment(later.at, scope)
    match later.do:
        case (do.Whenever(until=Span.TURN) as trigger,) if later.at is Moment.PREPARATION_START:
            return Step(f"during this turn's Preparation Phase, {_whenever(trigger, scope)}", True)
    return Step(f"{moment}, {_block(later.do, scope)}", is_open=True)


def _triggers(triggers: Sequence[do.Whenever], scope: Scope) -> Step:
    span = triggers[0].until
    if len(triggers) == 1:
        return Step(_whenever(triggers[0], scope, f"this {span}"), is_open=True)
    clauses = _either_players_reward(triggers, scope) or "; ".join(
        _whenever(trigger, scope) for trigger in triggers
    )
    return Step(f"for the rest of the {span}, {clauses}", is_open=True)


def _either_players_reward(triggers: Sequence[do.Whenever], scope: Scope) -> str:
    """One clause, if each player gains the same SP for doing any of the same things."""
    match triggers[0].do:
        case (do.GainSp(int(sp)),) if sp > 0:
            deeds = [each.whenever for each in triggers if each.whenever.by is Whose.YOU]
            mirrored = [
                do.Whenever(
                    attrs.evolve(deed, by=player),
                    (do.GainSp(sp, player=player),),
                    until=triggers[0].until,
                )
                for player in (Whose.YOU, Whose.OPPONENT)
                for deed in deeds
            ]
            acts = [own_act(deed, scope) for deed in deeds]
            if list(triggers) == mirrored and all(acts):
                return f"whenever a player {either(acts)}, that player gains {sp} SP"
    return ""


def _whenever(effect: do.Whenever, scope: Scope, span: str = "") -> str:
    inner = _after_happening(effect.whenever, scope)
    start = spaced("whenever", when_words(effect.whenever, scope.about(None)), span)
    if meanwhile := _meanwhile(effect.only_if, inner):
        return f"{start} {meanwhile}, {_block(effect.do, inner.about(None))}"
    then = (do.If(effect.only_if, effect.do),) if effect.only_if else effect.do
    return f"{start}, {_block(then, inner)}"


def _meanwhile(test: Condition | None, scope: Scope) -> str:
    """`while…`, to follow a happening, if the condition is a simple state of the table."""
    match test:
        case terms.Exists(str()) | terms.Compare(value=terms.Count() | terms.Level()):
            return f"while {condition_words(test, scope.about(None))}"
        case terms.Exists(Cards(among=Ref.THIS | Ref.HOST, owner=None)):
            return f"while {condition_words(test, scope)}"
    return ""


def _block(effects: Sequence[Effect], scope: Scope, *, closed: bool = False) -> str:
    """Steps within one sentence. With `closed`, more of the sentence follows."""
    match with_conditions(effects):
        case [_, _, *_, do.Later()] if not closed and not is_silent(effects[0]):
            found = list(_steps(effects, scope))
            if not any(step.is_open for step in found[:-1]):
                return f"{'; '.join(step.words for step in found[:-1])}; and {found[-1].words}"
        case [*earlier, do.Later(at, (do.Aimed() | do.GainSp() as only,))] if not isinstance(
            only, do.Lasting
        ):
            is_alone = all(map(is_silent, earlier))
            start = "" if is_alone else f"{_block(earlier, scope, closed=True)}, and "
            inner = reduce(lambda known, effect: after(effect, known), earlier, scope)
            step = _step(only, inner)
            if not step.is_long:
                return f"{start}{step.words} {_moment(at, scope)}"
    found = list(_steps(effects, scope))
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


def opening(test: Condition, scope: Scope) -> str:
    """`if…`, or `unless…` where English cannot deny the condition simply."""
    scope = scope if scope.topic == Ref.SEEN else scope.about(None)
    if isinstance(test, terms.Not) and not denial(test.is_false, scope):
        return f"unless {condition_words(test.is_false, scope)}"
    return f"if {condition_words(test, scope)}"


def topic_of(test: Condition | None) -> Selector | None:
    """The card that a condition is about, if it mentions no other."""
    match test:
        case terms.Not(inner):
            return topic_of(inner)
        case terms.Exists(Cards(among=str(word), carrying=None)) if (
            len(list(references(test))) == 1
        ):
            return word
    return None


def _after_happening(when: When, scope: Scope) -> Scope:
    """`it` is the card that set a trigger off."""
    cards = when.of or Cards()
    one = attrs.evolve(cards, choose=1) if isinstance(cards, Cards) else cards
    is_subject = (
        isinstance(cards, str) and when.event in _OF_THE_SUBJECT and not (when.using or when.origin)
    )
    return scope.naming(Ref.IT, referent(one, scope)).about(cards if is_subject else None)


def triggered(trigger: Trigger, scope: Scope) -> str:
    """The sentences of a trigger."""
    trigger = attrs.evolve(trigger, only_if=_needed_test(trigger))
    edge = _EDGES.get(trigger.when.event)
    start = f"at the {edge} of the phase" if edge else f"when {when_words(trigger.when, scope)}"
    scope = _after_happening(trigger.when, scope)
    effects = trigger.do
    if goes_to_your_discard_pile(trigger):
        start = f"when {scope[Ref.THIS].words} goes from play to your discard pile"
    elif trigger.only_if:
        meanwhile = "" if edge else _meanwhile(trigger.only_if, scope)
        start += f" {meanwhile}" if meanwhile else f", {opening(trigger.only_if, scope)}"
        scope = scope.about(topic_of(trigger.only_if))
    match effects:
        case (do.Later(at, (_, _, *_) as later),) if _can_delay_first(later, scope):
            # The moment stands with the first step, and `then` puts the others after it.
            head, *rest = _steps(later, scope)
            words = f"{start}, {head.words} {_moment(at, scope)}"
            for step in rest:
                words += f". Then, {step.inline}" if step.is_open else f", then {step.inline}"
            return sentence(words)
        case _ if trigger.only_if or len(steps(effects, scope)) < 2:
            # A condition must cover every step, so they share its sentence.
            return sentence(f"{start}, {_block(effects, scope)}")
        case _:
            start += ","
    first, *others = steps(effects, scope) or ["nothing happens"]
    others = [step if step.startswith("if ") else f"then {step}" for step in others]
    return " ".join(map(sentence, [f"{start} {first}", *others]))


def _can_delay_first(effects: Sequence[Effect], scope: Scope) -> bool:
    """Whether a moment can follow the first step, and no step would fall under another's `if`."""
    if is_silent(effects[0]):
        return False
    head, *rest = _steps(effects, scope)
    is_plain = not (head.is_open or head.is_long or isinstance(effects[0], do.Lasting))
    return is_plain and not any(step.is_open for step in rest[:-1])


def _needed_test(trigger: Trigger) -> Condition | None:
    """Its condition, without a test for the one card that it acts on."""
    match trigger:
        case Trigger(
            do=(do.Activate(str(word)) | do.Reserve(str(word)),), per_phase=None, per_turn=None
        ):
            return all_of([t for t in conjuncts(trigger.only_if) if t != terms.Exists(word)])
    return trigger.only_if
