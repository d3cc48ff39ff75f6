import json
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "docs/examples/rakutan"
RESULTS = (EXAMPLES / "results.toml").read_text("utf-8")
QUESTION = (EXAMPLES / "question.toml").read_text("utf-8")


def objects(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def test_cards_stars_our_values_and_not_the_makers(cardkit):
    ran = cardkit("rakutan", "cards", "retake", "--lang", "ja")
    assert "再履修\t1\t再履修\t\t0\t出席2 + 試験1*" in ran.out
    assert "* は cardkit の創作です" in ran.out
    assert sum(card["copies"] for card in objects(cardkit("rakutan", "cards", "--json"))) == 112


@pytest.mark.parametrize("command", [["cards"], ["setup", "4"]])
def test_a_saved_file_validates_and_is_not_replaced_without_force(cardkit, command):
    save = ["rakutan", *command, "-o", "mine.toml"]
    Path("mine.toml").write_text("precious")
    assert cardkit(*save).status == 2
    assert Path("mine.toml").read_text() == "precious"
    assert cardkit(*save, "--force").status == 0
    assert cardkit("rakutan", "validate", ".").status == 0


@pytest.mark.parametrize("players", [["mechanical,electrical,建築科"], ["３"]])
def test_the_sheet_gives_roles(cardkit, players):
    sheet = cardkit("rakutan", "setup", *players).out
    assert "First-term deck: 13 cards" in sheet
    assert "Set aside for the second term: 7 cards" in sheet
    assert sheet.count("specialist course of") == 10


@pytest.mark.parametrize(
    "words", [["2"], ["6"], ["art", "law", "x"], ["4", "--cards", "none.toml"]]
)
def test_bad_setups_exit_with_2(cardkit, words):
    ran = cardkit("rakutan", "setup", *words)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("cardkit: ")


def test_validate_goes_on_after_an_unreadable_file(cardkit):
    ran = cardkit("rakutan", "validate", "--json", "none.toml", EXAMPLES / "decks.toml")
    assert (ran.status, [o["result"] for o in objects(ran)]) == (2, ["unreadable", "illegal"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_score_reads_a_file_as_people_type_it(cardkit, encoding):
    typed = RESULTS.replace("own required", "Own_Required").replace("\n", "\r\n")
    ran = cardkit("rakutan", "score", "--json", "-", stdin=typed.encode(encoding))
    assert [(o["total"], o["won"]) for o in objects(ran)] == [(27, True), (15, False), (22, False)]


def test_a_name_cannot_steer_the_terminal(cardkit):
    ran = cardkit("rakutan", "score", stdin=RESULTS.replace("Mechanical", "\\u001b[2J"))
    assert ran.status == 0
    assert "\x1b" not in ran.out


@pytest.mark.parametrize(
    ("last", "status", "codes"),
    [
        ("take Cramming", 0, []),
        ("attempt English", 1, ["already-passed"]),
        ("x", 2, ["unreadable-action"]),
    ],
)
def test_judge_stops_with_the_rule(cardkit, last, status, codes):
    text = QUESTION.replace('"attempt English",\n]', f'"{last}",\n]')
    ran = cardkit("rakutan", "judge", "--json", stdin=text)
    (verdict,) = objects(ran)
    assert (ran.status, [p["code"] for p in verdict["problems"]]) == (status, codes)
    assert "English: passed with 60 points." in verdict["log"]


def test_checking_an_rso_deck_loads_nothing_of_play():
    code = "import sys, cardkit.cli.rso.validate; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"cardkit.rakutan", "cardkit.core.game", "cardkit.core.records"} & set(loaded)


def test_attempt_shows_its_working(cardkit):
    # English costs 2 attendance and 1 exam, and 20 + 10 + 30 points reach 60.
    ran = cardkit("rakutan", "attempt", "english", "最前列", "Back Row", "Steady Revision")
    assert ran.status == 0
    assert "Front Row*\t1 attendance*\t20*" in ran.out
    assert "English (2 attendance + 1 exam*): passed with 60 points." in ran.out
    assert "* Invented by cardkit" in ran.out


def test_a_failed_attempt_says_what_is_short(cardkit):
    ran = cardkit("rakutan", "attempt", "English", "Front Row", "Front Row", "--json")
    [result] = objects(ran)
    assert (ran.status, result["passed"], result["missing_points"]) == (0, False, 20)
    assert result["missing"] == {"attendance": 0, "assignments": 0, "exams": 1}


@pytest.mark.parametrize("words", [["Chess", "Cramming"], ["English", "Law"], ["English"]])
def test_an_attempt_needs_a_course_and_effort_cards(cardkit, words):
    assert cardkit("rakutan", "attempt", *words)[:2] == (2, "")


def test_a_japanese_slip_gets_japanese_suggestions(cardkit):
    assert "did you mean '機械科', " in cardkit("rakutan", "setup", "機械", "電気科", "建築科").err
