"""What a new effect, rule or setting would otherwise miss with no test failing."""

import re
from pathlib import Path
from typing import get_args

import attrs
import pytest

from cardkit import rso
from cardkit.rso.abilities.effects import Effect, verb_of
from cardkit.rso.building import effect_index, effect_words
from cardkit.rso.decks import validation
from tests.samples import random_deck

ROOT = Path(__file__).parents[1]
DECK = random_deck(0)
STRICT_SETTINGS = {
    "characters": 3,
    "deck_size": 30,
    "max_copies": 2,
    "last_set": 1,
    "banned": list(DECK.cards),
    "limited": dict.fromkeys(DECK.cards, 1),
    "lineup": rso.LineupRule(DECK.leader, leads=False),
}
"""For each setting of `Ruleset`, a value that `DECK` does not meet."""
SETTINGS = [name for name in attrs.fields_dict(rso.Ruleset) if name not in ("name", "unmet_levels")]


def text_of(path):
    return (ROOT / path).read_text("utf-8")


def test_the_manual_lists_every_effect():
    words = set(re.findall(r"(?:`|\{ )(\w+)", text_of("docs/writing-cards.md")))
    assert {verb_of(kind) for kind in get_args(Effect)} - words == set()


def test_every_word_that_the_index_gives_an_effect_can_be_searched_for():
    source = Path(effect_index.__file__).read_text("utf-8")
    words = {*re.findall(r'Deed\("([\w-]+)"', source), *effect_index._ONE_WORD.values()}
    assert "change-turn" in words
    assert words - set(effect_words._DOES) == set()


def test_the_manual_lists_every_code_of_the_validator():
    source = Path(validation.__file__).read_text("utf-8")
    codes = set(re.findall(r'(?:Problem\(|_about\(\w+, )\s*"([\w-]+)"', source))
    assert {"deck-size", "too-many-copies"} <= codes
    assert codes - set(re.findall(r"\| `([\w-]+)`", text_of("docs/decklists.md"))) == set()


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_manual_and_the_organisers_form_have_every_setting(setting):
    assert re.search(rf"\| `\W*{setting}\b", text_of("docs/rulesets.md"))
    assert re.search(rf"\b{setting}\b", text_of("src/cardkit/web/static/organiser/format.js"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_builder_and_repair_obey_every_setting(setting):
    rules = rso.Ruleset(**{setting: STRICT_SETTINGS[setting]})
    assert not rso.validate(DECK, rules).legal
    assert rso.validate(rso.build_deck(seed=0, rules=rules), rules).legal
    assert rso.validate(rso.repair(DECK, rules=rules).deck, rules).legal
