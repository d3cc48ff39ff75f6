"""Randomness as a seed and a counter, which is cheap to copy and the same on every Python."""

import os
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Self, TypeVar

import attrs

from cardkit.core.arguments import as_whole
from cardkit.core.errors import FieldError
from cardkit.core.messages import msg

T = TypeVar("T")

Stream = Callable[[], float]
"""Each call gives the next float, from 0 up to but not including 1."""


@attrs.define
class Chance:
    """A source of random steps. Each step depends on the fields alone, and adds 1 to `counter`."""

    seed: int
    counter: int = 0
    topic: str = ""
    """Two topics get unrelated numbers from one seed, as a game and its agents must."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.seed, int):
            raise FieldError("seed", msg("use a whole number"))

    @classmethod
    def of(cls, seed: int | None, topic: str = "") -> Self:
        """Start from a seed, or from a fresh one for `None`."""
        return cls(
            int.from_bytes(os.urandom(6)) if seed is None else as_whole(seed, "seed"), 0, topic
        )

    def copy(self) -> Self:
        """An independent source that will take the same steps."""
        return type(self)(self.seed, self.counter, self.topic)

    def stream(self) -> Stream:
        """Take one step, which gives any number of floats. It costs as much as 200 of them."""
        # The seed is text since an int would lose its sign. Only `random()` never changes.
        generator = Random(f"{self.topic}/{self.seed:x}/{self.counter}")
        self.counter += 1
        return generator.random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Take one step, and return the items in a random order."""
        return shuffled(items, self.stream())

    def pick(self, items: Sequence[T]) -> T:
        """Take one step, and return one of the items."""
        return pick(items, self.stream())


def shuffled(items: Iterable[T], stream: Stream) -> list[T]:
    """The items in a random order."""
    return sorted(items, key=lambda _: stream())


def pick(items: Sequence[T], stream: Stream) -> T:
    """One of the items."""
    return items[int(stream() * len(items))]
