"""A name in place of a card gives the card's answer or an error, and never a silent no."""

import pickle

import pytest

from cardkit import CardkitError, InputError, rso
from tests.rso import SPARKS

SPARK = rso.standard_pool()["0206"]


@pytest.mark.parametrize("name", ["Master Spark", "0206", 206, "マスタースパーク"])
def test_a_decks_copies_take_names(name):
    deck = pickle.loads(pickle.dumps(rso.Deck.of("Marisa 4", {SPARK: 3})))
    for copies in (deck.cards, deck.copies()):
        assert name in copies
        assert copies[name] == copies.get(name) == 3
        assert "Final Spark" not in copies
        with pytest.raises(rso.UnknownCardError, match="did you mean"):
            assert "Mastr Spark" in copies
    assert deck.copies()["Marisa"] == 4
    assert deck.copies()["Final Spark"] == 0
    with pytest.raises(KeyError):
        deck.cards["Final Spark"]


def record(rules, format="code"):
    deck = rso.format_deck(SPARKS, format).strip()
    start = f'a = """{deck}"""\nb = """{deck}"""\nseed = 1'
    return rso.parse_record(f'game = "rso"\n[start]\n{start}\n[start.rules]\n{rules}')


@pytest.mark.parametrize(
    "rules",
    [
        'banned = ["Master Spark"]',
        'limited = { "マスタースパーク" = 1 }',
        'lineup = [{ character = "Marisa", leads = false }]',
    ],
)
def test_a_written_records_rules_take_names(rules):
    with pytest.raises(rso.IllegalDeckError):
        rso.Game.from_record(record(rules))


def test_a_typo_in_a_written_records_rules_is_reported_and_a_fan_made_id_is_kept():
    with pytest.raises(InputError, match=r"line 7.*banned.*did you mean 0206"):
        record('banned = ["Mastr Spark"]')
    assert record('banned = ["F001"]').start.rules.banned == ("F001",)


def test_a_saved_record_of_0_2_2_replays_without_the_ban_that_it_ignored():
    saved = record('banned = ["Master Spark", "F001"]', "ids")
    assert rso.Game.from_record(saved).legal_actions()


@pytest.mark.parametrize("field", ["active", "reserve", "leader", "scene", "hand", "deck"])
def test_a_typo_in_a_side_is_reported_with_its_field(field):
    sides = {
        "a": rso.Side(lineup="Reimu"),
        "b": rso.Side(lineup="Marisa", **{field: "Mastr Spark"}),
    }
    with pytest.raises(CardkitError, match=rf"b\.{field}: .*did you mean 0206"):
        rso.Game.from_position(rso.Position(**sides))
