"""Rakutan's table, with a browser context for each seat."""

from playwright.sync_api import expect

from cardkit import rakutan
from cardkit.rakutan import Course, Department, Effect, Effort, Event, Player, Position
from tests.web.driving import Screen, check_accessibility
from tests.web.games.playing import from_game

MARKUP = "<img src=x onerror=a()>"
CARDS = rakutan.CardSet(
    "House",
    [Department("Civil", name_ja="土木科"), Department("Naval"), Department(MARKUP)],
    [
        Course("Soil", "specialist", 4, (2, 0, 1), "Civil"),
        Course("Survey", "required", 3, (1, 0, 0), "Naval"),
        Course("Hulls", "specialist", 5, (0, 0, 1), "Naval"),
        Course("Again", "retake", 0, (0, 0, 1)),
    ],
    [Effort("Seat", (1, 0, 0), 20, copies=12), Effort("Test", (0, 0, 1), 60, copies=12)],
    [Event("Storm", [Effect("discard", 1, "next")])],
)
PHONE, DESKTOP = Screen("phone", "ja"), Screen("desktop", "en")


def last_round():
    """A second term that ends once its three courses have been attempted."""
    players = [
        Player("Civil", ["Seat", "Seat", "Test", "Test"]),
        Player("Naval", ["Seat", "Seat", "Seat", "Test"], [rakutan.Pass("Survey")]),
        Player(MARKUP, ["Seat", "Test"]),
    ]
    position = Position(
        players,
        term=2,
        effort_market=["Storm", "Seat", "Test", "Seat"],
        effort_deck=["Test", "Seat"] * 3,
        course_market=["Soil", "Hulls", "Again"],
    )
    return rakutan.Game.from_position(position, 1, cards=CARDS)


def seat_page(open_page, client, screen):
    page = open_page(screen, reduced_motion="reduce")
    page.goto(client.link)
    return page


def press(page, action):
    page.locator(f'[data-action="{action}"]').click()


def tap(page, zone, *cards):
    for card in cards:
        unpicked = f'[data-zone={zone}] [data-card="{card}"][aria-pressed=false]'
        page.locator(unpicked).first.click()


def attempt(page, course, then):
    tap(page, "course", course)
    press(page, f"attempt {course}")
    press(page, then)


def put_down(page, *cards):
    tap(page, "hand", *cards)
    press(page, "done")


def dismiss(page, words):
    expect(page.get_by_role("dialog")).to_contain_text(words)
    page.keyboard.press("Escape")


def test_a_whole_game_is_played_and_watched(http, open_page):
    clients = from_game(http, last_round())
    civil, naval, third = (
        seat_page(open_page, client, screen)
        for client, screen in zip(clients, (PHONE, DESKTOP, PHONE), strict=True)
    )
    onlooker = seat_page(open_page, clients[0].onlooker(), DESKTOP)

    attempt(civil, "Soil", "ask")
    press(naval, "offer")
    press(third, "offer")
    press(civil, "accept")
    press(civil, "refuse")
    tap(civil, "hand", "Seat", "Test")
    expect(civil.locator(".rk-meter.points")).to_contain_text("80/60")
    check_accessibility(civil)
    press(civil, "done")
    expect(onlooker.get_by_role("img", name="2 face down")).to_be_visible()
    expect(onlooker.locator(".rk-dock [data-card], [data-zone=hand]")).to_have_count(0)
    put_down(naval, "Seat")
    expect(naval.get_by_role("dialog").locator("[data-card]")).to_have_count(3)
    check_accessibility(naval)
    dismiss(naval, "passed with 100 points")
    dismiss(civil, "合格")
    expect(onlooker.locator(".rk-dock [data-card]")).to_have_count(3)

    attempt(naval, "Hulls", "alone")
    put_down(naval, "Seat")
    dismiss(naval, "failed, short of 1 exam and 40 points")

    tap(third, "effort", "Storm")
    press(third, "take Storm")
    expect(civil.locator(".rk-dock")).to_contain_text("Storm")
    tap(civil, "hand", "Test")
    press(civil, "discard Test")
    dismiss(third, "「Test」を捨てた")
    press(third, "draw")

    press(civil, "draw")
    expect(civil.locator("[data-zone=hand] [data-card]")).to_have_count(2)
    press(civil, "draw")

    attempt(naval, "Again", "alone")
    put_down(naval, "Test")
    dismiss(naval, "turns Hulls face up")

    # Naval has 3 + 5 credits, and 5 for one own specialist and one own required course.
    rows = onlooker.locator(".rk-scores tbody tr:first-child")
    expect(rows.nth(0).locator("td")).to_have_text(["1", "8", "5", "0", "13"])
    expect(rows.nth(1).locator("td")).to_have_text(["2", "4", "0", "0", "4"])
    expect(rows.nth(2)).to_contain_text(MARKUP)
    expect(civil.locator(".rk-winner")).to_contain_text("Naval")
    check_accessibility(civil)


def test_picked_cards_count_only_when_they_are_put_down(http, open_page, screen):
    game = last_round()
    game.play("attempt Hulls")
    game.play("alone")
    (me,) = from_game(http, game, "agent")
    page = seat_page(open_page, me, screen)
    page.locator("[data-zone=hand] [data-card=Seat]").last.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".rk-meter.points")).to_contain_text("20/60")
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".rk-dock .rk-verdict.good")).to_be_visible()
    assert me.ask()["view"]["face_down"] == []
    page.locator("[data-action=done]").dblclick()
    expect(page.get_by_role("dialog").locator("[data-card]")).to_have_count(1)
    assert me.ask()["view"]["players"][0]["passed"][0]["course"] == "Hulls"


def test_a_game_starts_with_the_set_that_the_browser_keeps(open_page):
    page = open_page(DESKTOP)
    page.goto("/rakutan")
    page.locator("#set-tab").click()
    file = {"name": "house.csv", "mimeType": "text/csv", "buffer": rakutan.set_bytes(CARDS, "csv")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("[data-card=Hulls]")).to_be_visible()
    page.goto("/play")
    page.locator("[name=kind][value=rakutan]").check()
    page.get_by_label("Play with my own set").check()
    page.locator("[data-seat='0']").get_by_label("Department").select_option("Naval")
    page.locator("#start").click()
    expect(page.locator(".rk-seat[data-own]")).to_contain_text("Naval")


def test_the_board_is_drawn_read_only_from_a_state(http, open_page):
    state = from_game(http, last_round())[0].ask()
    page = open_page(DESKTOP)
    page.goto("/play")
    page.evaluate(
        """async ({ view, events, scores }) => {
            const { board } = await import("/static/rakutan/board/board.js");
            const { loadFaces } = await import("/static/rakutan/board/scene.js");
            const faces = await loadFaces(view);
            document.querySelector("main").replaceChildren(board({ faces, view, events, scores }));
        }""",
        state,
    )
    expect(page.locator("[data-zone=hand] [data-card]")).to_have_count(4)
    expect(page.locator("[data-action], [aria-pressed]")).to_have_count(0)
