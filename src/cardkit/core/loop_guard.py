"""The limits on agents, which keep a game from going on for ever. People have no such limits."""

from collections import Counter

from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg

MAX_DECISIONS = 200
"""After this many decisions in one turn, or before the first, an agent passes."""
MAX_TURNS = 2000
_MAX_PASSES = 2000


class LoopGuard:
    """Counts the agents' decisions in one game."""

    def __init__(self, max_turns: int = MAX_TURNS) -> None:
        self._max_turns = max_turns
        self._turn = 0
        self._decisions: Counter[int] = Counter()

    def must_pass(self, turn: int, seat: int) -> bool:
        """Count one decision, and tell whether the seat's agent has had all that a turn allows."""
        if turn != self._turn:
            self._turn = turn
            self._decisions.clear()
        self._decisions[seat] += 1
        if turn > self._max_turns:
            raise CardkitError(
                msg("the agents have not ended the game in {turns} turns", turns=self._max_turns)
            )
        if self._decisions[seat] > MAX_DECISIONS + _MAX_PASSES:
            raise CardkitError(msg("turn {turn} never ends, even if the agents pass", turn=turn))
        return self._decisions[seat] > MAX_DECISIONS
