"""Strategies for Rakutan cards, sets, course decks and games."""

import attrs
from hypothesis import strategies as st

from cardkit import rakutan
from cardkit.rakutan.cards.card import EFFORT_TYPES
from cardkit.rakutan.table.options import PLAYERS
from cardkit.testing.playing import played_on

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


@st.composite
def house_sets(draw: st.DrawFn) -> rakutan.CardSet:
    """The shipped set with up to three more departments, each with any number of courses."""
    cards: list[rakutan.Card] = []
    for department in "ABC"[: draw(st.integers(1, 3))]:
        cards.append(rakutan.Department(f"Department {department}"))
        kinds = draw(st.lists(st.sampled_from(["required", "specialist"]), max_size=6))
        for number, kind in enumerate(kinds, 1):
            credits, cost = draw(st.integers(0, 9)), draw(costs(2))
            name = f"Course {department}{number}"
            cards.append(rakutan.Course(name, kind, credits, cost, f"Department {department}"))
    return rakutan.standard_set().extend(cards, name="House variant")


def options() -> st.SearchStrategy[rakutan.Options]:
    """Every mix of rulings, with the printed numbers or others."""
    return st.builds(
        rakutan.Options,
        pass_mark=st.sampled_from([60, 61, 20]),
        absent_specialists=st.booleans(),
        retake_all=st.booleans(),
        each_name_once=st.booleans(),
        hand_size=st.just(4) | st.integers(0, 8),
        market_size=st.just(4) | st.integers(1, 6),
        credit_maniac=st.sampled_from([5, 0, 12]),
    )


def course_decks(cards: rakutan.CardSet | None = None) -> st.SearchStrategy[rakutan.CourseDecks]:
    """Legal course decks with any options, of this set or of any."""
    return st.builds(
        rakutan.course_decks,
        st.sampled_from(PLAYERS),
        st.integers(),
        cards=_sets(cards),
        options=options(),
    )


def tables(cards: rakutan.CardSet | None = None) -> st.SearchStrategy[rakutan.Table]:
    """Legal tables, dealt from `course_decks`."""
    first = st.integers(0, PLAYERS[0] - 1)
    return st.builds(rakutan.setup, course_decks(cards), st.integers(), first=first)


def games(cards: rakutan.CardSet | None = None) -> st.SearchStrategy[rakutan.Game]:
    """New games of any size, with any options, on this set or on any."""
    return st.builds(
        rakutan.Game,
        st.sampled_from(PLAYERS),
        st.integers(),
        first=st.integers(0, PLAYERS[0] - 1),
        cards=_sets(cards),
        options=options(),
    )


def games_in_play(
    cards: rakutan.CardSet | None = None, *, most_actions: int = 150
) -> st.SearchStrategy[rakutan.Game]:
    """Games after up to so many random actions. None is over, so each waits for a decision."""
    return played_on(games(cards), most_actions)


def _sets(cards: rakutan.CardSet | None) -> st.SearchStrategy[rakutan.CardSet | None]:
    return st.none() | card_sets() | house_sets() if cards is None else st.just(cards)


def _ways(special: bool) -> st.SearchStrategy[list[rakutan.Cost]]:
    if not special:
        return st.sampled_from([[rakutan.Cost(**{kind: 1})] for kind in EFFORT_TYPES])
    ways = st.lists(costs(2), min_size=1, max_size=3)
    return ways.map(lambda found: found if found[0].total != 1 else [*found, rakutan.Cost(1, 1)])
