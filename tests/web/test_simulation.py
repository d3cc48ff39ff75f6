"""Simulating and tuning, through the API and on the page."""

import json
import os
import re
import signal
import subprocess
import time
from collections import Counter
from contextlib import contextmanager

import httpx2
import pytest
from playwright.sync_api import expect

from cardkit import rso
from cardkit.web.models import DeckData
from tests.rso import SPARKS, changed
from tests.web.driving import Screen, check_accessibility, running_server

REIMU = rso.build_deck("Reimu 4", seed=1)
MARKUP = "<img src=x onerror=alert(1)>"
STREAM = {"accept": "text/event-stream"}


def job(deck=SPARKS, opponents=(REIMU,), **settings):
    decks = [DeckData.of(one).model_dump() for one in (deck, *opponents)]
    return {"deck": decks[0], "opponents": decks[1:], "agent": "random", **settings}


def events(lines):
    lines = filter(None, lines)
    for name, data in zip(lines, lines, strict=True):
        yield name.removeprefix("event: "), json.loads(data.removeprefix("data: "))


@contextmanager
def long_job(address, path="api/rso/simulate"):
    """A stream of minutes that has begun: its response and its further events."""
    body = job(games=5000, agent="heuristic")
    with httpx2.stream("POST", address + path, json=body, headers=STREAM, timeout=60) as response:
        stream = events(response.iter_lines())
        assert next(stream)[0] == "progress"
        yield response, stream


def test_a_simulation_gives_what_the_library_does(client):
    found = client.post("/api/rso/simulate", json=job(opponents=[REIMU, SPARKS], games=6, seed=3))
    expected = rso.simulate(
        SPARKS, against=[REIMU, SPARKS], games=6, seed=3, agents="random", workers=1
    )
    data, rate = found.json(), expected.win_rate(0)
    wins = [(matchup["wins"], matchup["losses"]) for matchup in data["matchups"]]
    assert wins == [matchup.wins for matchup in expected.matchups.values()]
    assert tuple(data["win_rate"].values()) == (rate.value, *rate.interval, 12)
    assert {row["card"] for row in data["cards"]} == {card.id for card in SPARKS.cards}


def test_a_stream_has_progress_and_then_the_same_result(client):
    response = client.post("/api/rso/simulate", json=job(games=2), headers=STREAM)
    first, *_, last = events(response.iter_lines())
    assert first == ("progress", {"done": 1, "total": 2})
    assert last == ("result", client.post("/api/rso/simulate", json=job(games=2)).json())


@pytest.mark.parametrize("path", ["/api/rso/simulate", "/api/rso/tune"])
def test_an_illegal_deck_is_refused_before_the_stream_begins(client, path):
    body = job(opponents=[changed(SPARKS, {"0011": 0})])
    response = client.post(path, json=body, headers=STREAM)
    assert (response.status_code, response.json()["code"]) == (422, "illegal-deck")
    assert response.json()["problems"][0]["code"] == "deck-size"


def test_tuning_takes_its_controls(client):
    found = client.post("/api/rso/tune", json=job(games=40, max_changes=1)).json()
    assert found["changes"]["count"] <= 1
    assert (found["before"]["games"], found["interrupted"]) == (15, False)  # 30, for two decks
    refused = client.post("/api/rso/tune", json=job(games=40, keep=["0101"]))
    assert "cannot keep what the deck lacks" in refused.json()["message"]


def test_stopping_gives_the_games_so_far(server):
    with long_job(server) as (response, stream):
        assert httpx2.post(server + response.headers["location"][1:]).status_code == 204
        *_, (name, result) = stream
    assert (name, result["interrupted"]) == ("result", True)
    assert 0 < result["win_rate"]["games"] < 5000


def workers_of(process):
    listed = subprocess.check_output(["ps", "-A", "-ww", "-o", "ppid=,pid=,args="], text=True)
    rows = [line.split(maxsplit=2) for line in listed.splitlines()]
    return [int(row[1]) for row in rows if int(row[0]) == process.pid and "spawn_main" in row[2]]


