"""Carrying out the effects that last for a while, or wait for later."""

from collections.abc import Sequence
from typing import Any

import attrs

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.terms import Cards
from cardkit.rso.engine import events, values
from cardkit.rso.engine.actions import Verb, action
from cardkit.rso.engine.choosing import ask, select
from cardkit.rso.engine.compiling import rule_clauses, step_of
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.index import InForce
from cardkit.rso.engine.lifetimes import impose
from cardkit.rso.engine.pieces import HIDDEN, Piece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.scripts import DeferredStep, LastingStep
from cardkit.rso.engine.selectors import bounded
from cardkit.rso.engine.state import Secret, State
from cardkit.rso.engine.targets import candidates


def impose_rule(state: State, frame: Frame, step: LastingStep) -> None:
    """Lay a rule on its cards, or on the whole game."""
    rule = step.effect
    if step.is_general:
        _impose(state, frame, step, [None])
    elif isinstance(rule, effects.Treat) and rule.one_designation_of:
        _choose_designation(state, frame, step, rule)
    elif (pieces := select(state, frame, step)) is not None:
        _impose(state, frame, step, pieces)


def _impose(state: State, frame: Frame, step: LastingStep, pieces: Sequence[Piece | None]) -> None:
    own, cause = Frame(frame.source, frame.you, frame.through, x=frame.x), frame.source.card
    if step.other:
        own.it = step.other.find(state, frame, None)
    # Every amount is read before any card is changed.
    for piece, rule in [(piece, _fixed(state, frame, step, piece)) for piece in pieces]:
        for clause in step.clauses if rule is step.effect else rule_clauses(rule):
            impose(state, clause.key, InForce(clause, own, piece, rule.until))
        if piece is None:
            state.events.append(events.GeneralRuleImposed(frame.you, cause, rule))
        else:
            shown = _naming_models(rule, own.it)
            imposed = events.RuleImposed(piece.side, piece.card, piece.copy, shown, cause)
            state.events.append(Secret(imposed, state.viewers_of(piece)))


def _naming_models(rule: effects.Rule, models: Sequence[Piece]) -> effects.Rule:
    """The rule with the ids of the cards whose names it gives, if everyone can see those."""
    if isinstance(rule, effects.Treat) and models and not any(p.zone in HIDDEN for p in models):
        return attrs.evolve(rule, named_like=Cards(id=tuple(p.card.id for p in models)))
    return rule


def _fixed(state: State, frame: Frame, step: LastingStep, piece: Piece | None) -> effects.Rule:
    """The rule with its amounts as they are now for a card."""
    rule = step.effect
    if not step.varying or piece is None:
        return rule
    amounts: dict[str, Any] = {
        name: bounded(number(state, frame, piece)) for name, number in step.varying
    }
    if isinstance(rule, effects.Tax):
        return attrs.evolve(rule, cost=attrs.evolve(rule.cost, **amounts))
    return attrs.evolve(rule, **amounts)


def _choose_designation(state: State, frame: Frame, step: LastingStep, rule: effects.Treat) -> None:
    match frame.answers:
        case (str(word),):
            chosen = attrs.evolve(rule, one_designation_of=None, designation=word)
            frame.todo, frame.answers = (step_of(chosen), *frame.todo), ()
        case _:
            assert step.other is not None
            others = candidates(state, frame, step.other, frame.aims)
            words = sorted({word for other in others for word in values.designations(state, other)})
            if options := {action(Verb.DESIGNATION, word=word): word for word in words}:
                ask(state, frame.you, PromptKind.DESIGNATION, options)


def defer(state: State, frame: Frame, step: DeferredStep) -> None:
    """Put effects off until a moment of the turn, or set them up as a trigger."""
    later, effect, card = frame.then(step.steps), step.effect, frame.source.card
    # What a player aimed at is checked when they use the ability, and not again.
    later.aims = frame.aims and (step.has_choice or not frame.used)
    if isinstance(effect, effects.Later):
        state.delayed.append((effect.at, later))
        state.events.append(events.EffectDelayed(frame.you, card, effect.at))
    elif trigger := step.trigger:
        impose(state, trigger.key, InForce(trigger, later, None, effect.until))
        state.events.append(events.TriggerAdded(frame.you, card, effect.until))
