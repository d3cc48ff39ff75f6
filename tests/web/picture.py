"""Take the README's picture of the builder: `python -m tests.web.picture`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from cardkit import rso
from tests.browser import FLAGS, chromium
from tests.web.driving import Screen, new_page, running_server

DOCS = Path(__file__).parents[2] / "docs"


def screenshot():
    code = rso.format_deck(rso.load_deck(DOCS / "examples/sparks.txt"), "code")
    with running_server() as (_, address), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        size = {"width": 1280, "height": 720}
        page = new_page(browser, address, Screen("desktop", "en"), [], viewport=size)
        page.goto(f"/#{code}")
        page.wait_for_selector("#verdict .good")
        page.fill("#deck-name", "Sparks")
        page.locator("#deck-name").blur()
        page.wait_for_load_state("networkidle")
        return page.screenshot()


if __name__ == "__main__":
    picture = Image.open(io.BytesIO(screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(
        DOCS / "builder.png", optimize=True
    )
