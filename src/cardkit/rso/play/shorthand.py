"""Play as people write it down: `B: use 0111`, with every pass left out."""

import re
from collections.abc import Callable
from functools import lru_cache

from cardkit.core.game import IllegalActionError, UnreadableActionError
from cardkit.core.text import listed, quoted
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine.actions import PASS, Action, Verb, meant, read_action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.refusals import TOPICS, answers, broken_rule, refusal
from cardkit.rso.engine.state import SEATS, Question, State, Topic
from cardkit.rso.kinds import Phase

LINE = re.compile(r"\s*(?:([AB])\s*[:：]|until\s)\s*(.*)", re.IGNORECASE | re.DOTALL)

_CHOOSING = (Topic.CHOICE, Topic.ORDER)
_STOPS = {
    Phase.REPLENISHING.value: Topic.WINDOW,
    Phase.BATTLE.value: Topic.ATTACK,
    Phase.PREPARATION.value: Topic.PREPARATION,
    "end": Topic.TURN,
}
_MOST_PASSES = 500


class Shorthand:
    """Plays one line on a state, and notes the actions that it stood for."""

    def __init__(self, state: State, pool: Pool) -> None:
        self.state = state
        self.pool = pool
        self.taken: list[Action] = []

    def play(self, seat: str | None, text: str) -> None:
        """Play `until PLACE`, or a seat's action with the choices that follow it."""
        if seat is None:
            self._until(text.strip().lower())
            return
        first, *rest = (self._read(part, n > 0) for n, part in enumerate(self._parts(text)))
        self.state.assumed = []
        if first.verb in TOPICS or first.verb is Verb.PASS:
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

    def _give(self, question: Question, action: Action) -> None:
        if not question.is_formality:
            self.taken.append(action)
        answer(self.state, action)

    def _skip(self, question: Question, wanted: object, spoken: list[Action] | None = None) -> None:
        """Pass, or else take the only choice that is left, or keep the given order."""
        left = [o for o in question.options if not any(_same_card(o, a) for a in spoken or ())]
        if PASS in question.options:
            self._give(question, PASS)
        elif (
            len(question.options) == 1
            or question.topic is Topic.ORDER
            or (spoken and len(left) == 1)
        ):
            self._give(question, (left or list(question.options))[0])
        else:
            options = listed(map(str, question.options), "or")
            reason = f"cannot {wanted}: {SEATS[question.seat]} must first {options}"
            raise IllegalActionError("must-choose", reason)

    def _pass_until(
        self, arrived: Callable[[Question], bool], wanted: object, turns: int
    ) -> Question:
        last = self.state.turn + turns
        for _ in range(_MOST_PASSES):
            question = self.state.question
            if question is None:
                raise refusal("game-over", wanted)
            if arrived(question):
                return question
            if question.topic is Topic.TURN and self.state.turn > last:
                break
            self._skip(question, wanted)
        raise refusal("timing", wanted)

    def _until(self, place: str) -> None:
        if place not in _STOPS:
            raise UnreadableActionError(f"until takes {listed(_STOPS, 'or')}, not {quoted(place)}")
        state = self.state

        def arrived(question: Question) -> bool:
            return question.topic is _STOPS[place] and place in (state.phase, "end")

        try:
            self._pass_until(arrived, f"go on to {place}", 1)
        except IllegalActionError:
            if state.outcome is None:
                raise

    def _act(self, seat: int, action: Action) -> None:
        def arrived(question: Question) -> bool:
            if question.seat != seat or question.topic is Topic.TURN:
                return False
            if action.verb is Verb.PASS:
                return PASS in question.options
            return answers(self.state, action.verb)

        question = self._pass_until(arrived, action, 0)
        found = meant(action, question.options)
        if found is None:
            raise refusal(broken_rule(self.state, action), action)
        self._give(question, found)

    def _choose(self, spoken: list[Action], *, passing: bool) -> None:
        """Give each choice where it fits. With `passing`, the first may come later in the turn."""
        state, turn = self.state, self.state.turn
        while spoken := self._unspent(spoken):
            question = state.question
            choosing = question is not None and question.topic in _CHOOSING
            if question is None or not (choosing or (passing and state.turn == turn)):
                raise refusal("not-an-option", spoken[0])
            fitting = ((said, meant(said, question.options)) for said in spoken)
            said, found = next(((s, f) for s, f in fitting if f and choosing), (None, None))
            if said is None or found is None:
                self._refuse_or_skip(question, spoken)
                continue
            spoken.remove(said)
            passing = False
            self._give(question, found)
            if found in state.assumed:
                state.assumed.remove(found)

    def _refuse_or_skip(self, question: Question, spoken: list[Action]) -> None:
        try:
            self._skip(question, spoken[0], spoken)
        except IllegalActionError:
            raise refusal("not-an-option", spoken[0]) from None

    def _unspent(self, spoken: list[Action]) -> list[Action]:
        """Drop the choices that only say where a card went by itself."""
        left = []
        for said in spoken:
            if said.to and (found := meant(said, self.state.assumed)):
                self.state.assumed.remove(found)
            else:
                left.append(said)
        return left

    def finish(self) -> None:
        """Make the open choices that need no saying."""
        while (question := self.state.question) and question.topic in _CHOOSING:
            self._skip(question, "stop")


@lru_cache(8)
def _names_with_commas(pool: Pool) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(re.escape(c.name), re.IGNORECASE), c.id) for c in pool if "," in c.name]


def _same_card(option: Action, said: Action) -> bool:
    return said.to is not None and option.card == said.card
