import csv
import io
import json
import os
from html.parser import HTMLParser
from pathlib import Path

import pytest

from cardkit import Rate, rakutan, rso
from cardkit.cli.shared.simulating import CAVEAT
from tests.rso import SPARKS, changed

pytestmark = pytest.mark.skipif(os.name != "posix", reason="file names that Windows forbids")

HOSTILE = ["=1+1.txt", "<img src=x>[red].txt", "\x1b[2J\t.txt"]
QUICK = ["--games", 2, "--workers", 1, "--agents", "random", "random"]


@pytest.fixture(autouse=True)
def _decks(cardkit):
    for name in ("a.txt", "b.txt", *HOSTILE):
        rso.save_deck(SPARKS, name)
    rso.save_deck(changed(SPARKS, {"0011": 0}), "short.txt")


def test_the_table(cardkit):
    ran = cardkit("rso", "simulate", *HOSTILE, *QUICK)
    assert (ran.status, ran.err) == (0, "")
    assert "Cards of \\u001b[2J\\u0009.txt\n" in ran.out
    assert "\x1b" not in ran.out
    assert ran.out.endswith(f"{CAVEAT}\n")


def test_json_has_a_line_for_each_pair_of_a_folder(cardkit):
    os.mkdir("entries")
    for name in HOSTILE:
        os.rename(name, f"entries/{name}")
    ran = cardkit("rso", "simulate", "entries", *QUICK, "--max-turns", 1, "--json")
    lines = list(map(json.loads, ran.out.splitlines()))
    assert [(m["games"], m["wins"], m["unfinished"]) for m in lines] == [(2, [0, 0], 2)] * 3
    assert {name for m in lines for name in m["decks"]} == {f"entries/{n}" for n in HOSTILE}
    assert "\x1b" not in ran.out


def test_csv_holds_no_formula(cardkit):
    ran = cardkit("rso", "simulate", *HOSTILE, *QUICK, "--csv")
    head, *rows = csv.reader(io.StringIO(ran.out))
    assert {len(row) for row in rows} == {len(head)}
    assert not [cell for row in rows for cell in row if cell.startswith("=") or "\x1b" in cell]
    decks = [row for row in rows if row[0] == "Decks"]
    assert decks[0][1] == "'=1+1.txt"
    for *_, value, low, high in decks:
        # All four games of a deck share one shuffle, so they count as one.
        assert (float(low), float(high)) == Rate(float(value), 1).interval


def test_csv_leaves_a_rate_of_no_games_empty(cardkit):
    ran = cardkit("rso", "simulate", "a.txt", "a.txt", *QUICK, "--max-turns", 1, "--csv")
    assert "Matchups,a.txt (1) v a.txt (2),win rate,,,\n" in ran.out


def test_the_page_has_a_heat_map_and_its_names_stay_text(cardkit):
    assert cardkit("rso", "simulate", *HOSTILE, *QUICK, "--html", "page.html").status == 0
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(Path("page.html").read_text("utf-8"))
    assert {HOSTILE[1], str(CAVEAT)} <= set(texts)
    assert "img" not in [tag for tag, _ in tags]
    assert sum("background" in found.get("style", "") for _, found in tags) == 3 * 2


def test_a_record_is_the_game_of_its_seed(cardkit):
    common = ["rso", "simulate", "a.txt", "b.txt", *QUICK]
    found = json.loads(cardkit(*common, "--games", 1, "--seed", 3, "--json").out)
    assert cardkit(*common, "--record", 30_000_000, "game.toml").status == 0
    game = rso.Game.from_record(rso.load_record("game.toml"))
    assert (found["wins"][game.outcome.winners[0]], found["mean_turns"]) == (1, game.turn)


