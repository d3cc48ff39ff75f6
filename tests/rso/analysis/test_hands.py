from collections import Counter

from cardkit import rso
from tests.rso import SPARKS


def test_a_hand_grows_by_turn_until_it_is_the_deck():
    hands = [rso.sample_hand(SPARKS, seed=1, turn=turn) for turn in (0, 1, 2, 99)]
    assert [len(hand) for hand in hands] == [6, 6, 7, 40]
    assert hands[-1][:7] == hands[2] == rso.sample_hand(SPARKS, seed=1, turn=1, first=False)
    assert Counter(hands[-1]) == dict(SPARKS.cards)
    assert hands[-1] != rso.sample_hand(SPARKS, seed=2, turn=99)
