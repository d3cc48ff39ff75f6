"""Pending work as data, so that a game can be copied in the middle of an effect."""

from collections.abc import Callable, Mapping, Sequence

import attrs

from cardkit.core.frozen import FrozenMap
from cardkit.rso.abilities.terms import Source, Zone
from cardkit.rso.engine.pieces import Piece


class Step:
    """One thing that a frame has left to do. Most are effects, as `compiling` makes them."""


Answer = Piece | int | str | None
"""A card, a number, a designation, or `None` to stop choosing."""


@attrs.define(eq=False)
class Frame:
    """An ability at work: whose it is, what it has chosen, and what it has left to do.

    Its containers are replaced and never changed, so that its copies can share them.
    """

    source: Piece
    you: int
    through: Source | None = None
    """`None` for what the rules themselves do, such as paying a cost."""
    aims: bool = False
    """Whether the cards that it acts on are targets."""
    used: bool = False
    """Whether a player chose to use it."""
    free: bool = False
    """Whether another effect uses it, so that it pays nothing."""
    price: int = 0
    """The SP printed on the event or the special."""
    x: int = 0
    todo: tuple[Step, ...] = ()
    """The next step first."""
    answers: tuple[Answer, ...] = ()
    """What a player has answered so far for the next step."""
    it: Sequence[Piece] = ()
    """The cards that it last chose or moved."""
    names: Mapping[str, Sequence[Piece]] = FrozenMap()
    """The cards that it calls `seen`, `paid` or by a name of its own."""
    moving: Sequence[Piece] = ()
    """The cards that its present move has yet to move."""
    found: Sequence[Piece] = ()
    """What its last search took. They lie on top of the shuffled deck until they move."""
    targeted: tuple[tuple[Piece, Zone | None], ...] = ()
    """Its targets so far: a card in play, or a leader and one of her player's zones."""
    choices: Sequence[Sequence[Piece]] = ()
    """If there are any, the only sets of cards in play that it may choose, to pay a cost."""

    def copy(self) -> "Frame":
        """An independent frame."""
        return self.then(self.todo, self.answers)

    def then(self, steps: tuple[Step, ...], answers: tuple[Answer, ...] = ()) -> "Frame":
        """A frame that knows what this one does, and has these steps to do."""
        return Frame(
            self.source,
            self.you,
            self.through,
            self.aims,
            self.used,
            self.free,
            self.price,
            self.x,
            steps,
            answers,
            self.it,
            self.names,
            self.moving,
            self.found,
            self.targeted,
            self.choices,
        )

    def name(self, word: str, pieces: Sequence[Piece]) -> None:
        """Let later effects refer to some cards by a word."""
        self.names = {**self.names, word: pieces}

    def chosen(self) -> list[Piece]:
        """The cards among the answers."""
        return [answer for answer in self.answers if isinstance(answer, Piece)]

    def replacing(self, swap: Callable[[Piece], Piece]) -> "Frame":
        """A copy with every piece that it refers to passed through a function."""
        twin = self.copy()
        twin.source = swap(self.source)
        twin.answers = tuple(swap(a) if isinstance(a, Piece) else a for a in self.answers)
        twin.it = [swap(piece) for piece in self.it]
        twin.names = {word: [swap(p) for p in pieces] for word, pieces in self.names.items()}
        twin.moving = [swap(piece) for piece in self.moving]
        twin.found = [swap(piece) for piece in self.found]
        twin.targeted = tuple((swap(piece), zone) for piece, zone in self.targeted)
        return twin
