"""The loop: effects first, then waiting triggers, then the next step of the turn."""

from typing import Any

from cardkit.core.errors import CardkitError
from cardkit.core.text import listed
from cardkit.rso.engine import board
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.interpreter import resolve_next
from cardkit.rso.engine.state import SEATS, Frame, Question, State, Topic

CHAIN_LIMIT = 1000


class EndlessChainError(CardkitError):
    """Cards that trigger one another for ever. The game cannot go on."""


def run(state: State) -> None:
    """Play on to the next question, even one with a single answer, or to the end."""
    hp, decks = state.hp, state.deck
    while state.question is None and state.outcome is None:
        if state.turn and not (hp[0] and hp[1] and decks[0] and decks[1]):
            board.check_defeat(state)
        elif state.frames:
            resolve_next(state)
        elif state.waiting:
            _next_trigger(state)
        else:
            assert state.step is not None
            state.chain = 0
            state.step(state)


def answer(state: State, chosen: Action) -> None:
    """Give one of the question's options, and play on."""
    question = state.question
    assert question is not None
    state.question = None
    question.answer(state, chosen, question.options[chosen])
    run(state)


def settle(state: State) -> None:
    """Answer the questions that leave no choice."""
    while (question := state.question) and question.is_formality:
        (only,) = question.options
        answer(state, only)


def _next_trigger(state: State) -> None:
    """The attacker's come first, and each player orders their own."""
    own = [frame for frame in state.waiting if frame.you == state.attacker] or state.waiting
    if len(own) == 1:
        _start(state, None, state.waiting.index(own[0]))
        return
    options: dict[Action, Any] = {}
    kinds: list[tuple[str, list[Any]]] = []
    for frame in own:
        kind = (frame.source.card.id, frame.todo)
        if kind not in kinds:
            nth = 1 + sum(id == kind[0] for id, _ in kinds)
            kinds.append(kind)
            named = state.named(Verb.RESOLVE, frame.source, frame.you, nth if nth > 1 else None)
            options[named] = state.waiting.index(frame)
    state.question = Question(own[0].you, Topic.ORDER, options, _start)


def _start(state: State, _: Action | None, index: int) -> None:
    frame: Frame = state.waiting.pop(index)
    state.say("{}'s {} takes effect.", SEATS[frame.you], frame.source)
    state.frames.append(frame.copy())
    state.chain += 1
    if state.chain > CHAIN_LIMIT:
        recent = (values[1] for text, values, *_ in state.log[-500:] if text.endswith("effect."))
        cards = listed(sorted({piece.card.name for piece in recent}))
        state.fault = f"the chain of triggers has no end: {cards}, {CHAIN_LIMIT:,} times in a row"
        raise EndlessChainError(state.fault)
