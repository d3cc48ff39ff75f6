"""The main loop: effects first, then waiting triggers, then the next step of the turn."""

from typing import NoReturn

from cardkit.rso.engine import events, points
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.interpreter import resolve_next
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.scripts import EffectStep
from cardkit.rso.engine.state import Question, State
from cardkit.rso.engine.triggers import CHAIN_LIMIT

_STEPS = range(20_000)  # at most, with no decision between them
_RECENT_EVENTS = 500


def is_forced(question: Question[object]) -> bool:
    """Whether everyone can see that there is one answer only, so that nobody is asked."""
    return len(question.options) == 1 and not question.secret


def run(state: State, stop_if_forced: bool = False) -> None:
    """Play on to the next decision, or to the end."""
    hp, decks = state.hp, state.deck
    for _ in _STEPS:
        if question := state.question:
            if stop_if_forced or not is_forced(question):
                return
            state.question = None
            ((only, meaning),) = question.options.items()
            question.answer(state, only, meaning)
        elif not (hp[0] and hp[1] and decks[0] and decks[1]):
            points.check_defeat(state)
            return
        elif state.frames:
            resolve_next(state)
        elif state.waiting:
            _next_trigger(state)
        else:
            state.triggers_in_a_row = 0
            state.step(state)
    _halt(state)


def answer(state: State, chosen: Action, stop_if_forced: bool = False) -> None:
    """Give one of the question's options, and play on."""
    question = state.question
    assert question is not None
    state.question = None
    question.answer(state, chosen, question.options[chosen])
    run(state, stop_if_forced)


def _halt(state: State) -> NoReturn:
    recent = state.events[-_RECENT_EVENTS:]
    acting = (events.AbilityEvent, events.EventUsed)
    state.halt(event.card for event in recent if isinstance(event, acting))


def _next_trigger(state: State) -> None:
    """The attacker's come first, and each player orders their own."""
    seats = [waiting.frame.you for waiting in state.waiting]
    seat = state.attacker if state.attacker in seats else seats[0]
    if seats.count(seat) == 1:
        _start(state, None, seats.index(seat))
        return
    options: dict[Action, int] = {}
    kinds: list[tuple[str, list[object]]] = []
    for index, waiting in enumerate(state.waiting):
        frame = waiting.frame
        id = frame.source.card.id
        todo: list[object] = [step.effect for step in frame.todo if isinstance(step, EffectStep)]
        # The order of two copies of one effect makes no difference.
        if frame.you == seat and (id, todo) not in kinds:
            nth = 1 + sum(other == id for other, _ in kinds)
            kinds.append((id, todo))
            options[state.naming(Verb.RESOLVE, frame.source, seat, nth if nth > 1 else None)] = (
                index
            )
    state.question = Question(seat, PromptKind.EFFECT_ORDER, options, _start)


def _start(state: State, _: Action | None, index: int) -> None:
    waiting = state.waiting.pop(index)
    frame = waiting.frame.copy()
    started = events.DelayEnded if waiting.was_delayed else events.Triggered
    state.events.append(started(frame.you, frame.source.card))
    state.frames.append(frame)
    state.triggers_in_a_row += 1
    if state.triggers_in_a_row > CHAIN_LIMIT:
        _halt(state)
