"""Running the server, and driving its pages."""

import subprocess
import sys
import warnings
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from cardkit.core.messages import Message

AXE = Path(__file__).parent / "tools/node_modules/axe-core/axe.min.js"
TIMEOUT = 30_000
_SIZES = {"desktop": {"width": 1366, "height": 820}, "phone": {"width": 375, "height": 740}}

expect.set_options(timeout=TIMEOUT)


class Screen(NamedTuple):
    size: str
    lang: str

    def __str__(self):
        return f"{self.size}-{self.lang}"

    def say(self, id, context="", **values):
        """A message in this screen's language, to find an element by."""
        return Message(id, tuple(values.items()), context=context).text_in(self.lang)


@contextmanager
def running_server(*options):
    """A `cardkit serve` on a free port: its process and its address."""
    command = [sys.executable, "-m", "cardkit", "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.terminate()


def new_page(browser, address, screen, errors, *, refusals=False, **options):
    """A page that adds its errors to a list. With `refusals`, an answer of 4xx is no error."""
    is_phone = screen.size == "phone"
    settings = {"viewport": _SIZES[screen.size], "has_touch": is_phone, "is_mobile": is_phone}
    page = browser.new_context(
        base_url=address, locale=screen.lang, **settings | options
    ).new_page()
    page.set_default_timeout(TIMEOUT)

    def log(message):
        if message.type == "error" and not (refusals and "a status of 4" in message.text):
            errors.append(message.text)

    page.on("console", log)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    return page


def check_accessibility(page):
    """Fail if the page scrolls sideways, or on a serious finding of axe."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if not AXE.exists():
        with warnings.catch_warnings(action="default"):
            warnings.warn("axe did not run: install it with .ci/js", stacklevel=1)
        return
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [rule for rule in found if rule["impact"] in ("serious", "critical")]
    findings = [(rule["id"], node["html"]) for rule in serious for node in rule["nodes"]]
    assert not findings, findings
