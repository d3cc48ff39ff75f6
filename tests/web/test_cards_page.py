from playwright.sync_api import expect

from tests.web.driving import check_accessibility


def test_cards_are_found_and_shown_in_either_language(page, screen):
    page.goto("/cards")
    expect(page.locator("#results [data-card]")).to_have_count(30)
    page.locator("#results [data-card]").last.scroll_into_view_if_needed()
    expect(page.locator("#results [data-card]").nth(30)).to_be_attached()
    page.click("#open-filters")
    for name, value in {"set": "1", "does": "discard", "whose": "opponent", "of": "hand"}.items():
        page.select_option(f"[name={name}]", value)
    expect(page.locator("#results [data-card]")).to_have_count(2)
    page.click("#show-results")
    check_accessibility(page)
    page.click("[data-card='0207'] .card-open")
    page.get_by_role("button", name=screen.say("Next card")).click()
    expect(page.get_by_role("dialog")).to_contain_text("0211")
    page.keyboard.press("Escape")

    other = {"en": "ja", "ja": "en"}[screen.lang]
    page.locator(f"[data-language={other}]").click()
    expect(page.locator("html")).to_have_attribute("lang", other)
    assert f'<html lang="{other}">' in page.request.get("/cards").text()
