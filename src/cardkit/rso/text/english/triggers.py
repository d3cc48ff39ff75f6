"""The sentences of a triggered ability, in English."""

from collections.abc import Iterable
from itertools import groupby

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import Cards, Condition, Occasion, Ref, Zone
from cardkit.rso.text.english.grammar import sentence
from cardkit.rso.text.english.happenings import against_words, when_words
from cardkit.rso.text.english.joining import joined
from cardkit.rso.text.english.notes import finished
from cardkit.rso.text.english.openings import opening, while_words, within
from cardkit.rso.text.english.preconditions import with_conditions
from cardkit.rso.text.english.referents import after_happening
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.sentences import block, checked_at_phase_end, each_step
from cardkit.rso.text.logic import without
from cardkit.rso.text.patterns import goes_to_your_discard_pile
from cardkit.rso.text.selectors import refers_to
from cardkit.rso.text.timing import limits_of


def merged(triggers: Iterable[Trigger]) -> list[Trigger]:
    """Neighbours that differ only in their effects become one."""
    found = []
    for bare, alike in groupby(triggers, _without_effects):
        effects: list[Effect] = []
        for effect in (effect for trigger in alike for effect in trigger.do):
            match effects[-1:], effect:
                case [do.Later(at, first)], do.Later(same, second) if at is same:
                    effects[-1] = do.Later(at, first + second)
                case _:
                    effects.append(effect)
        found.append(attrs.evolve(bare, do=tuple(effects)))
    return found


def _without_effects(trigger: Trigger) -> Trigger:
    """One that has an `it` keeps them, as another's effects could change what that means."""
    return trigger if refers_to(trigger, Ref.IT) else attrs.evolve(trigger, do=())


def triggered(trigger: Trigger, edge: str, scope: Scope) -> str:
    """The sentences of a trigger. `edge` has the words for the start or the end of its phase."""
    when, test, effects = trigger.when, _needed_test(trigger), trigger.do
    start = edge or f"when {when_words(when, scope)}"
    scope = attrs.evolve(
        after_happening(when, scope), is_phase_over=when.event is Occasion.PHASE_END
    )
    match with_conditions(effects):
        case [do.If(only_if, then, ())] if test is None:
            test, effects = only_if, then
    if step := checked_at_phase_end(when, test, effects, scope):
        return finished(step.words, scope)
    if goes_to_your_discard_pile(trigger):
        start, test = f"when {scope[Ref.THIS].words} goes from play to your discard pile", None
    if test:
        meanwhile = "" if edge else against_words(when, test, scope) or while_words(test, scope)
        start += f" {meanwhile}" if meanwhile else f", {opening(test, scope)}"
        # A condition must cover every step, so they share its sentence.
        return finished(f"{start}, {block(effects, within(test, scope))}", scope)
    first, *others = steps = list(each_step(effects, scope))
    if not others or all(step.is_plain for step in steps):
        return finished(f"{start}, {joined(steps, scope)}", scope)
    later = (step.alone if step.is_open else f"then {step.inline}" for step in others)
    return " ".join(map(sentence, [f"{start}, {first.inline}", *later]))


def _needed_test(trigger: Trigger) -> Condition | None:
    """Its condition, without a test that there is a card to act on."""
    if limits_of(trigger):
        return trigger.only_if
    needless: Condition | None = None
    match trigger.do:
        case (do.Activate(str(word)) | do.Reserve(str(word)),):
            needless = terms.Exists(word)
        case (do.Move(Cards(zone=(Zone.HAND,), whose=None, choose=1), Place.DISCARD),):
            needless = terms.Compare(terms.Count(Cards(zone=(Zone.HAND,))), at_least=1)
    return without(trigger.only_if, needless)
