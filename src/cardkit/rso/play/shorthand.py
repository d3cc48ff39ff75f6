"""Play as people write it down: `B: use 0111`, with every pass left out."""

import re
from collections.abc import Callable
from functools import lru_cache

import attrs

from cardkit.core.game import IllegalActionError, UnreadableActionError
from cardkit.core.text import listed, quoted
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine.actions import PASS, Action, Verb, meant
from cardkit.rso.engine.diagnosis import (
    PROMPTS,
    answers,
    broken_rule,
    choice_refusal,
    timing_refusal,
)
from cardkit.rso.engine.loop import answer, is_forced
from cardkit.rso.engine.prompts import CHOICES, ORDERS, PromptKind
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.state import SEATS, Question, State
from cardkit.rso.kinds import Phase
from cardkit.rso.play.action_parser import read_action
from cardkit.rso.text.english.refusals import refusal_error

LINE = re.compile(r"\s*(?:([AB])\s*[:：]|until\s)\s*(.*)", re.IGNORECASE | re.DOTALL)

_STOPS = {
    Phase.REPLENISHING.value: PromptKind.WINDOW,
    Phase.BATTLE.value: PromptKind.ATTACK,
    Phase.PREPARATION.value: PromptKind.PREPARATION,
    "end": None,
}
_MOST_PASSES = 500


@attrs.frozen
class Pause:
    """Where a line has stopped, short of the next decision. The next line goes on from here."""

    state: State
    turn_is_over: bool


class Shorthand:
    """Plays one line on a state, and notes the actions that it stood for."""

    def __init__(self, state: State, pool: Pool, turn_is_over: bool) -> None:
        self.state = state
        self.turn_is_over = turn_is_over
        """Whether no line has yet acted in the coming turn, so that `until end` plays all of it."""
        self.pool = pool
        self.taken: list[Action] = []

    def play(self, seat: str | None, text: str) -> None:
        """Play `until PLACE`, or a seat's action with the choices that follow it."""
        if seat is None:
            self._until(place := text.strip().lower())
            self.turn_is_over = place == "end"
            return
        self.turn_is_over = False
        first, *rest = (self._read(part, n > 0) for n, part in enumerate(self._parts(text)))
        self.state.unasked_moves = []
        if first.verb in PROMPTS or first.verb is Verb.PASS:
            self._act(SEATS.index(seat.upper()), first)
            self._choose(rest, passing=False)
        else:
            self._choose([first, *rest], passing=True)

    def _parts(self, text: str) -> list[str]:
        """Split at the commas that are not in a card's name."""
        for name, id in _names_with_commas(self.pool):
            text = name.sub(id, text)
        return text.split(",")

    def _read(self, text: str, is_choice: bool) -> Action:
        first = text.split()[:1]
        bare = is_choice and not (first and first[0].lower() in list(Verb))
        return read_action(f"choose {text}" if bare else text, self.pool)

    def _give(self, question: Question[object], action: Action) -> None:
        if not is_forced(question):
            self.taken.append(action)
        answer(self.state, action, stop_if_forced=True)

    def _skip(
        self, question: Question[object], wanted: object, stated: list[Action] | None = None
    ) -> None:
        """Pass, or else take the only choice that is left, or keep the given order."""
        left = [o for o in question.options if not any(_same_card(o, a) for a in stated or ())]
        if PASS in question.options:
            self._give(question, PASS)
        elif len(question.options) == 1 or question.kind in ORDERS or (stated and len(left) == 1):
            self._give(question, (left or list(question.options))[0])
        else:
            options = listed(map(str, question.options), "or")
            reason = f"cannot {wanted}: {SEATS[question.seat]} must first {options}"
            raise IllegalActionError("must-choose", reason)

    def _pass_until(
        self, arrived: Callable[[Question[object]], bool], wanted: object, turns: int
    ) -> Question[object] | None:
        """The question that was waited for, or `None` if it does not come in time."""
        last = self.state.turn + turns
        for _ in range(_MOST_PASSES):
            question = self.state.question
            if question is None:
                raise refusal_error(Refusal("game-over"), wanted)
            if arrived(question):
                return question
            if question.kind is None and self.state.turn > last:
                break
            self._skip(question, wanted)
        return None

    def _until(self, place: str) -> None:
        if place not in _STOPS:
            raise UnreadableActionError(f"until takes {listed(_STOPS, 'or')}, not {quoted(place)}")
        state = self.state

        def arrived(question: Question[object]) -> bool:
            return question.kind is _STOPS[place] and place in (state.phase, "end")

        try:
            if place == "end" and self.turn_is_over and state.question and not state.question.kind:
                self._give(state.question, PASS)
            if self._pass_until(arrived, wanted := f"go on to {place}", 1) is None:
                raise refusal_error(Refusal("timing"), wanted)
        except IllegalActionError:
            if state.outcome is None:
                raise

    def _act(self, seat: int, action: Action) -> None:
        def arrived(question: Question[object]) -> bool:
            if question.seat != seat or question.kind is None:
                return False
            if action.verb is Verb.PASS:
                return PASS in question.options
            return answers(self.state, action.verb)

        question = self._pass_until(arrived, action, 0)
        if question is None:
            raise refusal_error(timing_refusal(self.state, action.verb, seat), action)
        found = meant(action, question.options)
        if found is None:
            raise refusal_error(broken_rule(self.state, action), action)
        self._give(question, found)

    def _choose(self, stated: list[Action], *, passing: bool) -> None:
        """Give each choice where it fits. With `passing`, the first may come later in the turn."""
        state, turn = self.state, self.state.turn
        barred: dict[Action, Refusal] = {}
        while stated := self._not_yet_made(stated):
            question = state.question
            choosing = question is not None and question.kind in CHOICES
            if question is None or not (choosing or (passing and state.turn == turn)):
                raise _not_an_option(stated[0], barred)
            fitting = ((said, meant(said, question.options)) for said in stated)
            said, found = next(((s, f) for s, f in fitting if f and choosing), (None, None))
            if said is None or found is None:
                barred |= {s: r for s in stated if (r := choice_refusal(state, s)).cause}
                try:
                    self._skip(question, stated[0], stated)
                except IllegalActionError:
                    raise _not_an_option(stated[0], barred) from None
                continue
            stated.remove(said)
            passing = False
            self._give(question, found)
            if found in state.unasked_moves:
                state.unasked_moves.remove(found)

    def _not_yet_made(self, stated: list[Action]) -> list[Action]:
        """Drop the choices that only say where a card went by itself."""
        left = []
        for said in stated:
            if said.to and (found := meant(said, self.state.unasked_moves)):
                self.state.unasked_moves.remove(found)
            else:
                left.append(said)
        return left


def _not_an_option(said: Action, barred: dict[Action, Refusal]) -> IllegalActionError:
    """The error for a choice that fits no question. `barred` has those that a card kept out."""
    return refusal_error(barred.get(said, Refusal("not-an-option")), said)


@lru_cache(8)
def _names_with_commas(pool: Pool) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(re.escape(c.name), re.IGNORECASE), c.id) for c in pool if "," in c.name]


def _same_card(option: Action, said: Action) -> bool:
    return said.to is not None and option.card == said.card
