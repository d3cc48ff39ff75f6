"""What holds for every route: the guard, languages and the shape of errors."""

import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cardkit import web

SCRIPTS = sorted(Path(web.__file__).parent.glob("static/**/*.js"))


def refusal(response):
    assert set(response.json()) == {"code", "message", "problems"}
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST", "127.0.0.1:1", "[::1]:80"])
def test_the_app_answers_to_its_own_machine(client, host):
    assert client.get("/cards", headers={"host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "", "[", "a:b:c"])
def test_an_unknown_host_is_refused(client, host):
    assert refusal(client.get("/api/rso/cards", headers={"host": host})) == (400, "bad-host")
    assert client.get("/cards", headers={"host": host}).status_code == 400


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"origin": "http://localhost"}, 200),
        ({"sec-fetch-site": "same-origin"}, 200),
        ({"sec-fetch-site": "same-site"}, 403),
        ({"sec-fetch-site": "cross-site", "origin": "http://localhost"}, 403),
        ({"origin": "http://localhost:3000"}, 403),
        ({"origin": "https://other.example"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_only_its_own_pages_may_post(client, headers, status):
    assert client.post("/api/rso/read", content="Marisa 4", headers=headers).status_code == status


@pytest.mark.parametrize("host", ["club.example", "127.0.0.1:8000"])
def test_a_proxy_may_keep_the_host_or_replace_it(host):
    client = TestClient(web.create_app(hosts=["Club.example"]))
    headers = {"host": host, "origin": "https://club.example"}
    assert client.post("/api/rso/read", content="Marisa 4", headers=headers).status_code == 200


@pytest.mark.parametrize("path", ["/cards", "/api/absent", "/static/shared/style.css"])
def test_every_answer_has_the_content_policy(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_large_body_is_refused(client, in_chunks):
    body = b"x" * (2 * 2**20 + 1)
    response = client.post("/api/rso/read", content=iter([body]) if in_chunks else body)
    assert refusal(response) == (413, "too-large")


@pytest.mark.parametrize(
    ("route", "body", "places"),
    [
        ("rso/event", {"files": [{}]}, {"body.files.0.text", "body.files.0.base64"}),
        ("rso/search", {"rules": 3}, {"body.rules"}),
        ("rso/search", {"numbers": {"size": {}}}, {"body.numbers.size"}),
        ("rakutan/setup", {"players": [1]}, {"body.players", "body.players.0"}),
    ],
)
def test_the_place_of_a_fault_has_only_keys_of_the_request(client, route, body, places):
    problems = client.post(f"/api/{route}", json=body).json()["problems"]
    assert {problem["message"].split("'")[1] for problem in problems} == places


def test_errors_have_one_shape(client):
    assert refusal(client.get("/api/absent")) == (404, "not-found")
    assert refusal(client.get("/api/rso/read")) == (405, "bad-method")
    response = client.post("/api/rso/read?lang=ja", content=b"")
    assert refusal(response) == (422, "unreadable")
    assert not response.json()["message"].isascii()


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/static/%2e%2e/app.py", "/static/a%00"])
def test_nothing_else_is_served(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    ("query", "headers", "lang"),
    [
        ("", {}, "en"),
        ("", {"accept-language": "ja-JP,ja;q=0.9,en;q=0.8"}, "ja"),
        ("", {"accept-language": "fr, en;q=0.2, JA;q=0.7"}, "ja"),
        ("", {"accept-language": "ja", "cookie": "lang=en"}, "en"),
        ("?lang=ja", {"cookie": "lang=en"}, "ja"),
        ("?lang=xx", {"accept-language": ";q=,,"}, "en"),
    ],
)
def test_the_language_of_a_request(client, query, headers, lang):
    assert f'<html lang="{lang}">' in client.get(f"/cards{query}", headers=headers).text


def test_openapi_describes_only_the_api_and_its_one_error(client):
    schema = client.get("/openapi.json").json()
    assert all(path.startswith("/api/") for path in schema["paths"])
    assert "HTTPValidationError" not in schema["components"]["schemas"]


def test_no_script_turns_text_into_markup():
    unsafe = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|srcdoc")
    assert [path.name for path in SCRIPTS if unsafe.search(path.read_text("utf-8"))] == []
