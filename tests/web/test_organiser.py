"""The organiser's desk, through the API and on the page."""

import base64
import io
import random
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from cardkit import rso
from cardkit.web.models import DeckData
from tests import dressing
from tests.rso import POOL, SPARKS, changed
from tests.samples import random_deck
from tests.web.driving import Screen, check_accessibility

DOLL_CUP = Path(__file__).parents[2] / "docs/examples/doll-cup.toml"
MARKUP = "<img src=x onerror=alert(1)>"
LEGAL = rso.format_deck(SPARKS)
ENTRIES = {
    "a.txt": f"Player: Aki\n{LEGAL}",
    "b.txt": f"Player: {MARKUP}\n" + rso.format_deck(changed(SPARKS, {"0011": 0, "0005": 4})),
    "c.txt": "Marisa 4\n3 Mastr Spark",
    "d.txt": f"Player: ＡＫＩ\n{LEGAL}",
}


def texts(entries):
    return {"files": [{"name": name, "text": text} for name, text in entries.items()]}


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_verdicts_lines_and_the_metagame(client):
    found = client.post("/api/rso/event", json=texts(ENTRIES)).json()
    assert [(entry["result"], entry["same_player_as"]) for entry in found["entries"]] == [
        ("legal", [4]),
        ("illegal", []),
        ("unreadable", []),
        ("legal", [1]),
    ]
    lines = [(line["kind"], line["cards"]) for line in found["entries"][2]["lines"]]
    assert lines == [("character", {"0200": 4}), ("error", {})]
    assert found["entered_twice"] == ["entered twice: Aki has entries 1 and 4"]
    assert found["metagame"]["leaders"] == [
        {"cards": ["0200"], "decks": 2, "share": 1, "copies": 2}
    ]


def test_files_in_mixed_forms_and_encodings(client):
    decks = [random_deck(seed) for seed in range(24)]
    dressed = [dressing.dressed(decks[2 * n : 2 * n + 2], random.Random(n)) for n in range(12)]
    files = [{"name": name, "base64": base64.b64encode(data).decode()} for name, data in dressed]
    found = client.post("/api/rso/event", json={"files": files}).json()["entries"]
    assert [DeckData(**entry["deck"]).load(POOL) for entry in found] == decks


def test_the_zip_holds_the_files_of_the_command(client, cardkit):
    for name, text in ENTRIES.items():
        Path(name).write_text(text, "utf-8")
    cardkit("rso", "event", *ENTRIES, "--rules", DOLL_CUP, "--lang", "ja", "-o", "out")
    rules = client.post("/api/rso/ruleset", content=DOLL_CUP.read_bytes()).json()["rules"]
    response = client.post("/api/rso/event/pages?lang=ja", json=texts(ENTRIES) | {"rules": rules})
    written = {path.name: path.read_bytes() for path in Path("out").iterdir()}
    assert (len(written), unzipped(response.content)) == (7, written)


def test_no_output_has_a_mail_address(client):
    address = "someone@mailhost.example"
    body = texts(
        {
            "mail.eml": f"From: {address}\nSubject: My deck\nMIME-Version: 1.0\n\n{LEGAL}",
            f"{address}.txt": LEGAL.replace("Sparks", address),
            "player.txt": f"Player: {address}\n{LEGAL}\nWrite to {address}.",
            "short.txt": f"{address}\n\nMarisa 4\n3 Master Spark",
            "fault.txt": f"Marisa 4\n3 {address}",
        }
    )
    found = client.post("/api/rso/event", json=body)
    pages = unzipped(client.post("/api/rso/event/pages", json=body).content)
    assert "[address]" in found.text
    assert "mailhost" not in found.text + repr(pages)


