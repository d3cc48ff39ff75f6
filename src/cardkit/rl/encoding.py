"""Views as arrays, and indexes as actions."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import attrs
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardkit.core.arguments import as_whole
from cardkit.core.game import IllegalActionError
from cardkit.core.messages import msg
from cardkit.rl.packing import HIGHEST

ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")

Observation = dict[str, NDArray[np.float32 | np.int8]]
"""`observation` has the table and then a row for each slot. `action_mask` marks the full slots."""

Index = int | np.integer | NDArray[np.integer]
"""A slot's number, as Python or NumPy gives one."""

Describer = Callable[[ViewT, Sequence[ActionT]], tuple[bytes, list[bytes]]]
"""A function that gives the features of a view's table, and those of each of some actions."""

_ACTION, _MORE = b"\1\0", b"\0\1"
ROW_START = len(_ACTION)


@attrs.frozen
class Encoding(Generic[ViewT, ActionT]):
    """The layout of observations. Its sizes depend on the game and `slots`, never on the cards.

    The legal actions fill the slots in their order. If there are too many, the last slot stands
    for the rest: choosing it shows them, and asks again.
    """

    _describe: Describer[ViewT, ActionT] = attrs.field(repr=False)
    table_size: int
    """How many numbers describe the table."""
    row_size: int
    """How many describe a slot. The first is 1 for an action, and the second for the rest."""
    slots: int
    """How many indexes there are."""

    def observation_space(self) -> spaces.Space[Any]:
        """A new space that holds every observation."""
        numbers = spaces.Box(0, HIGHEST, (self._size,), np.float32)
        return spaces.Dict(
            observation=numbers, action_mask=spaces.Box(0, 1, (self.slots,), np.int8)
        )

    @property
    def _size(self) -> int:
        return self.table_size + self.slots * self.row_size

    def shown(self, actions: Sequence[ActionT]) -> Sequence[ActionT]:
        """The actions that get a slot now."""
        return actions if len(actions) <= self.slots else actions[: self.slots - 1]

    def observe(self, view: ViewT, actions: Sequence[ActionT]) -> Observation:
        """What a policy is given. A player who waits has no actions."""
        table, rows = self._describe(view, self.shown(actions))
        parts = [table, *(_ACTION + row for row in rows)]
        if len(rows) < len(actions):
            parts.append(_MORE)
        numbers = np.frombuffer(b"".join(parts).ljust(self._size, b"\0"), np.uint8)
        return {"observation": numbers.astype(np.float32), "action_mask": self.mask(actions)}

    def mask(self, actions: Sequence[ActionT]) -> NDArray[np.int8]:
        """1 for each slot that these actions fill."""
        return (np.arange(self.slots) < len(actions)).astype(np.int8)

    def action_of(self, index: Index, actions: Sequence[ActionT]) -> ActionT | None:
        """The action in a slot, or `None` for the slot that stands for the rest."""
        is_array = isinstance(index, np.ndarray) and index.size == 1
        slot = as_whole(np.asarray(index).item() if is_array else index, "index")
        if not 0 <= slot < min(len(actions), self.slots):
            reason = msg("the action mask does not allow index {index}", index=slot)
            raise IllegalActionError("masked-index", reason)
        shown = self.shown(actions)
        return shown[slot] if slot < len(shown) else None

    def rest(self, actions: Sequence[ActionT]) -> Sequence[ActionT]:
        """The actions that get no slot now."""
        return actions[len(self.shown(actions)) :]
