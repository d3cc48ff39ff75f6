"""The loop: effects first, then waiting triggers, then the next step of the turn."""

from typing import Any, NoReturn

from cardkit.rso.engine import mutations
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.interpreter import resolve_next
from cardkit.rso.engine.state import CHAIN_LIMIT, SEATS, Frame, Piece, Question, State, Topic

_STEPS = range(5000)  # at most, with no decision between them


def run(state: State) -> None:
    """Play on to the next question, even one with a single answer, or to the end."""
    hp, decks = state.hp, state.deck
    for _ in _STEPS:
        if state.question or state.outcome:
            return
        if state.turn and not (hp[0] and hp[1] and decks[0] and decks[1]):
            mutations.check_defeat(state)
        elif state.frames:
            resolve_next(state)
        elif state.waiting:
            _next_trigger(state)
        else:
            assert state.step is not None
            state.chain = 0
            state.step(state)
    _give_up(state)


def answer(state: State, chosen: Action) -> None:
    """Give one of the question's options, and play on."""
    question = state.question
    assert question is not None
    state.question = None
    question.answer(state, chosen, question.options[chosen])
    run(state)


def settle(state: State) -> None:
    """Answer the questions that leave no choice."""
    for _ in _STEPS:
        if not ((question := state.question) and question.is_formality):
            return
        (only,) = question.options
        answer(state, only)
    _give_up(state)


def _give_up(state: State) -> NoReturn:
    recent = (value for _, values, *_ in state.log[-500:] for value in values)
    pieces = (value for value in recent if isinstance(value, Piece))
    state.halt("the game goes round for ever, with no decision to make: {}", pieces)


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
        state.halt(
            f"the chain of triggers has no end: {{}}, {CHAIN_LIMIT:,} times in a row", recent
        )
