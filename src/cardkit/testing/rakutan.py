"""Strategies for Rakutan cards, sets and games."""

import attrs
from hypothesis import strategies as st

from cardkit import rakutan
from cardkit.rakutan.cards.card import EFFORT_TYPES
from cardkit.rakutan.table.options import PLAYERS

_POINTS = st.integers(0, 50)


def costs(most: int = 3) -> st.SearchStrategy[rakutan.Cost]:
    """Up to so much of each type of effort."""
    amount = st.integers(0, most)
    return st.builds(rakutan.Cost, amount, amount, amount)


def efforts() -> st.SearchStrategy[rakutan.Effort]:
    """Made-up effort cards, basic and special, all of one name."""
    return st.builds(rakutan.Effort, st.just("Effort"), _ways(False) | _ways(True), _POINTS)


def effects() -> st.SearchStrategy[rakutan.Effect]:
    """Everything that an event can do."""
    counted = [rakutan.Do.DRAW, rakutan.Do.DISCARD, rakutan.Do.GIVE]
    plain = [rakutan.Effect(do) for do in rakutan.Do if do not in counted]
    whom = st.sampled_from(rakutan.Who)
    return st.sampled_from(plain) | st.builds(
        rakutan.Effect, st.sampled_from(counted), st.integers(1, 3), whom
    )


@st.composite
def card_sets(draw: st.DrawFn) -> rakutan.CardSet:
    """Playable sets with the names and counts of the box, and made-up values and events."""
    box = rakutan.standard_set()
    credits, events = st.integers(0, 9), st.lists(effects(), min_size=1, max_size=3)
    return rakutan.CardSet(
        "Made up",
        box.departments,
        [attrs.evolve(c, cost=draw(costs(2)), credits=draw(credits)) for c in box.courses],
        [
            attrs.evolve(
                e,
                counts_as=draw(_ways(True)) if e.special else e.counts_as,
                points=draw(st.integers(1, 50)),
            )
            for e in box.efforts
        ],
        [attrs.evolve(event, effects=draw(events)) for event in box.events],
    )


def options() -> st.SearchStrategy[rakutan.Options]:
    """Every mix of rulings."""
    return st.builds(
        rakutan.Options,
        pass_mark=st.sampled_from([60, 61, 20]),
        absent_specialists=st.booleans(),
        retake_all=st.booleans(),
        each_name_once=st.booleans(),
    )


def games() -> st.SearchStrategy[rakutan.Game]:
    """New games of any size, with any rulings, on the shipped set or a made-up one."""
    return st.builds(
        rakutan.Game,
        st.sampled_from(PLAYERS),
        st.integers(),
        first=st.integers(0, PLAYERS[0] - 1),
        cards=st.none() | card_sets(),
        options=options(),
    )


def _ways(special: bool) -> st.SearchStrategy[list[rakutan.Cost]]:
    if not special:
        return st.sampled_from([[rakutan.Cost(**{kind: 1})] for kind in EFFORT_TYPES])
    ways = st.lists(costs(2), min_size=1, max_size=3)
    return ways.map(lambda found: found if found[0].total != 1 else [*found, rakutan.Cost(1, 1)])
