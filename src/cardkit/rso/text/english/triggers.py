"""The sentences of a triggered ability, in English."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import Condition, Occasion, Ref
from cardkit.rso.text.english.grammar import sentence
from cardkit.rso.text.english.happenings import when_words
from cardkit.rso.text.english.openings import moment_words, opening, topic_of, while_words
from cardkit.rso.text.english.preconditions import all_of, conjuncts
from cardkit.rso.text.english.referents import after_happening, is_silent
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.sentences import block, each_step, steps
from cardkit.rso.text.patterns import goes_to_your_discard_pile

_EDGES = {Occasion.PHASE_START: "start", Occasion.PHASE_END: "end"}


def triggered(trigger: Trigger, scope: Scope) -> str:
    """The sentences of a trigger."""
    trigger = attrs.evolve(trigger, only_if=_needed_test(trigger))
    edge = _EDGES.get(trigger.when.event)
    start = f"at the {edge} of the phase" if edge else f"when {when_words(trigger.when, scope)}"
    scope = after_happening(trigger.when, scope)
    effects = trigger.do
    if goes_to_your_discard_pile(trigger):
        start = f"when {scope[Ref.THIS].words} goes from play to your discard pile"
    elif trigger.only_if:
        meanwhile = "" if edge else while_words(trigger.only_if, scope)
        start += f" {meanwhile}" if meanwhile else f", {opening(trigger.only_if, scope)}"
        scope = scope.about(topic_of(trigger.only_if))
    match effects:
        case (do.Later(at, (_, _, *_) as later),) if _can_delay_first(later, scope):
            # The moment stands with the first step, and `then` puts the others after it.
            head, *rest = each_step(later, scope)
            words = f"{start}, {head.words} {moment_words(at, scope)}"
            for step in rest:
                words += f". Then, {step.inline}" if step.is_open else f", then {step.inline}"
            return sentence(words)
        case _ if trigger.only_if or len(steps(effects, scope)) < 2:
            # A condition must cover every step, so they share its sentence.
            return sentence(f"{start}, {block(effects, scope)}")
        case _:
            start += ","
    first, *others = steps(effects, scope) or ["nothing happens"]
    others = [step if step.startswith("if ") else f"then {step}" for step in others]
    return " ".join(map(sentence, [f"{start} {first}", *others]))


def _can_delay_first(effects: Sequence[Effect], scope: Scope) -> bool:
    """Whether a moment can follow the first step, and no step would fall under another's `if`."""
    if is_silent(effects[0]):
        return False
    head, *rest = each_step(effects, scope)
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