def test_a_failed_game_is_named_and_has_a_record(cardkit, monkeypatch):
    monkeypatch.setattr(rso.HeuristicAgent, "__call__", lambda *_: 1 / 0)
    common = ["rso", "simulate", "a.txt", "b.txt", "--games", 2, "--workers", 1]
    ran = cardkit(*common, "--json")
    assert (ran.status, json.loads(ran.out)["wins"]) == (2, [0, 0])
    assert "a.txt v b.txt: the game of seed 1 failed: ZeroDivisionError" in ran.err
    assert cardkit(*common, "--record", 1, "game.toml").status == 2
    assert not rso.Game.from_record(rso.load_record("game.toml")).over


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("rso simulate a.txt b.txt short.txt", 1, "short.txt: illegal"),
        ("rso tune a.txt --against short.txt", 1, "has 39 cards"),
        ("rso play short.txt a.txt", 1, "has 39 cards"),
        ("rso simulate a.txt", 2, "two decks"),
        ("rso simulate a.txt b.txt --games 0", 2, "games"),
        ("rso simulate a.txt b.txt --html a.txt", 2, "--force"),
        ("rso simulate a.txt b.txt --html nowhere/page.html", 2, "cannot write"),
        ("rso simulate a.txt b.txt --record x game.toml", 2, "seed"),
        ("rso tune a.txt --against b.txt --minutes nan", 2, "above 0"),
        ("rso tune a.txt --against b.txt -o nowhere/new.txt", 2, "cannot write"),
        ("rso play a.txt b.txt --save nowhere/game.toml", 2, "cannot write"),
        ("rso play a.txt b.txt --save a.txt", 2, "--force"),
        ("rso play a.txt b.txt --players human", 2, "2 seats"),
        ("rso play empty a.txt", 2, "two decks"),
        ("rso play --resume a.txt", 2, "a.txt"),
        ("rakutan simulate 4 --agents random random", 2, "4 seats"),
        ("rakutan play 3 --resume game.toml", 2, "only --resume"),
    ],
)
def test_bad_input_is_refused_before_any_game(cardkit, monkeypatch, line, status, message):
    os.mkdir("empty")
    monkeypatch.setattr(rso.Game, "apply", lambda *_: pytest.fail("a game was played"))
    ran = cardkit(*line.split())
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err


def test_tune_keeps_a_deck_that_the_collection_cannot_change(cardkit):
    common = ["rso", "tune", "a.txt", "--against", "b.txt", *QUICK, "--games", 40]
    ran = cardkit(*common, "--collection", "a.txt")
    assert "no change beat noise" in ran.out
    assert str(CAVEAT) in ran.out
    assert not rso.diff(rso.parse_deck(ran.out), SPARKS)
    found = json.loads(cardkit(*common, "--collection", "a.txt", "--json", "-o", "new.txt").out)
    assert (found["changes"]["count"], found["gain"]) == (0, 0)
    assert not rso.diff(rso.load_deck("new.txt"), SPARKS)


def test_rakutan_in_each_format(cardkit):
    common = ["rakutan", "simulate", 3, "--games", 4, "--workers", 1, "--agents", "random"]
    found = json.loads(cardkit(*common, "--json").out)
    assert sum(seat["wins"]["rate"] for seat in found["seats"]) == pytest.approx(1)
    assert str(CAVEAT) in cardkit(*common).out
    assert "英語" in cardkit(*common, "--lang", "ja").out
    _, *rows = csv.reader(io.StringIO(cardkit(*common, "--csv").out))
    scores = [float(row[3]) for row in rows if row[0] == "By seat" and row[2] == "mean score"]
    assert scores == [round(seat["mean_score"], 1) for seat in found["seats"]]
    cardkit(*common, "--html", "page.html")
    page = Path("page.html").read_text("utf-8")
    for title in ("By course", "Courses in the market", "Effort cards", "Event cards"):
        assert title in page
    played = [float(row[3]) for row in rows if row[2] == "played"]
    assert played == [round(use["played"], 2) for use in found["efforts"].values()]
    cardkit(*common, "--record", 2, "game.toml")
    assert rakutan.Game.from_record(rakutan.load_record("game.toml")).over


def test_tune_saves_its_best_proposal_on_ctrl_c(cardkit, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(rso.Game, "apply", interrupt)
    keep = [word for card in SPARKS.in_order()[:8] for word in ("--keep", card.name)]
    line = ["rso", "tune", "a.txt", "--against", "b.txt", *QUICK, "--max-changes", 2, *keep]
    ran = cardkit(*line, "--games", 40, "-o", "new.txt")
    assert (ran.status, "before the gain was measured" in ran.out) == (130, True)
    changes = rso.diff(SPARKS, rso.load_deck("new.txt"))
    assert len(changes) <= 2
    assert set(changes.removed).isdisjoint(SPARKS.in_order()[:8])
