"""The learned values, and how they are learned."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import attrs
import pytest

from cardkit import rso
from cardkit.rso.building.values import Appraisal, card_value, shipped_weights, value_of_pairs
from cardkit.rso.simulation import builder_training
from cardkit.rso.simulation.random_games import RandomGame
from cardkit.rso.simulation.scores import Scored, scored
from tests.rso import POOL, SPARKS, cards_of

SPARK = POOL["0206"]


def fan_made(card, **changes):
    known = {"id": "F001", "name": "Copy", "name_ja": None, "reading": None, "set": 0}
    unnamed = {"other_ids": (), "other_names": (), "ffo_id": None, "ffo_name": None}
    return attrs.evolve(card, **known, **unnamed, **changes)


def test_every_printed_card_has_a_weight():
    assert set(shipped_weights().cards) == {card.id for card in POOL.deck_cards}


def test_a_fan_made_spell_is_judged_by_its_numbers():
    strong, weak = fan_made(SPARK, av=9, iv=5, hv=6, cost=2), fan_made(SPARK, av=0, iv=0, hv=0)
    for card, copies in ((strong, 3), (weak, 0)):
        deck = rso.build_deck("Marisa 4", pool=rso.Pool([*POOL, card]))
        assert deck.cards.get(card, 0) == copies


def test_fan_made_abilities_are_worth_about_what_the_printed_ones_are():
    def error(abilities_of):
        copies = {card: fan_made(card, abilities=abilities_of(card)) for card in POOL.deck_cards}
        return sum((card_value(a, None) - card_value(b, None)) ** 2 for a, b in copies.items())

    assert error(rso.abilities_of) < 0.9 * error(lambda _: None)


def test_a_copy_is_appraised_at_what_it_adds_to_the_pairs_of_the_deck():
    out, value = POOL["0211"], Appraisal(SPARKS, 40)
    for card in (SPARK, POOL["0209"], POOL["0005"]):
        swapped = rso.DeckBuilder(SPARKS).remove(out).add(card).deck
        alone = card_value(card, SPARKS.leader) - card_value(out, SPARKS.leader)
        gain = alone + value_of_pairs(swapped) - value_of_pairs(SPARKS)
        assert value(card, instead_of=out) - value(out, instead_of=out) == pytest.approx(gain)


def test_a_game_counts_the_opening_hand_and_one_card_for_each_later_turn():
    match = rso.Match(SPARKS, SPARKS, "random", max_turns=5)
    # A starts with seed 0 and draws on turns 3 and 5. B draws on turns 2 and 4, and as 6 begins.
    drawn = scored(match, 0).drawn
    assert [len(ids) for ids in drawn] == [8, 9]
    assert all(Counter(ids) <= Counter(cards_of(SPARKS)) for ids in drawn)


def test_the_fit_finds_the_card_that_wins():
    rng, events = Random(0), [card.id for card in SPARKS.cards if card.kind == "event"]

    def game():
        a, b = (tuple(rng.choices(events, k=10)) for _ in "ab")
        score = 8 * (a.count("0211") - b.count("0211"))
        return RandomGame((("0200",) * 4,) * 2, 0, Scored(score, (a, b)))

    weights = builder_training.fit([game() for _ in range(300)])
    assert max(events, key=weights.cards.get) == "0211"


def test_training_gives_the_same_weights_on_any_executor(monkeypatch):
    monkeypatch.setattr(builder_training, "_GAMES_IN_A_TASK", 1)
    with ThreadPoolExecutor(2) as executor:
        assert (
            builder_training.train(2, 1, executor).dumps() == builder_training.train(2, 1).dumps()
        )
