"""The page for a game with real cards."""

import json
from pathlib import Path

from playwright.sync_api import expect

from cardkit import rakutan
from tests.web.driving import Screen, check_accessibility

STORED = Path(__file__).parents[1] / "stored"
MARKUP = "<img src=x onerror=a()>"
OWN = f"""Type,Name,Copies,Departments,Credits,Attendance,Assignments,Exams,Points
general course,{MARKUP},1,,7,0,0,1
effort,Luck,20,,,0,0,1,61
"""


def card(page, id):
    return page.get_by_role("tabpanel").locator(f'[data-card="{id}"]')


def choose_three(page, screen):
    for id in ("Mechanical", "Electrical", "Architecture"):
        name = rakutan.standard_set()[id].name_in(screen.lang)
        page.get_by_role("checkbox", name=name).check()


def test_the_sheet_follows_the_departments_and_the_rulings(page, screen):
    page.goto("/rakutan")
    choose_three(page, screen)
    first = page.get_by_role("region", name=screen.say("First-term deck", "pile"))
    second = page.get_by_role("region", name=screen.say("Set aside for the second term", "pile"))
    expect(first).to_contain_text("13")
    row = second.locator("li:has(button)").first
    swapped = f'[data-card="{row.get_attribute("data-card")}"]'
    row.get_by_role("button").click()
    expect(first.locator(swapped)).to_be_visible()
    check_accessibility(page)
    page.locator("#rulings").click()
    page.locator("[name=absent_specialists]").check()
    check_accessibility(page)
    page.get_by_role("button", name=screen.say("Use these rulings")).click()
    expect(second).to_contain_text("11")
    page.reload()
    expect(second).to_contain_text("11")
    expect(first.locator(swapped)).to_be_visible()


def test_an_attempt_is_settled_by_keyboard_and_survives_a_reload(page, screen):
    page.goto("/rakutan")
    page.locator("#attempt-tab").click()
    card(page, "English").click()
    card(page, "Front Row").focus()
    for count in (1, 2, 3):
        page.keyboard.press("Enter")
        expect(card(page, "Front Row")).to_contain_text(f"×{count}")
    expect(page.locator(".rk-verdict.error")).to_be_visible()
    page.locator(".rk-less").click()
    card(page, "Steady Revision").click()
    expect(page.locator(".rk-verdict.good")).to_contain_text("70")
    page.reload()
    expect(page.locator(".rk-verdict.good")).to_contain_text("70")
    expect(page.locator("#footnote")).to_be_visible()
    check_accessibility(page)


def test_scores_add_up_with_a_chip_and_a_retake(page, screen):
    page.goto("/rakutan")
    page.locator("#score-tab").click()
    choose_three(page, screen)
    taps = {
        "Passed": ["Machine Shop", "Thermodynamics", "Retake"],
        "By Retake": ["Law"],
        "Chip": ["Linear Algebra"],
    }
    for mark, courses in taps.items():
        page.get_by_role("radio", name=screen.say(mark, "Rakutan mark")).check()
        for course in courses:
            card(page, course).click()
    page.get_by_role("button", name=screen.say("Name the players")).click()
    page.get_by_role("textbox").first.fill(MARKUP)
    page.reload()
    winner = page.locator(".rk-winner tr").first.locator("td, th")
    expect(winner).to_have_text(["1", MARKUP, "10", "10", "0", "20"])
    check_accessibility(page)
    page.get_by_role("button", name=screen.say("Clear the scores")).click()
    expect(winner).to_have_count(0)
    page.get_by_role("button", name=screen.say("Undo")).click()
    expect(winner.last).to_have_text("20")


def test_ones_own_set_is_kept_and_a_bad_file_is_explained(open_page, screen):
    page = open_page(screen, refusals=True)

    def choose(text):
        file = {"name": "box.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)

    page.goto("/rakutan")
    page.locator("#set-tab").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Excel").click()
    assert len(rakutan.parse_set(download.value.path().read_bytes())) == 5 + 22 + 6 + 7 + 9
    choose(OWN.replace(",7,", ",seven,"))
    expect(page.get_by_role("dialog")).to_contain_text("seven")
    page.keyboard.press("Escape")
    choose(OWN)
    expect(card(page, MARKUP)).to_contain_text(MARKUP)
    page.reload()
    expect(card(page, "Luck")).to_contain_text("61")
    expect(page.locator("#footnote")).to_be_hidden()
    check_accessibility(page)


def test_what_an_earlier_release_stored_opens(open_page):
    page = open_page(Screen("phone", "en"))
    stored = json.loads((STORED / "rakutan-browser-1.json").read_text("utf-8"))
    page.goto("/rakutan")
    expect(page.get_by_role("checkbox").first).to_be_visible()
    page.evaluate(
        "all => { for (const k in all) localStorage[k] = JSON.stringify(all[k]) }", stored
    )
    page.reload()
    winner = page.locator(".rk-winner tr").first.locator("td, th")
    expect(winner).to_have_text(["1", "Aki", "10", "10", "0", "20"])
    page.locator("#attempt-tab").click()
    expect(page.locator(".rk-verdict")).to_have_text("failed, short of 1 point")
