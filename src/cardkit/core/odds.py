"""Exact chances of drawing cards from a shuffled deck."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg

_STEP_LIMIT = 1_000_000

_State = tuple[tuple[int, ...], int, int]


class Pile(NamedTuple):
    """Cards that are alike for the question asked."""

    size: int
    groups: tuple[int, ...]
    """The indexes of the groups that these cards count for."""
    marked: bool = False
    """Whether these cards count for the `weight` of a draw."""


def chance_of(
    piles: Sequence[Pile],
    at_least: Sequence[int],
    deck_size: int,
    drawn: int,
    weight: Callable[[int], Fraction] | None = None,
) -> Fraction:
    """The chance that the cards drawn hold at least so many of each group.

    Cards in no pile count for no group. `weight` says how much likelier than by a plain shuffle
    a draw is that has a given number of marked cards.
    """
    # `ways` counts the draws from the piles so far that lead to each state. A state is the cards
    # that each group still misses, the cards drawn, and the marked cards among them.
    ways: dict[_State, int] = {(tuple(at_least), 0, 0): 1}
    later = [0] * len(at_least)  # Each group has this many cards in the piles still to come.
    for pile in piles:
        for group in pile.groups:
            later[group] += pile.size
    steps = 0
    for pile in piles:
        steps += len(ways) * pile.size
        if steps > _STEP_LIMIT:
            raise CardkitError(
                msg("too many groups overlap to count exactly; ask about fewer at once")
            )
        for group in pile.groups:
            later[group] -= pile.size
        ways = _draw_from(pile, ways, later, drawn)
    others = deck_size - sum(pile.size for pile in piles)
    hands: int | Fraction = 0
    for (missing, taken, marked), count in ways.items():
        if not any(missing):
            count *= comb(others, drawn - taken)
            hands += count * weight(marked) if weight else count
    return Fraction(hands, comb(deck_size, drawn))


def _draw_from(
    pile: Pile, ways: dict[_State, int], later: Sequence[int], drawn: int
) -> dict[_State, int]:
    """Extend each state by every number of the pile's cards that can still meet all groups."""
    after: dict[_State, int] = defaultdict(int)
    for (missing, taken, marked), count in ways.items():
        least = max([0, *[missing[group] - later[group] for group in pile.groups]])
        still_missing = list(missing)
        for take in range(least, min(pile.size, drawn - taken) + 1):
            for group in pile.groups:
                still_missing[group] = max(0, missing[group] - take)
            state = (tuple(still_missing), taken + take, marked + take if pile.marked else marked)
            after[state] += count * comb(pile.size, take)
    return after
