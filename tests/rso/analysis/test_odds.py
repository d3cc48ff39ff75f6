import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, strategies as st
from scipy.stats import hypergeom

from cardkit import CardkitError, rso, testing
from tests.rso import POOL, SPARKS

CARDS = [POOL[id] for id in ("0201", "0206", "0001", "0005", "0009")]
HALF_SPELLS = rso.Deck.of([], {"0201": 20, "0001": 20})


def test_three_copies_in_forty():
    assert rso.draw_odds(SPARKS, {"Master Spark": 1}) == 1 - Fraction(comb(37, 6), comb(40, 6))
    assert round(float(rso.draw_odds(SPARKS, {"0206": 1}, turn=1)), 4) == 0.3943
    assert rso.draw_odds(SPARKS, {"0206": 1}, turn=32, first=False) == 1
    assert rso.draw_odds(SPARKS, {"0206": 3}, turn=1000) == 1
    assert rso.draw_odds(SPARKS, {"0206": 4}, turn=1000) == rso.draw_odds(SPARKS, {"0208": 1}) == 0


def test_printed_odds_say_whether_they_count_mulligans():
    none, one, *_, redrawn = map(str, rso.deck_stats(HALF_SPELLS).opening)
    assert none == "1.01% no spell in the opening hand (6 cards), no mulligan"
    assert one == "8.08% exactly one spell in the opening hand (6 cards), no mulligan"
    assert "redrawing" in redrawn


def enumerated(pile, wanted, drawn, mulligan):
    """Go through every opening hand, and every set of further draws."""
    places = range(len(pile))
    hands = list(combinations(places, min(6, len(pile))))

    def spells(hand):
        return sum(pile[place].kind == "spell" for place in hand)

    def success(hand):
        rest = [place for place in places if place not in hand]
        draws = list(combinations(rest, min(len(rest), drawn - 6)))
        good = sum(
            all(sum(pile[p] in group for p in hand + draw) >= n for group, n in wanted.items())
            for draw in draws
        )
        return Fraction(good, len(draws))

    if mulligan:
        hands = list(filter(spells, hands)) or hands
    chances = list(map(success, hands))
    redrawn = sum(chances) / len(hands)
    if mulligan is True:
        chances = [redrawn if spells(h) == 1 else c for h, c in zip(hands, chances, strict=True)]
    return sum(chances) / len(hands)


@given(
    st.lists(st.sampled_from(CARDS), max_size=10),
    st.dictionaries(st.frozensets(st.sampled_from(CARDS)), st.integers(0, 3), max_size=3),
    st.integers(0, 3),
    st.booleans(),
    st.sampled_from([False, "forced", True]),
)
def test_odds_match_enumeration(pile, wanted, turn, first, mulligan):
    drawn = 6 + len(range(2 if first else 1, turn + 1))
    deck = rso.Deck([], Counter(pile))
    odds = rso.draw_odds(deck, wanted, turn=turn, first=first, mulligan=mulligan)
    assert odds == enumerated(pile, wanted, drawn, mulligan)


@given(testing.legal_decks(), st.integers(0, 8), st.integers(0, 30))
def test_odds_match_scipy(deck, least, turn):
    events = sum(copies for card, copies in deck.cards.items() if card.kind == "event")
    odds = rso.draw_odds(deck, {rso.Kind.EVENT: least}, turn=turn, first=False)
    assert float(odds) == pytest.approx(hypergeom.sf(least - 1, 40, events, 6 + turn))


def test_a_mulligan_matches_dealt_hands():
    pile = ["0201"] * 3 + ["0206"] * 5 + ["0005"] * 3 + ["0001"] * 29
    rng, deals, good = random.Random(1), 20_000, 0
    for _ in range(deals):
        may_redraw = True
        while True:
            seen = rng.sample(pile, 8)
            spells = sum(id[:2] == "02" for id in seen[:6])
            if spells > may_redraw:
                break
            may_redraw = may_redraw and not spells
        good += "0201" in seen and "0005" in seen
    odds = rso.draw_odds(rso.Deck.of([], pile), {"0201": 1, "0005": 1}, turn=3, mulligan=True)
    assert good / deals == pytest.approx(float(odds), abs=0.012)  # four standard errors


@pytest.mark.parametrize(
    "options", [{"wanted": {"Mastr": 1}}, {"wanted": {"Marisa": 1}}, {"wanted": {}, "turn": -1}]
)
def test_bad_questions(options):
    with pytest.raises(CardkitError):
        rso.draw_odds(SPARKS, **options)
