"""The routes of the cards and the builder."""

import json
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cardkit import rso
from cardkit.web import create_app, slow_work
from cardkit.web.models import DeckData

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
SPARKS, ENTRY = (
    DeckData.of(rso.load_deck(EXAMPLES / name)).model_dump() for name in ("sparks.txt", "entry.txt")
)


@pytest.fixture
def post(client):
    def post(route, status=200, **body):
        response = client.post(f"/api/rso/{route}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    return post


def codes(review):
    return [problem["code"] for problem in review["report"]["problems"]]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    "data",
    [
        *((EXAMPLES / n).read_bytes() for n in ("entry.txt", "entries/form.csv", "sparks.txt")),
        (EXAMPLES / "entries/resent.eml").read_bytes(),
        "魔理沙4\nマスタースパーク 3".encode("cp932"),
        b"",
        b"\0\xff" * 50,
    ],
    ids=range(7),
)
def test_validate_gives_what_the_command_prints(client, cardkit, data, lang):
    printed = cardkit("rso", "validate", "--json", "--explain", "--lang", lang, "-", stdin=data).out
    answer = client.post(f"/api/rso/validate?explain=true&lang={lang}", content=data).json()
    assert answer == [json.loads(line) for line in printed.splitlines()]


def test_validate_takes_the_casual_rules(client):
    data = (EXAMPLES / "sparks.txt").read_text("utf-8").replace("Borrowing", "Final Spark")
    answers = [client.post(f"/api/rso/validate{q}", content=data) for q in ("", "?rules=casual")]
    assert [answer.json()[0]["result"] for answer in answers] == ["illegal", "legal"]


def test_a_card_has_its_printed_facts(client):
    response = client.get("/api/rso/cards?lang=ja")
    spark = next(card for card in response.json() if card["id"] == "0206")
    assert (spark["name"], spark["cost"]) == ("恋符「マスタースパーク」", 4)
    assert [number["value"] for number in spark["numbers"]] == [4, 2, 4]
    assert spark["requires"] == [{"character": "marisa", "name": "魔理沙", "level": 2}]
    known = {"if-none-match": response.headers["etag"]}
    assert client.get("/api/rso/cards?lang=ja", headers=known).status_code == 304
    assert client.get("/api/rso/cards?lang=en", headers=known).status_code == 200


def test_the_search_keeps_to_the_lineup_the_rules_and_the_collection(post):
    spark = {"text": "spark", "sets": [1], "kinds": ["spell"]}
    assert post("search", **spark) == ["0206", "0208"]
    assert post("search", **spark, sort="av", reverse=True) == ["0208", "0206"]
    assert post("search", **spark, numbers={"cost": {"at_least": 5}}) == ["0208"]
    assert post("search", **spark, lineup=["0200", "0200"]) == ["0206"]
    assert post("search", **spark, collection={"0208": 1}) == ["0208"]
    assert post("search", **spark, rules={"banned": ["0206"]}) == ["0208"]


def test_a_review_follows_the_rules_and_the_collection(post, client):
    assert codes(post("review", deck=SPARKS)) == []
    owned = SPARKS["cards"] | {"0206": 2}
    assert codes(post("review", deck=SPARKS, collection=owned)) == ["not-owned"]
    cup = client.post("/api/rso/ruleset", content=(EXAMPLES / "doll-cup.toml").read_bytes())
    review = post("review", deck=SPARKS, rules=cup.json()["rules"])
    assert not review["report"]["legal"]
    assert (review["rules"]["name"], review["rules"]["limits"]["0005"]) == ("Doll Cup", 1)


def test_an_empty_deck_can_be_reviewed_and_completed(post):
    assert "deck-size" in codes(post("review", deck={}))
    deck = post("complete", deck={"name": "Mine", "cards": {"Final Spark": 3}})["deck"]
    assert (deck["name"], deck["cards"]["0208"]) == ("Mine", 3)
    assert post("review", deck=deck)["report"]["legal"]


