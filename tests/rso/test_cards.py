"""Each card plays as printed. The cases were worked out from the cards' texts alone."""

from collections import defaultdict

import pytest

from cardkit import rso
from cardkit.rso.abilities.model import Abilities
from tests.rso import POOL, cases

FILES = sorted(path.name for path in cases.FOLDER.glob("*.toml"))
CASES = defaultdict(list)
for name in FILES:
    for case in cases.load(cases.FOLDER / name):
        CASES[case["card"]].append(case)


@pytest.mark.parametrize("id", CASES)
def test_a_card_plays_as_printed(id):
    for case in CASES[id]:
        cases.run(case)


@pytest.mark.parametrize("name", FILES)
def test_taking_away_any_one_ability_fails_a_case(name):
    missed = {
        card.id: cases.uncovered(card, CASES.get(card.id, [])) for card in cases.cards_in(name)
    }
    assert {id: abilities for id, abilities in missed.items() if abilities} == {}


def test_every_card_that_does_anything_has_a_case():
    doing = {card.id for card in POOL if rso.abilities_of(card) != Abilities()}
    assert doing <= CASES.keys()
    assert {card.id for name in FILES for card in cases.cards_in(name)} == {c.id for c in POOL}
