import os
import subprocess
import sys

import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, rso, testing
from tests.rso import POOL, SPARKS, cards_of

LINEUP = "Marisa 2, Alice, Patchouli"


def codes(report):
    return {problem.code for problem in report.problems}


def test_an_illegal_state_is_reported_and_kept():
    builder = rso.DeckBuilder("紫2：霊夢2").add("0505", 4).set_lineup("紫1：霊夢3")
    assert {"level-not-met", "too-many-copies"} < codes(builder.report)
    assert cards_of(builder.deck) == {"0505": 4}
    with pytest.raises(CardkitError, match="needs Yukari level 2"):
        builder.complete()
    assert builder.remove("0505", 4).set_leader("Reimu").deck == rso.Deck.of("Reimu 3, Yukari")
    with pytest.raises(CardkitError, match="the deck has 0"):
        builder.remove("0505")
    assert builder.remove("Yukari").add("Marisa").deck.lineup == "Reimu 3, Marisa 1"


def test_addable_counts_copies_room_and_collection():
    builder = rso.DeckBuilder(LINEUP, collection={"0206": 2, "0208": 3, "0005": 9}).add("0206")
    assert {card.id: n for card, n in builder.addable.items()} == {"0005": 3, "0206": 1}
    assert "not-owned" in codes(builder.add("0206", 2).report)
    assert not rso.DeckBuilder(SPARKS).addable


@given(testing.lineups(), st.integers())
def test_a_built_deck_is_legal_and_sensible(lineup, seed):
    deck = rso.build_deck(lineup, seed=seed)
    assert deck == rso.Deck(lineup, deck.cards)
    assert not [p for p in rso.validate(deck).problems if p.code != "depends-on-opponent"]
    spells = {card: n for card, n in deck.cards.items() if card.kind == "spell"}
    assert 17 <= sum(spells.values()) <= 24
    assert sum(n for card, n in spells.items() if card.cost <= 3) >= 5
    assert list(deck.cards.values()).count(1) <= 1
    assert any(deck.leader.character in card.requires for card in spells)


@given(testing.legal_decks(), st.data())
def test_it_keeps_what_it_is_told_and_stays_in_the_collection(owned, data):
    keep = data.draw(st.lists(st.sampled_from(owned.in_order()), unique=True))
    spare = dict.fromkeys(rso.build_deck(owned.characters).cards, 3)
    collection = {**owned.cards, **spare}
    deck = rso.build_deck(owned.characters, keep=keep, collection=collection, seed=1)
    assert rso.validate(deck).legal
    assert all(card in deck.cards for card in keep)
    assert all(copies <= collection[card] for card, copies in deck.cards.items())
    dead = {id for p in rso.validate(deck).warnings if p.code == "never-usable" for id in p.cards}
    assert dead <= {card.id for card in keep}


@given(testing.lineups(), st.integers())
def test_it_finds_the_only_deck_that_a_collection_holds(lineup, seed):
    deck = rso.build_deck(lineup, seed=seed)
    assert rso.build_deck(lineup, collection=deck) == deck
    assert rso.build_deck(collection=deck).cards == deck.cards
    with pytest.raises(CardkitError, match=r"the collection has only 3\d cards"):
        rso.build_deck(lineup, collection=rso.DeckBuilder(deck).remove(deck.in_order()[0]).deck)


def test_it_obeys_a_ruleset():
    alice = rso.LineupRule("alice", leads=True, min_level=2)
    rules = rso.Ruleset(deck_size=30, max_copies=2, last_set=2, banned=["0601"], lineup=[alice])
    assert rso.validate(rso.build_deck(rules=rules), rules).legal


def test_a_kept_card_gets_its_partners_and_a_lineup():
    deck = rso.build_deck(keep=["0414"])
    assert (deck.leader.id, {"0412", "0413"} < set(cards_of(deck))) == ("0400", True)


def test_seeds():
    assert len({rso.build_deck(LINEUP, seed=seed) for seed in range(-10, 10)}) == 20
    command = [sys.executable, "-m", "cardkit", "rso", "build", LINEUP, "--seed", "5"]
    for hash_seed in ("1", "2"):
        text = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        assert rso.parse_deck(text) == rso.build_deck(LINEUP, seed=5)


@pytest.mark.parametrize(
    ("lineup", "keep", "conflict"),
    [
        (LINEUP, [card for card in POOL.deck_cards if not card.requires][:41], "41 cards to keep"),
        (LINEUP, {"0206": 4}, "4 copies"),
        (LINEUP, ["0208"], "needs Marisa level 3"),
        (None, ["0208", "0107"], "no lineup of 4"),
        ("Marisa 3", [], "3 character cards"),
        ("Marsa 4", [], "did you mean 0200"),
        ("プリズムリバー4", [], "who leads"),
    ],
)
def test_an_impossible_request_names_the_conflict(lineup, keep, conflict):
    with pytest.raises(CardkitError, match=conflict):
        rso.build_deck(lineup, keep=keep)


@pytest.mark.parametrize(
    "rule", [rso.LineupRule("reimu", max_level=1), rso.LineupRule("prismriver", min_level=900)]
)
def test_a_huge_lineup_is_found_without_walking_through_the_ruled_out_ones(rule):
    rules = rso.Ruleset(characters=999, lineup=[rule])
    assert rso.validate(rso.build_deck(rules=rules), rules).legal


def test_a_format_with_too_few_cards_for_any_lineup_is_refused():
    rules = rso.Ruleset(deck_size=999, max_copies=1, last_set=1, unmet_levels="warning")
    with pytest.raises(CardkitError, match=r"allows only .* and a deck needs 999"):
        rso.build_deck(rules=rules)


def test_every_kept_card_gets_what_it_relies_on():
    for card in POOL.deck_cards:
        if card.needs or card.relies_on:
            assert not rso.validate(rso.build_deck(keep=[card])).problems, card


def test_a_kept_card_stays_though_no_lineup_suits_it():
    deck = rso.build_deck(keep=["0015", "0208"], rules=rso.Ruleset(last_set=2, banned=["0300"]))
    assert {"0015", "0208"} < set(cards_of(deck))


def test_suggested_cards_are_usable_and_owned_and_come_best_first():
    owned = cards_of(SPARKS) | {"0205": 3, "0209": 3, "0015": 3, "0208": 3}
    found = rso.DeckBuilder(SPARKS, collection=owned).best_to_add()
    assert {each.card.id for each in found} == {"0205", "0209"}
    assert found[0].value >= found[1].value
    assert len(rso.DeckBuilder(SPARKS).best_to_add(7)) == 7


def test_cuts_start_with_a_problem_and_end_with_a_partner():
    deck = rso.Deck.of("Youmu 4", ["0401", "0401", "0412", "0413", "0414", "0005", "0208"])
    found = rso.DeckBuilder(deck).best_to_cut(6)
    assert (found[0].card.id, found[0].problem.code) == ("0208", "level-not-met")
    assert {each.card.id for each in found[-2:]} == {"0412", "0413"}
