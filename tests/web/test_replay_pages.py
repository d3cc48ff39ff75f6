"""The pages of replays and of the judge."""

from pathlib import Path
from urllib.parse import urlencode

import httpx2
import pytest
from playwright.sync_api import expect

from cardkit import ReplayError, rso
from tests.web.driving import Screen, check_accessibility
from tests.web.games.playing import dealt, from_game
from tests.web.test_replays import DISPUTE, finished, text_of

DESKTOP = Screen("desktop", "en")
MARKUP = "<img src=x onerror=alert(1)>"


def open_record(page, text):
    file = {"name": "game.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#file", file)


def shared_link(page):
    page.click("#share")
    link = page.locator("dialog[open] input").input_value()
    page.keyboard.press("Escape")
    return link


def test_stepping_sharing_and_playing_on(page, open_page, screen):
    kind = "rso" if screen.size == "desktop" else "rakutan"
    last = len(finished(kind).record().actions)
    page.goto("/replay")
    expect(page.locator("#start")).to_be_visible()
    open_record(page, text_of(kind))
    place = page.locator("#place")
    expect(place).to_have_text(f"0 / {last}")
    page.keyboard.press("End")
    expect(place).to_have_text(f"{last} / {last}")
    expect(page.locator("#play-on")).to_be_disabled()
    page.locator("#slider").fill("20")
    expect(place).to_have_text(f"20 / {last}")
    entries = page.locator("#log button")
    entries.nth(5).click()
    page.keyboard.press("ArrowRight")
    page.click("#next")
    page.click("#back")
    expect(entries.nth(6)).to_have_attribute("aria-current", "true")
    with page.expect_response("**/api/replay?seat=1*"):
        page.select_option("#seat", "1")
    page.wait_for_url("**#seat=1&*")
    check_accessibility(page)

    friend = open_page(screen)
    friend.goto(shared_link(page))
    expect(friend.locator("#place")).to_have_text(place.inner_text())
    assert friend.inner_text("#board") == page.inner_text("#board")
    friend.click("#play-on")
    friend.click("#start-game")
    friend.wait_for_url("**/games/*")
    expect(friend.locator("#game-menu")).to_be_visible()


def test_a_finished_game_links_to_its_replay_without_its_token(open_page, server):
    with httpx2.Client(base_url=server, timeout=60) as http:
        [me] = from_game(http, dealt("rso"), "agent")
        me.ask("/concede", {})
    page = open_page(DESKTOP)
    page.goto(me.link)
    page.click("#watch-replay")
    page.click("#last")
    expect(page.locator("#caption")).to_have_text("Won by Seat B")
    link = shared_link(page)
    assert me.token not in link
    assert me.id not in link


def test_a_bad_record_says_why(open_page):
    page = open_page(DESKTOP, refusals=True)
    page.goto("/replay#move=3&record=eJw")
    expect(page.locator("#faults")).to_contain_text("cut short")
    open_record(page, "#" * 3_000_000)
    expect(page.locator("#faults")).to_contain_text("200,000 bytes")
    open_record(page, DISPUTE.read_text().replace("place Final Spark", MARKUP))
    expect(page.locator("#stop")).to_contain_text(f"stops at move 4: A: {MARKUP}")
    page.get_by_text("Go there").click()
    expect(page.locator("#place")).to_have_text("3 / 3")


def add(page, key, name):
    page.press(f'[data-list="{key}"] > button', "Enter")
    page.fill("#search-text", name)
    expect(page.locator("#results > *")).to_have_count(1)
    page.click("#results .icon-only")


def test_a_question_is_set_up_played_and_shared(page, open_page, screen):
    page.goto("/judge")
    add(page, "a.lineup", "0200")
    add(page, "b.lineup", "0100")
    add(page, "a.active", "0206")
    page.select_option("[data-list='a.lineup'] select", "2")
    add(page, "a.hand", "0208")
    add(page, "a.hand", "0202")
    page.fill("[name='b.hp']", "99")
    expect(page.locator("[data-fault='b.hp']")).to_contain_text("19")
    expect(page.locator("#to-table")).to_be_disabled()
    check_accessibility(page)
    page.fill("[name='b.hp']", "12")
    page.click("#to-table")
    page.locator("#board .tile.usable").click()
    page.click("dialog [data-action='attack 0206']")
    expect(page.locator("#log")).not_to_contain_text(screen.say("Nothing has happened yet."))
    page.fill("#typed", "A: place Final Spark")
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("[requirement]")
    check_accessibility(page)
    page.click("#board [data-key^='hand 0 0208']")
    expect(page.locator("dialog[open]")).to_contain_text("[requirement]")
    page.keyboard.press("Escape")

    friend = open_page(screen)
    friend.goto(shared_link(page))
    expect(friend.locator("#refusal")).to_contain_text("[requirement]")
    with friend.expect_download() as download:
        friend.click("#save")
    record = rso.load_record(Path(download.value.path()))
    assert (record.start.b.hp, record.actions) == (12, ("attack 0206", "A: place Final Spark"))
    with pytest.raises(ReplayError):
        rso.Game.from_record(record)
    friend.click("#take-back")
    expect(friend.locator("#refusal")).to_be_empty()


def test_every_choice_of_the_form_reaches_the_record(open_page):
    page = open_page(DESKTOP, refusals=True)
    page.goto("/judge#a.lineup=0200+4&b.lineup=0100+4&b.hand=0111")
    page.fill("[name='a.sp']", "1.5")
    expect(page.locator("[data-fault='a.sp']")).to_contain_text("whole number")
    page.fill("[name='a.sp']", "2")
    page.select_option("[name=rules]", "japanese")
    page.select_option("[name=phase]", "turn")
    expect(page.locator("#save")).to_be_enabled()
    with page.expect_download() as download:
        page.click("#save")
    a, b = rso.Side(lineup="0200 4", sp=2), rso.Side(lineup="0100 4", hand=["0111"])
    expected = rso.Position(a=a, b=b, phase=None, options=rso.JAPANESE)
    assert rso.load_record(Path(download.value.path())).start == expected


def test_markup_in_a_question_stays_text(open_page):
    page = open_page(DESKTOP)
    page.goto("/judge#" + urlencode({"a.lineup": "0200 4", "a.hand": MARKUP}))
    expect(page.locator("[data-list='a.hand']")).to_have_text(MARKUP)
    expect(page.locator("[data-fault='a.hand']")).to_contain_text("<img")
