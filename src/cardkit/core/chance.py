"""Chance as a seed and a counter: free to copy, and the same on every Python."""

import os
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Self, TypeVar

import attrs

from cardkit.core.errors import FieldError

T = TypeVar("T")

Stream = Callable[[], float]
"""Each call gives the next float, from 0 up to but not including 1."""


@attrs.define
class Chance:
    """A source of random steps. Each step depends on the fields alone, and adds 1 to `counter`."""

    seed: int
    counter: int = 0
    topic: str = ""
    """Keeps apart two users of one seed, such as a game and its players."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.seed, int):
            raise FieldError("seed", "use a whole number")

    @classmethod
    def of(cls, seed: int | None, topic: str = "") -> Self:
        """Start from a seed, or from a fresh one for `None`."""
        return cls(int.from_bytes(os.urandom(6)) if seed is None else seed, 0, topic)

    def copy(self) -> Self:
        """An independent source that will take the same steps."""
        return type(self)(self.seed, self.counter, self.topic)

    def stream(self) -> Stream:
        """One step that gives any number of floats. A step costs about 200 floats' time."""
        # Text as the seed: an int would lose its sign. Only `random()` is stable across versions.
        generator = Random(f"{self.topic}/{self.seed:x}/{self.counter}")
        self.counter += 1
        return generator.random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """One step: the items in a random order."""
        return shuffled(items, self.stream())

    def pick(self, items: Sequence[T]) -> T:
        """One step: one of the items."""
        return pick(items, self.stream())


def shuffled(items: Iterable[T], stream: Stream) -> list[T]:
    """The items in a random order."""
    return sorted(items, key=lambda _: stream())


def pick(items: Sequence[T], stream: Stream) -> T:
    """One of the items."""
    return items[int(stream() * len(items))]
