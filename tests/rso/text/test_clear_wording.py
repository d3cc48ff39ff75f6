"""Wordings that keep a description from being misread, a kind to a case."""

import pytest

from cardkit import rso

ENGLISH = {
    "a letter is explained before a further gain": ("0420", "gets AV +X, where X is the number"),
    "a comparison is spelt out once": (
        "0916",
        "If the reverse is true, deal 3 damage to your leader. On a tie, deal 1 damage",
    ),
    "reserve comes before a relative clause": ("1315", "send to reserve each player's spells that"),
    "a reminder stands by the damage": ("4111", "abilities (Protection and Faith still apply)."),
    "no pronoun follows the damage": ("4111", "Unless your battling spell has a basic ability,"),
    "a scene names no attacker outside the battle": ("4214", "(Each player's Preparation Phase)"),
    "a scene means any one of a player's spells": ("4214", "When one of their level 0 spells is"),
    "a number is subtracted": ("4214", "X is its level minus 1 (minimum 0)."),
    "two designations are denied": ("2316", "has neither the Human nor the God designation"),
    "a spell support names its host": ("V142", "place it on one of your spells"),
    "a leader support names its host": ("3517", "] to your leader."),
}


@pytest.mark.parametrize(("id", "words"), ENGLISH.values(), ids=ENGLISH)
def test_in_english(id, words):
    assert words in rso.describe(id)
