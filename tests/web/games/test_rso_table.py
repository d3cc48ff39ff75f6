"""The RSO table, and the route that gives the steps of a move."""

from playwright.sync_api import expect

from cardkit import rso
from tests.web.driving import Screen, check_accessibility
from tests.web.games.playing import create, dealt, from_game

MARISA = {"lineup": "Marisa", "sp": 5, "active": ["Master Spark"], "hand": ["0212", "0208"]}
REIMU = {"lineup": "Reimu", "hp": 6, "active": ["Duplex Barrier"]}
NAME = "<img src=x>"


def stated(http, other):
    seats = [{"player": "me", "name": NAME}, other]
    return create(http, "rso", seats, position={"a": MARISA, "b": REIMU})


def spot(page, key):
    return page.locator(f".board [data-key^='{key}']")


def press(page, key, action):
    spot(page, key).click()
    page.locator(f".uses [data-action='{action}']").click()


def test_two_people_finish_a_game_while_an_onlooker_watches(open_page, screen, http):
    first = stated(http, "friend")
    clients = [first, first.invited(1).join(), first.onlooker()]
    size = {"viewport": {"width": 360, "height": 740}} if screen.size == "phone" else {}
    a, b, onlooker = (open_page(screen, **size) for _ in clients)
    for page, client in zip((a, b, onlooker), clients, strict=True):
        page.goto(client.link)
    expect(b.locator(".far .player-name")).to_have_text(NAME)
    expect(onlooker.locator(".prompt")).to_contain_text(NAME)
    expect(onlooker.locator(".hand-tiles, .usable")).to_have_count(0)

    spot(a, "hand 0 0208").click()
    late = screen.say("this is not the phase, the turn or the step for it")
    expect(a.locator(".inspector .notice")).to_contain_text(late)
    a.keyboard.press("Escape")
    spot(a, "play 0 0206").click()
    # HV 4 beats EV 3, and Penetration lets all of AV 4 past the interceptor's Protection.
    damage = screen.say("{damage} damage", damage=4)
    expect(a.locator(".forecasts .strike.good")).to_contain_text([damage, damage])
    check_accessibility(a)
    a.locator(".uses button").click()
    press(b, "play 1 0101", "intercept 0101")

    press(a, "hand 0 0212", "use 0212")
    expect(spot(a, "play 1 0101")).to_contain_class("usable")
    expect(a.locator(".prompt")).to_be_in_viewport(ratio=1)
    a.locator("#back").click()
    assert first.ask()["moves"] == 2
    press(a, "hand 0 0212", "use 0212")
    press(a, "play 0 0206", "choose 0206")
    expect(spot(b, "play 0 0206").locator(".raised")).to_have_text("6")
    a.locator(".answers [data-action=pass]").click()

    expect(a.locator("#notices .good")).to_be_visible()
    expect(spot(onlooker, "leader 1").locator(".hp b")).to_have_text("0")
    check_accessibility(onlooker)


def test_the_keyboard_a_hint_and_an_undo_against_an_agent(open_page, http):
    me, page = stated(http, "agent"), open_page(Screen("desktop", "en"), color_scheme="dark")
    page.goto(me.link)
    page.locator("#hint").click()
    expect(page.locator(".hints button")).to_have_count(2)
    page.keyboard.press("Escape")
    page.locator(".usable").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt h2")).to_have_text("Use an event or a special?")
    expect(page.locator(".prompt h2")).to_be_focused()
    check_accessibility(page)
    page.locator("#undo").click()
    expect(page.locator(".prompt h2")).to_have_text("Attack with a spell?")
    expect(page.locator(".table-side > .log li")).to_have_count(0)


def test_steps_play_nothing_and_are_only_for_the_seat_to_act(http):
    game = rso.Game.from_position(rso.Position(a=rso.Side(**MARISA), b=rso.Side(**REIMU)))
    game.play("A: attack Master Spark")
    game.play("pass")
    a, b = from_game(http, game)
    step = a.ask("/step", {"number": 0, "actions": ["use 0212"]})
    assert [action["text"] for action in step["actions"]] == ["choose 0206", "choose their 0101"]
    assert a.ask("/step", {"number": 0, "actions": ["use 0212", "choose 0206"]}) is None
    assert a.ask()["number"] == 0
    assert a.refusal("/step", {"number": 1}) == (409, "stale")
    assert b.refusal("/step", {"number": 0}) == (409, "not-your-move")
    assert a.onlooker().refusal("/step", {"number": 0}) == (403, "no-seat")
    rakutan, *_ = from_game(http, dealt("rakutan"), others="agent")
    assert rakutan.send("/step", {"number": 0}).is_client_error
