"""Exact chances of drawing cards from a shuffled deck."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from cardkit.core.errors import CardkitError

_STEP_LIMIT = 1_000_000


class Pile(NamedTuple):
    """Cards that are alike for the question asked."""

    size: int
    groups: tuple[int, ...]
    """The indexes of the groups that these cards count for."""
    marked: bool = False


def chance_of(
    piles: Sequence[Pile],
    at_least: Sequence[int],
    deck: int,
    drawn: int,
    weight: Callable[[int], Fraction] | None = None,
) -> Fraction:
    """The chance that the cards drawn hold at least so many of each group.

    Cards in no pile count for no group. `weight` says how much likelier than by a plain shuffle
    a draw is that has a given number of marked cards.
    """
    # What is still missing, the cards drawn and the marked ones among them: in how many ways.
    ways = {(tuple(at_least), 0, 0): 1}
    supply = [0] * len(at_least)
    for pile in piles:
        deck -= pile.size
        for group in pile.groups:
            supply[group] += pile.size
    steps = 0
    for size, groups, is_marked in piles:
        steps += len(ways) * size
        if steps > _STEP_LIMIT:
            raise CardkitError("too many groups overlap to count exactly; ask about fewer at once")
        for group in groups:
            supply[group] -= size
        after: dict[tuple[tuple[int, ...], int, int], int] = defaultdict(int)
        for (missing, taken, marked), count in ways.items():
            least = max([0, *[missing[group] - supply[group] for group in groups]])
            still = list(missing)
            for take in range(least, min(size, drawn - taken) + 1):
                for group in groups:
                    still[group] = missing[group] - take if missing[group] > take else 0
                key = (tuple(still), taken + take, marked + take * is_marked)
                after[key] += count * comb(size, take)
        ways = after
    hands: int | Fraction = 0
    for (missing, taken, marked), count in ways.items():
        if not any(missing):
            count *= comb(deck, drawn - taken)
            hands += count * weight(marked) if weight else count
    return Fraction(hands, comb(deck + sum([pile.size for pile in piles]), drawn))
