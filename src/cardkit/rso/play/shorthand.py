"""Play as people write it down: `B: use 0111`, with every pass left out."""

import re
from collections.abc import Callable
from functools import lru_cache
from unicodedata import normalize

import attrs

from cardkit.core.game import IllegalActionError, UnreadableActionError
from cardkit.core.messages import msg, one_of, term
from cardkit.core.text import Text, quoted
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
from cardkit.rso.play.action_parser import has_verb, read_action
from cardkit.rso.text.refusals import as_typed, cannot, refusal_error

LINE = re.compile(r"\s*(?:([AB])\s*:|until\s)\s*(.*)", re.IGNORECASE | re.DOTALL)

_STOPS = {
    Phase.REPLENISHING.value: PromptKind.WINDOW,
    Phase.BATTLE.value: PromptKind.ATTACK,
    Phase.PREPARATION.value: PromptKind.PREPARATION,
    "end": None,
}
_GOING_ON = {
    Phase.REPLENISHING.value: term("action", "go on to replenishing"),
    Phase.BATTLE.value: term("action", "go on to battle"),
    Phase.PREPARATION.value: term("action", "go on to preparation"),
    "end": term("action", "go on to end"),
}
_STOP_WORDS = (
    term("word after until", "replenishing"),
    term("word after until", "battle"),
    term("word after until", "preparation"),
    term("word after until", "end"),
)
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
        return re.split("[,、]", text)

    def _read(self, text: str, is_choice: bool) -> Action:
        bare = is_choice and not has_verb(text, self.pool)
        return read_action(f"choose {text}" if bare else text, self.pool)

    def _give(self, question: Question[object], action: Action) -> None:
        if not is_forced(question):
            self.taken.append(action)
        answer(self.state, action, stop_if_forced=True)

    def _skip(
        self, question: Question[object], wanted: Text, stated: list[Action] | None = None
    ) -> None:
        """Pass, or else take the only choice that is left, or keep the given order."""
        left = [o for o in question.options if not any(_same_card(o, a) for a in stated or ())]
        if PASS in question.options:
            self._give(question, PASS)
        elif len(question.options) == 1 or question.kind in ORDERS or (stated and len(left) == 1):
            self._give(question, (left or list(question.options))[0])
        else:
            options = one_of(map(self._typed, question.options))
            reason = msg("{who} must first {options}", who=SEATS[question.seat], options=options)
            raise IllegalActionError("must-choose", cannot(wanted, reason))

    def _typed(self, action: Action) -> Text:
        return as_typed(action, self.pool)

    def _pass_until(
        self, arrived: Callable[[Question[object]], bool], wanted: Text, turns: int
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
            raise UnreadableActionError(
                msg(
                    "until takes {places}, not {text}",
                    places=one_of(_STOP_WORDS),
                    text=quoted(place),
                )
            )
        state = self.state

        def arrived(question: Question[object]) -> bool:
            return question.kind is _STOPS[place] and place in (state.phase, "end")

        try:
            if place == "end" and self.turn_is_over and state.question and not state.question.kind:
                self._give(state.question, PASS)
            if self._pass_until(arrived, wanted := _GOING_ON[place], 1) is None:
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

        typed = self._typed(action)
        question = self._pass_until(arrived, typed, 0)
        if question is None:
            raise refusal_error(timing_refusal(self.state, action.verb, seat), typed)
        found = meant(action, question.options)
        if found is None:
            raise refusal_error(broken_rule(self.state, action), typed)
        self._give(question, found)

    def _choose(self, stated: list[Action], *, passing: bool) -> None:
        """Give each choice where it fits. With `passing`, the first may come later in the turn."""
        state, turn = self.state, self.state.turn
        barred: dict[Action, Refusal] = {}
        while stated := self._not_yet_made(stated):
            question = state.question
            choosing = question is not None and question.kind in CHOICES
            if question is None or not (choosing or (passing and state.turn == turn)):
                raise self._not_an_option(stated[0], barred)
            fitting = ((said, meant(said, question.options)) for said in stated)
            said, found = next(((s, f) for s, f in fitting if f and choosing), (None, None))
            if said is None or found is None:
                barred |= {s: r for s in stated if (r := choice_refusal(state, s)).cause}
                try:
                    self._skip(question, self._typed(stated[0]), stated)
                except IllegalActionError:
                    raise self._not_an_option(stated[0], barred) from None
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

    def _not_an_option(self, said: Action, barred: dict[Action, Refusal]) -> IllegalActionError:
        """The error for a choice that fits no question. `barred` has those that a card kept out."""
        return refusal_error(barred.get(said, Refusal("not-an-option")), self._typed(said))


@lru_cache(8)
def _names_with_commas(pool: Pool) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(re.escape(normalize("NFKC", name)), re.IGNORECASE), card.id)
        for card in pool
        for name in (card.name, card.name_ja or "", *re.findall("「(.+)」", card.name_ja or ""))
        if re.search("[,，、]", name)
    ]


def _same_card(option: Action, said: Action) -> bool:
    return said.to is not None and option.card == said.card