@pytest.mark.skipif(os.name != "posix", reason="it lists processes and sends a signal")
def test_a_worker_ends_when_its_client_leaves_and_at_ctrl_c(capfd):
    with running_server() as (process, address):
        with long_job(address):
            assert len(workers_of(process)) == 1
            assert httpx2.get(address + "test", timeout=60).status_code == 200
        deadline = time.monotonic() + 30
        while workers_of(process):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        with long_job(address):
            (worker,) = workers_of(process)
            for pid in (worker, process.pid):  # A terminal sends it to both.
                os.kill(pid, signal.SIGINT)
            assert process.wait(30) == 130
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)
    assert capfd.readouterr().err == "Press Ctrl-C to stop.\n"


def paste_deck(page, button, text):
    page.click(button)
    page.fill("dialog[open] textarea", text)
    page.click("dialog[open] .primary")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_deck_is_simulated_against_a_pasted_and_a_built_one(page, screen):
    page.goto("/test")
    expect(page.locator("#deck p")).to_be_visible()
    paste_deck(page, "#choose-deck", rso.format_deck(SPARKS).replace("Sparks", MARKUP))
    page.click("#simulate-form .primary")
    expect(page.locator("#simulate-output")).to_have_text(screen.say("Add an opponent first."))
    paste_deck(page, "#add-opponent", rso.format_deck(REIMU))
    page.fill("[name=lineup]", "アリス4")
    page.keyboard.press("Enter")
    expect(page.locator("#opponents li")).to_have_count(2)
    page.reload()
    expect(page.locator("#opponents li")).to_have_count(2)
    page.click("summary")
    page.select_option("[name=agent]", "random")
    page.select_option("#simulate-form select", "20")
    page.click("#simulate-form .primary")
    expect(page.locator(".headline h2")).to_have_text(screen.say("Win rate of {deck}", deck=MARKUP))
    expect(page.locator(".track")).to_have_count(2 + len(SPARKS.cards))
    check_accessibility(page)


def test_a_stopped_tuning_is_applied_in_the_builder(open_page):
    page = open_page(Screen("desktop", "en"))
    page.goto("/#" + rso.format_deck(SPARKS, "code").strip())
    expect(page.locator("#deck-size")).to_have_text("40")
    page.click("#test")
    expect(page.locator("#deck a")).to_be_visible()
    paste_deck(page, "#add-opponent", rso.format_deck(REIMU))
    page.click("#tune-tab")
    page.click("#open-keep")
    page.check("#keep-list [value='0201']")
    page.keyboard.press("Escape")
    page.fill("[name=max_changes]", "4")
    with page.expect_request("**/api/rso/tune*") as sent:
        page.click("#tune-form .primary")
    assert sent.value.post_data_json["keep"] == ["0201"]
    expect(page.locator("progress[value]")).to_be_visible()
    page.keyboard.press("Enter")  # The stop button has the focus.
    expect(page.locator("#tune-output")).to_contain_text("Stopped early")
    check_accessibility(page)
    with page.expect_request("**/api/rso/review*") as opened:
        page.click("text=Apply in the builder")
    cards = Counter(opened.value.post_data_json["deck"]["cards"])
    added = cards - Counter(DeckData.of(SPARKS).cards)
    assert (cards.total(), cards["0201"]) == (40, 3)
    assert 1 <= added.total() <= 4


def test_the_page_says_which_deck_is_illegal(open_page):
    page = open_page(Screen("desktop", "en"), refusals=True)
    page.goto("/test#lineup=0200.0200.0200.0200&cards=0206_3&name=Short")
    expect(page.locator("#deck a")).to_be_visible()
    page.press(".skip", "Enter")
    expect(page).to_have_url(re.compile("name=Short$"))
    paste_deck(page, "#add-opponent", rso.format_deck(REIMU))
    page.click("#simulate-form .primary")
    expect(page.locator("#simulate-output h2")).to_have_text("deck Short is illegal")
    expect(page.locator("#simulate-output li")).to_contain_text(["add 37"])
