"""The routes for a game with real cards. The expected values are worked out from the rules."""

import pytest

from cardkit import rakutan

THREE = ["Mechanical", "Electrical", "Architecture"]
OWN = """Type,Name,Copies,Departments,Credits,Attendance,Assignments,Exams,Points
department,Civil,1
general course,Art,1,,7,0,0,1
effort,Luck,9,,,0,0,1,61
"""


def post(client, route, lang="en", **body):
    return client.post(f"/api/rakutan/{route}?lang={lang}", json=body)


def test_a_card_names_the_values_that_are_ours(client):
    found = post(client, "cards", "ja").json()
    cards = {card["id"]: card for card in found["cards"]}
    calculus = cards["Calculus"]
    assert (calculus["name"], calculus["whose"]) == ("微分・積分", "電気科、建築科")
    assert sorted(calculus["ours"]) == ["cost", "credits"]
    assert "name" in cards["Chemistry"]["ours"]
    assert cards["Mechanical"]["ours"] == []
    assert sum(card["copies"] for card in cards.values()) == 5 + 28 + 60 + 10 + 9
    assert (found["players"], found["options"]["pass_mark"]) == ([3, 4, 5], 60)
    assert found["note"]


@pytest.mark.parametrize(("absent", "sizes"), [(False, [13, 7, 8]), (True, [13, 11, 4])])
def test_the_sheet_sorts_all_28_courses(client, absent, sizes):
    options = {"absent_specialists": absent}
    sheet = post(client, "setup", players=THREE, specialists=["工作実習"], options=options).json()
    assert [sheet[pile]["size"] for pile in ("first_term", "second_term", "unused")] == sizes
    role = "specialist course of Mechanical"
    assert {"course": "Machine Shop", "copies": 1, "role": role} in sheet["first_term"]["rows"]
    assert sheet["steps"][0] == "Shuffle the 79 effort and event cards and deal 4 each."


def test_a_seed_deals_the_same_departments_again(client):
    first, second = (post(client, "setup", players=4, seed=7).json() for _ in range(2))
    assert first == second
    assert len(set(first["departments"])) == 4


@pytest.mark.parametrize(("pass_mark", "short"), [(60, 0), (61, 1)])
def test_an_attempt_is_held_to_the_pass_mark(client, pass_mark, short):
    played = ["Front Row", "Back Row", "こつこつ復習"]
    options = {"pass_mark": pass_mark}
    found = post(client, "attempt", course="English", played=played, options=options).json()
    assert (found["passed"], found["points"], found["missing_points"]) == (not short, 60, short)


def test_scores_count_chips_and_retakes(client):
    aki = {
        "name": "Aki",
        "department": "Mechanical",
        "passed": ["Machine Shop", "Thermodynamics", "Retake"],
        "retaken": ["Law"],
        "helped": ["Linear Algebra"],
    }
    first, second = post(client, "score", "ja", players=[aki, {"department": "電気科"}]).json()[
        "scores"
    ]
    items = ("credits", "retake_credits", "specialist_bonus", "from_chips", "total", "won")
    assert [first[item] for item in items] == [5 + 3 + 2, 2, 10, 5, 20, True]
    assert (second["name"], second["total"], second["rank"]) == ("電気科", 0, 2)


@pytest.mark.parametrize("format", ["xlsx", "csv", "toml"])
def test_an_exported_set_is_read_back(client, format):
    file = post(client, "export", "ja", format=format).content
    text = client.post("/api/rakutan/read", content=file).json()["cards"]
    assert list(rakutan.parse_set(text)) == list(rakutan.standard_set())


def test_every_route_takes_ones_own_set(client):
    cards = client.post("/api/rakutan/read", content=OWN.encode("cp932")).json()["cards"]
    attempt = post(client, "attempt", cards=cards, course="Art", played=["Luck"]).json()
    assert (attempt["passed"], attempt["note"]) == (True, "")
    players = [{"department": "Civil", "passed": ["Art"]}]
    assert post(client, "score", cards=cards, players=players).json()["scores"][0]["total"] == 7
    assert post(client, "export", cards=cards, format="html").text.count(">Luck<") == 9
    assert not post(client, "cards", cards=cards).json()["report"]["legal"]


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("setup", {"players": THREE[:2]}, "3 to 5 players"),
        ("attempt", {"course": "Englsh", "played": []}, "did you mean 'English'"),
        ("cards", {"options": {"pass_mark": 0}}, "pass_mark"),
        ("cards", {"cards": "Type,Name,Credits\ngeneral course,Art,two"}, "line 2"),
        ("score", {"players": [{"department": "機械科", "retaken": ["Law"]}]}, "Mechanical: a ret"),
    ],
)
def test_a_refusal_names_its_cause(client, route, body, words):
    response = post(client, route, **body)
    assert response.status_code == 422
    assert words in response.json()["message"]
