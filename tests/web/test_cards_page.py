from playwright.sync_api import expect

from tests.web.driving import check_accessibility


def test_the_language_is_the_browsers_until_it_is_switched(page, screen):
    page.goto("/cards")
    expect(page.locator("[data-card='0001']")).to_contain_text(screen.say("Set {number}", number=1))
    check_accessibility(page)
    other = {"en": "ja", "ja": "en"}[screen.lang]
    page.locator(f"[data-language={other}]").click()
    expect(page.locator("html")).to_have_attribute("lang", other)
    assert f'<html lang="{other}">' in page.request.get("/cards").text()