def test_a_repair_has_its_changes_and_its_alternative(post):
    first, second = post("repair", deck=ENTRY)
    assert first["changes"]["removed"] == {"0208": 2, "0005": 1}
    assert (second["changes"]["added"], second["changes"]["count"]) == ({"0200": 1}, 2)
    assert post("diff", old=ENTRY, new=second["deck"]) == second["changes"]


def test_odds_are_exact(post):
    def chance(*wanted, **more):
        return Fraction(post("odds", deck=SPARKS, wanted=wanted, **more)["fraction"])

    spark = {"cards": ["0206"]}
    assert chance(spark) == 1 - Fraction(comb(37, 6), comb(40, 6))
    either = {"cards": ["0206", "0005"]}
    assert chance(either, turn=2, first=False) == 1 - Fraction(comb(34, 8), comb(40, 8))
    assert chance(spark | {"at_least": 3}, spark) == Fraction(comb(37, 3), comb(40, 6))


def test_a_later_turn_adds_to_a_hand(post):
    opening, later = (post("hand", deck=SPARKS, seed=5, turn=turn) for turn in (0, 3))
    assert (len(opening), len(later), later[:6]) == (6, 8, opening)


@pytest.mark.parametrize("format", ["text", "toml", "csv", "ids", "ffo", "code", "dec"])
def test_every_format_reads_back(client, format):
    file = client.post("/api/rso/write", json={"deck": SPARKS, "format": format}).content
    assert client.post("/api/rso/read", content=file).json() | {"name": "Sparks"} == SPARKS


def test_the_decks_of_a_collection_add_up(client):
    sparks = (EXAMPLES / "sparks.txt").read_text("utf-8")
    owned = client.post("/api/rso/collection", content=f"{sparks}\n{sparks}").json()
    assert (owned["0206"], owned["0200"]) == (6, 4)


def test_a_name_stays_text_on_the_sheet(client):
    ask = {"deck": SPARKS | {"name": "<script>"}}
    for sheet in (
        client.post("/api/rso/sheet", json=ask),
        client.get("/sheet", params={"ask": json.dumps(ask)}),
    ):
        assert "<h1>&lt;script&gt;</h1>" in sheet.text
        assert sheet.headers["content-security-policy"].startswith("default-src 'none'")


def test_fan_made_cards_are_known_to_every_route():
    pool = rso.standard_pool().extend(EXAMPLES / "fan-cards.toml")
    ask = {"deck": {"characters": ["F100"] * 4, "cards": {"F101": 3}}}
    search = {"text": "sunflower field", "lineup": ["F100"] * 2}
    with TestClient(create_app(pool=pool), base_url="http://localhost") as client:
        for route in ("review", "complete", "repair", "hand", "write", "sheet"):
            assert client.post(f"/api/rso/{route}", json=ask).status_code == 200, route
        assert client.post("/api/rso/search", json=search).json() == ["F101"]


@pytest.mark.parametrize(
    "body",
    [
        '{"deck": {"cards": {"No Such Card": 1}}}',
        '{"deck": {"cards": {"0206": -1}}}',
        '{"deck": {}, "rules": {"version": 1, "name": "a\\ud800"}}',
        '{"deck": {"cards": {"0206": 1e400}}}',
        '{"deck": {"cards": {"0206": 99999999999999999999}}}',
        '{"deck": {"characters": ["0206"]}}',
        '{"deck": {"name": "\\ud800"}}',
        '{"deck": {}, "rules": "/etc/hostname"}',
        '{"deck": {}, "collection": {"?": 1}}',
        '{"deck": {}, "\\ud800": 1}',
        "{",
        "[" * 100_000,
        "",
    ],
    ids=lambda body: body[:50],
)
def test_a_bad_request_is_explained_in_its_language(client, body):
    headers = {"content-type": "application/json", "accept-language": "ja"}
    response = client.post("/api/rso/review", content=body, headers=headers)
    assert response.status_code in (400, 422)
    assert not response.json()["message"].isascii()


@pytest.mark.parametrize("route", ["complete", "repair"])
def test_a_search_for_a_deck_is_given_up_at_the_time_limit(post, monkeypatch, route):
    monkeypatch.setattr(slow_work, "TIME_LIMIT", 0)
    assert post(route, 422, deck=SPARKS)["code"] == "too-slow"
