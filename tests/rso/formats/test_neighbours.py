"""Lines whose meaning depends on the lines or the cells beside them."""

import pytest

from cardkit import rso
from tests.rso import causes

LINEUP = "Marisa 3, Alice 1"
CARDS = "3 Master Spark\n2 Pattern Dodging"
DECK = rso.Deck.of(LINEUP, {"0206": 3, "0005": 2})


@pytest.mark.parametrize(
    "text",
    [
        f"{CARDS}\n\nI play {LINEUP}.",
        f"{LINEUP}\n3 Master Spark\nSB: 1 Kedama\n2 Pattern Dodging",
        f"Alice 1 (sub)\nMarisa 3\n{CARDS}",
        f"{LINEUP}\nMaster Spark x3 (Set 1)\nPattern Dodging x2 (第1弾)",
        f"{LINEUP}\n{CARDS}\n{'_' * 32}\nThanks!",
        f'Who,Notes,Pick\nMe,"{CARDS}","{LINEUP}"',
        f'Name,Decklist,Is this your final list?\nMe,"{LINEUP}\n{CARDS}",Yes',
        "count,name,leader\n1,Alice,\n3,Marisa,x\n3,Master Spark,-\n2,Pattern Dodging,-",
    ],
)
def test_the_neighbours_settle_a_line(text):
    assert rso.parse_deck(text) == DECK


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"Marisa 3\nAlice 1 (main)\n{CARDS}", 2),
        (f"{LINEUP}\n{CARDS}\n\nPlease also put in the new promo x2.", 5),
        (f"{LINEUP}\n《Master Spark》 3《Kedama》", 2),
        ("count,name\n4,Marisa\n3,", 3),
    ],
)
def test_a_line_that_its_neighbours_do_not_settle_is_refused(text, line):
    assert [number for _, number in causes(text)] == [line]


def test_a_name_that_ends_with_a_dash_may_touch_its_count():
    card = next(c for c in rso.standard_pool().deck_cards if (c.name_ja or "").endswith("-"))
    assert rso.parse_deck(f"{LINEUP}\n{card.name_ja}3").cards == {card: 3}


def test_each_numbered_list_of_a_form_is_a_deck():
    form = f'Name,Deck 1,Deck 2\nMe,"{LINEUP}\n{CARDS}","Alice 1, Marisa 3\n{CARDS}"'
    assert [entry.deck for entry in rso.parse_entries(form)] == [DECK, DECK.with_leader("Alice")]
