"""The pages that start a game and surround its table."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardkit import rso
from tests.web.driving import Screen, check_accessibility
from tests.web.games.playing import SHRINE, SPARKS, Client, dealt, from_game


def button(page, screen, label):
    return page.get_by_role("button", name=screen.say(label), exact=True)


def client_of(page, http):
    return Client(http, *page.url.rpartition("/")[2].split("#"))


def test_a_friend_brings_a_deck_and_an_onlooker_watches(open_page, screen, http):
    host, friend = open_page(screen), open_page(screen, refusals=True)
    addresses = []
    host.on("request", lambda request: addresses.append(request.url))
    host.goto(f"/#{rso.format_deck(SPARKS, 'code').strip()}")
    expect(host).to_have_url(re.compile("#lineup="))
    host.locator("#play").click()
    expect(host.locator("[data-seat='0']")).to_contain_text("40")
    host.locator("[data-seat='1'] select").select_option("friend")
    host.locator("[data-seat='0'] input").fill("<i>Host")
    check_accessibility(host)
    button(host, screen, "Start the game").click()
    invitation = host.locator(".link-field input").first.input_value()
    check_accessibility(host)

    friend.goto(invitation)
    expect(friend.locator(".lobby")).to_contain_text("<i>Host")
    for text in ["Marisa 4\n3 Master Spark", rso.format_deck(SHRINE)]:
        friend.locator(".deck-field .choice").click()
        friend.locator("dialog textarea").fill(text)
        button(friend, screen, "Read the list").click()
        expect(friend.locator("dialog")).to_have_count(0)
        button(friend, screen, "Join the game").click()
        expect(friend.locator(".lobby .notice.error, #undo").first).to_be_visible()
    expect(host.locator("#undo")).to_be_visible()
    assert friend.url != invitation
    friend.goto(invitation)
    expect(friend).not_to_have_url(invitation)

    host.locator("#game-menu").click()
    watch = host.locator("dialog .link-field input").input_value()
    button(host, screen, "Concede the game").click()
    host.locator("#concede").click()
    expect(friend.locator("#notices .good")).to_be_visible()
    with friend.expect_download() as download:
        button(friend, screen, "Save the record").click()
    start = rso.load_record(download.value.path()).start
    assert (start.a.cards, start.b.cards) == (SPARKS.cards, SHRINE.cards)
    token = client_of(host, http).token
    assert not any(token in address for address in addresses)

    friend.goto(watch)
    expect(friend.locator("#notices .outcome:not(.good)")).to_be_visible()
    host.goto("/play")
    expect(host.locator("#games li")).to_contain_text([screen.say("Finished")])


def test_a_new_user_starts_rakutan_against_agents(open_page, http):
    screen = Screen("phone", "ja")
    page = open_page(screen)
    page.goto("/play")
    page.locator("[name=kind][value=rakutan]").check()
    page.locator("[name=players][value='4']").check()
    page.locator("[data-seat='0'] select").last.select_option("Chemistry")
    button(page, screen, "Start the game").click()
    expect(page.locator("#undo")).to_be_visible()
    state = client_of(page, http).ask()
    assert [seat["player"] for seat in state["seats"]] == ["me", "agent", "agent", "agent"]
    assert state["seats"][0]["title"] == "Chemistry"


def test_an_undo_needs_the_friend_and_a_lost_connection_catches_up(open_page, http):
    screen = Screen("desktop", "en")
    a, b = from_game(http, dealt("rso"))
    pages = [open_page(screen), open_page(screen)]
    a.move("pass")
    for page, seat in zip(pages, (a, b), strict=True):
        page.goto(seat.link)
    pages[0].locator("#undo").dblclick()
    button(pages[1], screen, "Allow it").click()
    expect(pages[0].locator(".table-status")).to_have_text("Your move")
    assert a.ask()["moves"] == 0

    # The next stream ends at once, and later ones work again.
    pages[1].route("**/updates*", lambda route: route.fulfill(body=""), times=1)
    with pages[1].expect_response(re.compile(r"/\w+\?since=")):
        pages[1].reload()
    a.move("pass")
    expect(pages[1].locator(".table-status")).to_have_text("Your move")


@pytest.mark.parametrize(("card", "moves"), [("Duplex Barrier", 1), ("Sturm und Drang", 0)])
def test_only_an_empty_window_is_passed_and_not_at_once(open_page, http, card, moves):
    sides = {"lineup": "Marisa", "sp": 5, "active": ["Master Spark"]}
    other = rso.Side(lineup="Alice, Marisa 3", sp=5, active=["Milky Way"], hand=[card])
    game = rso.Game.from_position(rso.Position(a=rso.Side(**sides), b=other))
    game.play("A: attack Master Spark")
    game.play("B: intercept Milky Way")
    while game.to_act == 0 or game.view(1).prompt.kind != "window":
        game.play("pass")
    _, b = from_game(http, game)
    page = open_page(Screen("desktop", "en"))
    page.clock.install()
    page.goto(b.link)
    page.locator("#game-menu").click()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.get_by_role("checkbox").check()
    page.clock.run_for(900)
    assert b.ask()["number"] == 0
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    page.clock.run_for(4600)
    page.evaluate("fetch('/play').then(() => null)")  # Any move was sent before this.
    assert sent.count("POST") == moves


def test_a_link_that_opens_no_game_says_so(open_page, screen):
    page = open_page(screen, refusals=True)
    page.goto("/games/0#あ")
    expect(page.locator(".empty")).to_contain_text(screen.say("This game cannot be shown"))


def test_a_stored_list_of_games_still_opens(open_page):
    page = open_page(Screen("desktop", "en"))
    stored = json.loads(Path("tests/stored/web-games-1.json").read_text("utf-8"))
    items = json.dumps({key: json.dumps(game) for key, game in stored.items()})
    page.add_init_script(f"Object.assign(localStorage, {items})")
    page.goto("/play")
    link = page.locator(".saved-game a")
    expect(link).to_contain_text(re.compile("魔理沙.*Finished"))
    expect(link).to_have_attribute("href", re.compile("/games/0123456789abcdef#secret$"))
