"""The builder in a browser."""

import json
from pathlib import Path

from playwright.sync_api import expect

from cardkit import rso
from tests.web.driving import Screen, check_accessibility

ROOT = Path(__file__).parents[2]
EXAMPLES, STORED = ROOT / "docs/examples", ROOT / "tests/stored"
DESKTOP = Screen("desktop", "en")


def show(page, screen, view):
    if screen.size == "phone":
        page.click(f"[data-view={view}]")


def copies(page, id):
    return page.locator(f"#deck-cards [data-card='{id}'] .stepper b")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_legal_deck_is_built_shared_and_printed(page, screen, open_page):
    page.goto("/")
    button(page, screen.say("Choose a lineup")).click()
    for id in ("0200", "0200", "0600", "1000"):
        page.click(f"#characters [value='{id}']")
    check_accessibility(page)
    button(page, screen.say("Show the cards")).click()
    page.fill("#search-text", {"en": "spark av4", "ja": "すぱーく 攻撃4"}[screen.lang])
    expect(page.locator("#results [data-card]")).to_have_count(1)
    page.locator("#results [data-card='0206'] .stepper button").last.dblclick()
    show(page, screen, "deck")
    expect(copies(page, "0206")).to_have_text("2")
    button(page, screen.say("Complete", "deck")).click()
    expect(page.locator("#verdict")).to_have_text(screen.say("Legal"))
    check_accessibility(page)

    show(page, screen, "analysis")
    page.click("#deal")
    page.click("#draw")
    expect(page.locator("#hand [data-card]")).to_have_count(7)
    page.select_option("#want", "0206")
    held = int(copies(page, "0206").text_content())
    expect(page.locator("#chance b")).to_have_text({2: "28.1%", 3: "39.4%"}[held])

    page.click("#open-share")
    page.select_option("#format", "toml")
    with page.expect_download() as download:
        page.click("#download")
    deck = rso.parse_deck(download.value.path().read_bytes())
    assert (deck.lineup, rso.validate(deck).legal) == ("Marisa 2, Alice 1, Patchouli 1", True)
    with page.expect_popup() as sheet:
        page.click("#print")
    expect(sheet.value.locator("code")).to_have_text(rso.format_deck(deck, "code"))
    friend = open_page(screen)
    friend.goto(page.input_value("#share-link"))
    expect(friend.locator("#verdict")).to_have_text(screen.say("Legal"))
    expect(copies(friend, "0206")).to_have_text(str(held))


def test_a_file_is_imported_repaired_compared_and_kept(open_page):
    screen = Screen("phone", "en")
    page = open_page(screen, refusals=True, color_scheme="dark")
    page.goto("/")
    button(page, "Import a list").click()
    page.locator("dialog[open] textarea").fill("Marisa 4\n3 Master Spork")
    button(page, "Read the list").click()
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    page.locator("dialog[open] [type=file]").set_input_files(EXAMPLES / "entry.txt")
    expect(page.locator("#verdict")).to_have_text("3 errors")
    button(page, "Repair").click()
    expect(button(page, "Make these 3 changes")).to_be_visible()
    check_accessibility(page)
    button(page, "Make these 2 changes").click()
    expect(page.locator("#verdict")).to_have_text("Legal")
    button(page, "Compare").click()
    page.locator("dialog[open] [type=file]").set_input_files(EXAMPLES / "entry.txt")
    expect(page.get_by_role("dialog")).to_contain_text("2 changes turn this deck")

    page.goto("/")
    expect(copies(page, "0005")).to_have_text("3")
    page.click("#open-decks")
    button(page, "Delete Untitled deck").click()
    assert page.evaluate("localStorage.length") == 0
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    page.locator(".saved-deck .choice").click()
    expect(copies(page, "0005")).to_have_text("3")


def test_a_dropped_list_says_what_it_left_out(open_page):
    page = open_page(DESKTOP)
    page.goto("/")
    expect(page.locator("#welcome")).to_be_visible()
    files = page.evaluate_handle(
        "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d; }",
        "Marisa 4\n3 Master Spark\n\nSideboard\n2 Kedama",
    )
    page.dispatch_event("#welcome", "drop", {"dataTransfer": files})
    expect(page.get_by_role("dialog")).to_contain_text("2 Kedama")
    expect(page.locator("#deck-size")).to_have_text("3")


def test_the_keyboard_edits_and_a_second_tab_follows(open_page):
    page = open_page(DESKTOP)
    page.goto("/#lineup=0200.0200.0200.0200")
    expect(page.locator("#lineup [data-card]")).to_have_count(1)
    page.keyboard.press("/")
    page.keyboard.insert_text("0206")
    page.keyboard.press("Enter")
    expect(copies(page, "0206")).to_have_text("1")
    other = page.context.new_page()
    other.goto("/")
    expect(copies(other, "0206")).to_have_text("1")
    page.keyboard.press("ArrowDown")
    for key, held in [("9", 3), ("-", 2), ("Control+z", 3), ("Control+Shift+z", 2)]:
        page.keyboard.press(key)
        expect(copies(page, "0206")).to_have_text(str(held))
    expect(copies(other, "0206")).to_have_text("2")


def test_what_a_browser_stored_and_an_old_link_still_open(open_page):
    page = open_page(Screen("desktop", "ja"), refusals=True)
    stored = json.loads((STORED / "web-storage-1.json").read_text("utf-8"))
    items = json.dumps({key: json.dumps(value) for key, value in stored.items()})
    page.add_init_script(f"Object.assign(localStorage, {items})")
    page.goto("/")
    expect(page.locator("#deck-name")).to_have_value("火花")
    expect(page.locator("#deck-cards [data-card='0206']")).to_have_attribute(
        "data-problem", "error"
    )
    expect(page.locator("#results [data-card]")).to_have_count(3)

    page.goto((STORED / "web-link-1.txt").read_text("utf-8").strip())
    expect(page.locator("#deck-name")).to_have_value("火花 <b>1")
    expect(page.locator("#lineup .badge")).to_have_text(["Lv1", "Lv2", "Lv1"])
    expect(page.locator("#deck-size")).to_have_text("6")
    assert page.evaluate("localStorage.length") == len(stored)

    page.click("#open-limits")
    with page.expect_download() as download:
        page.click("#download-collection")
    owned = page.request.post("/api/rso/collection", data=download.value.path().read_bytes())
    assert owned.json() == stored["cardkit.rso.limits"]["collection"]
    page.keyboard.press("Escape")

    page.goto("/#cards=0206_3.ZZZZ_1")
    expect(page.get_by_role("dialog")).to_contain_text("ZZZZ")


def test_the_first_load_is_small_and_from_this_server_alone(open_page, server):
    page = open_page(Screen("phone", "ja"))
    page.goto("/", wait_until="networkidle")
    loads = page.evaluate("performance.getEntries().filter((entry) => 'transferSize' in entry)")
    assert all(load["name"].startswith(server) for load in loads)
    assert any("/api/rso/cards" in load["name"] for load in loads)
    assert sum(load["transferSize"] for load in loads) < 300_000
