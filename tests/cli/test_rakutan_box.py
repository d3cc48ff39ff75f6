"""An owner's box, scores by name, and the options of the Rakutan commands."""

import json
from pathlib import Path

import attrs
import pytest

from cardkit import rakutan
from cardkit.cli.rakutan import rulings

HOUSE = ["--pass-mark", "61", "--retake-all", "--count-copies", "--absent-specialists"]
HOUSE += ["--hand-size", "5", "--market-size", "3", "--credit-maniac", "7"]
HOUSE += ["--specialist-bonus", "0,1/2,3", "--first", "2"]
OPTIONS = rakutan.Options(
    pass_mark=61,
    retake_all=True,
    each_name_once=False,
    absent_specialists=True,
    hand_size=5,
    market_size=3,
    credit_maniac=7,
    specialist_bonus=[[0, 1], [2, 3]],
)


@pytest.mark.parametrize(("name", "start"), [("box.csv", "\ufeff種類,"), ("box.xlsx", "PK")])
def test_a_box_is_saved_by_its_suffix_and_used(cardkit, name, start):
    assert cardkit("rakutan", "cards", "-o", name, "--lang", "ja").status == 0
    assert Path(name).read_bytes().startswith(start.encode())
    assert f"{name}: legal" in cardkit("rakutan", "validate", ".").out
    assert cardkit("rakutan", "setup", "3", "--cards", name).status == 0


@pytest.mark.parametrize("words", [["-o", "box.xls"], ["--html", "English"]])
def test_an_unknown_suffix_is_refused(cardkit, words):
    assert cardkit("rakutan", "cards", *words).status == 2
    assert not Path(words[1]).exists()


def test_the_page_goes_to_a_file_or_a_pipe(cardkit):
    cardkit("rakutan", "cards", "English", "--html", "a.html")
    page = Path("a.html").read_text("utf-8")
    assert page.count('"card course"') == 2
    assert cardkit("rakutan", "cards", "English", "--html").out.strip() == page.strip()


def test_scores_are_typed_on_the_command_line(cardkit):
    # 5 + 3 credits and a bonus of 5, against 2 + 5 + 3 credits and a credit maniac of 7.
    first = ["--player", "Aki, Mechanical: Machine Shop, Thermodynamics"]
    second = ["--player", "電気科", "英語", "Design Studio", "製図"]
    ran = cardkit("rakutan", "score", *first, *second, "--credit-maniac", "7", "--json")
    scores = [json.loads(line) for line in ran.out.splitlines()]
    assert [(score["name"], score["total"]) for score in scores] == [("Aki", 13), ("電気科", 17)]
    assert "invented" in scores[0]["note"]


def test_each_player_on_the_command_line_needs_a_department(cardkit):
    ran = cardkit("rakutan", "score", "--player", "Mechanical", "--player", "Law", "English")
    assert (ran.status, "line 2" in ran.out, "no department 'Law'" in ran.out) == (2, True, True)


def test_every_option_has_a_flag():
    assert set(rulings.ALL) == set(attrs.fields_dict(rakutan.Options))


@pytest.mark.parametrize(
    "words",
    [["simulate", "3", "--record", "1"], ["play", "--players", *["random"] * 3, "--save"]],
)
def test_a_game_gets_every_option_and_the_starting_seat(cardkit, words):
    assert cardkit("rakutan", *words, "game.toml", *HOUSE).status == 0
    start = rakutan.load_record("game.toml").start
    assert (start.options, start.first) == (OPTIONS, 2)
    assert cardkit("rakutan", "play", "--resume", "game.toml", "--first", "0").status == 2


def test_a_setup_keeps_its_options_and_validate_can_change_one(cardkit):
    sheet = cardkit("rakutan", "setup", "3", "-o", "table.toml", *HOUSE).out
    assert "deal 5 each" in sheet
    assert "Seat 2 starts" in sheet
    assert cardkit("rakutan", "validate", "table.toml", "--pass-mark", "50").status == 0
    assert cardkit("rakutan", "validate", "table.toml", "--hand-size", "4").status == 1


def test_the_sheet_gives_the_rule_for_who_starts(cardkit):
    assert "been to a class most recently starts" in cardkit("rakutan", "setup", "3").out


def test_an_attempt_takes_the_pass_mark(cardkit):
    words = ["rakutan", "attempt", "English", "Front Row", "Back Row", "Steady Revision"]
    assert "short of 1 point" in cardkit(*words, "--pass-mark", "61").out
    assert "--pass-mark: " in cardkit(*words, "--pass-mark", "0").err
