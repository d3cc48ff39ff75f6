from collections import Counter
from itertools import combinations_with_replacement

import attrs
import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, rso, testing
from tests.rso import POOL, SPARKS, changed

SMALL = rso.Pool(
    POOL[id]
    for id in ["0100", "0200", "1900-2", "0001", "0005", "0101", "0104", "0201", "0206", "1901"]
)
TINY_RULES = rso.Ruleset(characters=2, deck_size=4, max_copies=2)


@given(testing.decks())
def test_any_deck_is_repaired_and_a_legal_one_left_alone(deck):
    found = rso.repair(deck)
    for option in filter(None, [found, found.alternative]):
        assert rso.validate(option.deck).legal
        assert deck.copies() - Counter(option.changes.removed) + Counter(option.changes.added) == (
            option.deck.copies()
        )
    assert (found.deck == deck) == (not found.changes) == rso.validate(deck).legal
    assert found.deck.name == deck.name


def changes(old, new):
    """Characters changed, then cards changed, each counted from the definition."""

    def swaps(before, after):
        return max((before - after).total(), (after - before).total())

    characters = swaps(Counter(old.characters), Counter(new.characters))
    return max(characters, old.leader != new.leader), swaps(Counter(old.cards), Counter(new.cards))


@given(
    st.lists(st.sampled_from(SMALL.characters), max_size=3),
    st.dictionaries(st.sampled_from(SMALL.deck_cards), st.integers(1, 3), max_size=4),
    st.sampled_from([[], ["0005"], ["0200"]]),
)
def test_repair_matches_brute_force(characters, cards, banned):
    deck, rules = rso.Deck(characters, cards), attrs.evolve(TINY_RULES, banned=banned)
    every = (
        rso.Deck([leader, other], Counter(pile))
        for leader in SMALL.characters
        for other in SMALL.characters
        for pile in combinations_with_replacement(SMALL.deck_cards, 4)
    )
    costs = [changes(deck, other) for other in every if rso.validate(other, rules).legal]
    found = rso.repair(deck, rules=rules, pool=SMALL)
    assert changes(deck, found.deck) == min(costs)
    assert len(found.changes) == sum(min(costs))
    near = min(sum(cost) for cost in costs if cost[0] <= min(costs)[0] + 1)
    assert len((found.alternative or found).changes) == near


def test_it_offers_a_character_that_saves_cards():
    deck = changed(SPARKS, {"1001": 0, "0208": 3})
    found = rso.repair(deck)
    assert (found.deck.characters, len(found.changes)) == (deck.characters, 3)
    assert str(found.alternative.changes) == "-1 1000 Patchouli Knowledge\n+1 0200 Marisa Kirisame"


def test_a_barred_leader_steps_down():
    deck = rso.build_deck("Keine 2, Keine (Youkai) 2")
    found = rso.repair(deck.with_leader("1900-2"))
    assert (found.deck, len(found.changes)) == (deck, 1)


def test_a_collection_binds_the_repair():
    deck = changed(SPARKS, {"0011": 0})
    assert rso.repair(deck, collection=SPARKS).deck == SPARKS
    with pytest.raises(CardkitError, match="only 39 cards"):
        rso.repair(deck, collection=deck)


def test_diff():
    assert str(rso.diff(SPARKS, SPARKS)) == "no changes"
    other = changed(SPARKS, {"0206": 1, "0006": 2}).with_leader("Alice")
    assert rso.diff(SPARKS, other).to_dict() == {
        "count": 3,
        "removed": {"0206": 2},
        "added": {"0006": 2},
        "leader": "0600",
    }


def test_a_long_list_loses_its_useless_cards_and_gains_none():
    deck = rso.DeckBuilder(SPARKS).add("0015", 2).add("0205", 3).deck
    changes = rso.repair(deck).changes
    assert (len(changes), changes.removed[POOL["0015"]], dict(changes.added)) == (5, 2, {})