def test_a_request_may_be_larger_than_others_but_not_without_limit(client):
    large = client.post("/api/rso/event", json=texts({"a.txt": "x" * 3 * 2**20}))
    assert large.json()["entries"][0]["result"] == "unreadable"
    assert client.post("/api/rso/event", json=texts({"a": "x" * 16 * 2**20})).status_code == 413
    codes = "\n".join(rso.format_deck(deck, "code") for deck in [SPARKS, random_deck(1)] * 501)
    refused = client.post("/api/rso/event", json=texts({"codes.txt": codes}))
    assert "over 1,000 entries" in refused.json()["message"]


@pytest.mark.parametrize("file", [{"base64": "not base64!"}, {}, {"text": "a", "base64": ""}])
def test_a_file_is_either_text_or_base64(client, file):
    assert client.post("/api/rso/event", json={"files": [file]}).status_code == 422


def test_text_that_is_not_unicode_is_refused(client):
    body, headers = r'{"files": [{"text": "\ud800"}]}', {"content-type": "application/json"}
    assert client.post("/api/rso/event", content=body, headers=headers).status_code == 422


def test_an_absurd_lineup_is_only_illegal(client):
    found = client.post("/api/rso/event", json=texts({"a.txt": "0200\n" * 150})).json()
    assert found["entries"][0]["result"] == "illegal"


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path().read_bytes()


def test_entries_are_checked_and_downloaded(page, screen):
    page.goto("/organiser", wait_until="networkidle")
    *chosen, (_, pasted) = ENTRIES.items()
    files = [{"name": n, "mimeType": "text/plain", "buffer": t.encode("utf-16")} for n, t in chosen]
    page.set_input_files("#entry-files", files)
    expect(page.locator(".entry")).to_have_count(3)
    page.click("#open-paste")
    page.keyboard.insert_text(pasted)
    page.click("#paste-form .primary")
    expect(page.locator(".entry b")).to_have_text(["Aki", MARKUP, "c.txt", "ＡＫＩ"])
    expect(page.locator("#entered-twice li")).to_contain_text(["Aki"])
    page.check("#only-to-fix")
    expect(page.locator(".entry:visible")).to_have_count(2)
    page.click(".unreadable summary")
    expect(page.locator("tr.error")).to_contain_text("3 Mastr Spark")
    check_accessibility(page)
    page.click("#metagame-tab")
    expect(page.locator(".shares li").first).to_contain_text(POOL["0200"].name_in(screen.lang))
    assert len(unzipped(downloaded(page, "#download"))) == 7


def test_a_format_is_opened_changed_and_saved(open_page):
    page = open_page(Screen("desktop", "en"), refusals=True)
    page.goto("/organiser", wait_until="networkidle")
    entry = {"name": "a.txt", "mimeType": "text/plain", "buffer": LEGAL.encode()}
    page.set_input_files("#entry-files", entry)
    expect(page.locator(".entry.legal")).to_be_visible()
    page.set_input_files("#format-file", DOLL_CUP)
    expect(page.locator(".entry.illegal")).to_be_visible()
    assert rso.parse_ruleset(downloaded(page, "#save-format")) == rso.load_ruleset(DOLL_CUP)

    page.fill("#look-up", "マスタースパーク")
    page.click("#matches button:has-text('0206')")
    page.select_option("#limits [data-card='0206']", "2")
    page.get_by_label("Max. level").fill("1")
    page.keyboard.press("Tab")
    expect(page.locator("#format-faults")).to_have_text("Lineup rule 1: no lineup could meet it")
    expect(page.locator("#results")).to_be_hidden()
    check_accessibility(page)
    page.get_by_label("Remove this rule").click()
    page.click("#add-rule")
    page.get_by_label("Character", exact=True).select_option('["prismriver","1700-2"]')
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload(wait_until="networkidle")
    saved = rso.parse_ruleset(downloaded(page, "#save-format"))
    assert (saved.banned, saved.limited) == (("0314",), {"0005": 1, "0206": 2})
    assert saved.lineup == (rso.LineupRule("Merlin", min_level=1),)
