"""Exact chances of drawing cards from a shuffled deck."""

from math import comb


def hands_with(at_least: int, wanted: int, deck: int, drawn: int) -> int:
    """How many hands of `drawn` cards hold at least so many of the `wanted` ones."""
    short = range(min(at_least, drawn + 1))
    return comb(deck, drawn) - sum(comb(wanted, k) * comb(deck - wanted, drawn - k) for k in short)
