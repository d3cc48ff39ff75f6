"""The abilities and lasting effects in force, filed by the question that each one answers."""

from collections.abc import Iterable
from typing import Generic, Protocol, Self, TypeVar, cast

import attrs

from cardkit.rso.abilities.terms import Span
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.kinds import Phase

ClauseT = TypeVar("ClauseT", covariant=True)


class Key(str, Generic[ClauseT]):
    """A heading of the index. Its type says which class of clause is filed there."""

    __slots__ = ()


@attrs.define(eq=False)
class InForce(Generic[ClauseT]):
    """A clause of one card in play, or of one lasting effect. It is never changed."""

    clause: ClauseT
    frame: Frame
    subject: Piece | None = None
    """The one card that it is about, if it is about one only."""
    until: Span | None = None
    """`None` if it holds for as long as its card is in play."""
    attacker: int | None = None
    """The seat in whose turns alone it works."""
    battler: Piece | None = None
    """The spell that must be battling for it to work."""


class Index(Protocol):
    """A plain dict, typed so that mypy knows the clauses under each key. They are oldest first."""

    def __contains__(self, key: Key[object], /) -> bool: ...
    def get(self, key: Key[ClauseT], default: tuple[()], /) -> tuple[InForce[ClauseT], ...]: ...
    def __setitem__(self, key: Key[ClauseT], filed: tuple[InForce[ClauseT], ...], /) -> None: ...
    def __delitem__(self, key: Key[object], /) -> None: ...
    def items(self) -> Iterable[tuple[Key[object], tuple[InForce[object], ...]]]: ...
    def copy(self) -> Self: ...


def empty_indexes() -> dict[Phase | None, Index]:
    """An index with nothing in force for each phase, and one for the time between turns."""
    return {phase: cast(Index, {}) for phase in (*Phase, None)}


def keep(index: Index, key: Key[ClauseT], entries: list[InForce[ClauseT]]) -> None:
    """Leave only these entries under a key. A key with none is not in the index."""
    if entries:
        index[key] = tuple(entries)
    elif key in index:
        del index[key]
