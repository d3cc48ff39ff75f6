"""Features as bytes, for both games."""

from collections.abc import Iterable

HIGHEST = 255


def clipped(numbers: Iterable[int]) -> bytes:
    """A byte for each number, kept from 0 to `HIGHEST`."""
    return bytes([0 if number < 0 else min(number, HIGHEST) for number in numbers])


def one_hot(value: object, choices: Iterable[object]) -> bytes:
    """A byte for each choice, which is 1 for the one that equals the value."""
    return bytes([value == choice for choice in choices])
