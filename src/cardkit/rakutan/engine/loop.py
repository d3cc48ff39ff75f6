"""Running a game from one decision to the next. The engine trusts its caller, and `Game` checks."""

from collections.abc import Callable, Sequence
from functools import partial

from cardkit.rakutan.cards.effects import Do
from cardkit.rakutan.engine import attempting, drawing, turns
from cardkit.rakutan.engine.actions import Action, Verb
from cardkit.rakutan.engine.position import EVENT_CARD_STEPS, Step, Task
from cardkit.rakutan.engine.state import State

_CHOICES: dict[Step, Callable[[State, int], Sequence[Action]]] = {
    Step.TURN: turns.turn_choices,
    Step.SECOND_DRAW: drawing.draw_choices,
    Step.EXTRA_DRAW: drawing.draw_choices,
    Step.DISCARD: drawing.discard_choices,
    Step.GIVE: drawing.give_choices,
    Step.ASK: attempting.ask_choices,
    Step.OFFER: attempting.offer_choices,
    Step.ANSWER: attempting.answer_choices,
    Step.PLAY: attempting.play_choices,
    Step.RETAKE: attempting.retake_choices,
}
"""The actions of each step that is a player's decision."""

_WITHOUT_CHOICES: dict[Step, Callable[[State, int], None]] = {
    Step.TURN: turns.lose_turn,
    Step.SECOND_DRAW: drawing.lose_draw,
    Step.EXTRA_DRAW: partial(drawing.skip_effect, do=Do.DRAW),
    Step.DISCARD: partial(drawing.skip_effect, do=Do.DISCARD),
    Step.GIVE: partial(drawing.skip_effect, do=Do.GIVE),
    Step.REFRESH: drawing.refresh_market,
    Step.GATHER: attempting.gather,
    Step.REVEAL: attempting.reveal,
}
"""What a step does when it has no actions. One that is not listed does nothing."""

_VERBS: dict[Verb, Callable[[State, Task, str], None]] = {
    Verb.DRAW: drawing.draw,
    Verb.TAKE: drawing.take,
    Verb.DISCARD: drawing.discard,
    Verb.GIVE: drawing.give,
    Verb.ATTEMPT: attempting.begin,
    Verb.ASK: attempting.ask,
    Verb.OFFER: attempting.offer,
    Verb.DECLINE: attempting.decline,
    Verb.ACCEPT: attempting.accept,
    Verb.REFUSE: attempting.refuse,
    Verb.PLAY: attempting.play,
    Verb.RETAKE: attempting.retake,
}
"""What each action does. `alone` and `done` only end their step."""

_FROM_HAND = {Step.PLAY, Step.DISCARD, Step.GIVE}


def start(state: State) -> None:
    """Run up to the first decision."""
    position = state.position
    if not position.pending and position.turn not in position.conceded:
        turns.open_turn(state)
    run(state)


def run(state: State) -> None:
    """Take steps until one needs a decision, or the game ends."""
    position = state.position
    pending = position.pending
    while not state.end:
        if not pending:
            position.turn = position.seat_after(position.turn)
            turns.open_turn(state)
            continue
        step, seat = pending[-1]
        actions = _CHOICES[step](state, seat) if step in _CHOICES else ()
        # A hand of like cards has one action. Taking it unasked would show what the hand holds.
        if len(actions) > 1 or (step in _FROM_HAND and position.has_spare_cards()):
            state.legal = tuple(actions)
            return
        take_step(state, actions[0] if actions else None)
    state.legal = ()


def take_step(state: State, action: Action | None) -> None:
    """Take the next pending step with one of its actions, or with `None` if it has none."""
    position = state.position
    step, seat = task = position.pending.pop()
    has_cause = position.causes and step in EVENT_CARD_STEPS
    state.cause = state.cards.event(position.causes.pop()) if has_cause else None
    if action:
        if action.verb in _VERBS:
            _VERBS[action.verb](state, task, action.card)
    elif step in _WITHOUT_CHOICES:
        _WITHOUT_CHOICES[step](state, seat)
