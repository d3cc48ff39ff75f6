"""The API of replays and of the judge."""

from pathlib import Path

import pytest

from cardkit import RandomAgent, Record, play_out, rso
from tests.web.games.playing import KINDS, create, dealt

DISPUTE = Path("docs/examples/rso/dispute.toml")
QUESTION = Path("docs/examples/rakutan/question.toml")
POSITION = {
    "a": {"lineup": "Marisa", "sp": 5, "active": ["Master Spark"], "hand": ["0212"]},
    "b": {"lineup": "Reimu", "hp": 12, "active": ["Duplex Barrier"], "hand": ["0111"]},
}


def finished(kind):
    game = dealt(kind)
    play_out(game, [RandomAgent(1)] * 3)
    return game


def text_of(kind):
    return KINDS[kind].format_record(finished(kind).record())


def replay(client, content, **query):
    return client.post("/api/replay", content=content, params=query).json()


def judge(client, *actions, position=POSITION, lang="en", **rest):
    ask = {"position": position, "actions": actions, **rest}
    return client.post("/api/rso/judge", json=ask, params={"lang": lang}).json()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seat", [None, 0, 1])
def test_each_step_is_the_game_as_that_seat_saw_it(client, kind, seat):
    whole, game, view = finished(kind), dealt(kind), {}
    answer = replay(client, text_of(kind), lang="ja", **({} if seat is None else {"seat": seat}))
    plain = KINDS[kind].make_converter().unstructure
    for line, step in zip([None, *whole.record().actions], answer["steps"], strict=True):
        if line:
            game.play(line)
        view |= step["changes"]
        assert view == plain(game.view(seat))
    lines = [event["line"] for step in answer["steps"] for event in step["events"]]
    assert lines == list(whole.log(seat, "ja"))
    assert (answer["outcome"]["winners"], answer["stop"]) == (list(whole.outcome.winners), None)


@pytest.mark.parametrize("kind", KINDS)
def test_every_form_of_a_file_gives_the_same_replay(client, kind):
    text = text_of(kind)
    as_json = KINDS[kind].make_converter().dumps(finished(kind).record())
    forms = [as_json, f"\ufeff\n{as_json}", text.replace("\n", "\r\n"), text.encode("utf-16")]
    expected = replay(client, text)
    assert expected["kind"] == kind
    assert all(replay(client, form) == expected for form in forms)


@pytest.mark.parametrize(
    ("path", "index", "line", "rule"),
    [(DISPUTE, 3, 7, "requirement"), (QUESTION, 11, 16, "already-passed")],
)
def test_a_record_stops_at_an_illegal_action(client, path, index, line, rule):
    answer = replay(client, path.read_bytes())
    stop = answer["stop"]
    assert (stop["index"], stop["line"], stop["rule"]) == (index, line, rule)
    assert len(answer["steps"]) == index + 1
    assert stop["action"] in answer["record"]


def test_a_game_goes_on_from_the_last_legal_step(client):
    answer = replay(client, DISPUTE.read_bytes(), seat=0)
    view = {key: value for step in answer["steps"] for key, value in step["changes"].items()}
    me = create(client, "rso", ["me", "me"], record=answer["record"], moves=3)
    assert me.ask()["view"] == view


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        (b"", "bad-value", "no record"),
        (b'game = "chess"', "bad-value", "no record"),
        (b"3 Master Spark", "unreadable", "not valid TOML"),
        (b'{"game": "rso"', "unreadable", "not valid JSON"),
        (b'{"game": "rso"}', "unreadable", "start"),
        (b'{"a":' * 30_000, "unreadable", "nested"),
        (b"#" * 200_001, "too-large", "200,000 bytes"),
        (
            DISPUTE.read_bytes().replace(b"actions = [", b"actions = [" + b'"pass",' * 5000),
            "too-large",
            "5,000 moves",
        ),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_replayed_says_why(client, content, code, words):
    answer = replay(client, content)
    assert answer["code"] == code
    assert words in answer["message"]


def test_a_short_record_of_a_vast_game_is_refused(client, monkeypatch):
    monkeypatch.setattr("cardkit.web.features.replays.steps.STEPS_LIMIT", 10_000)
    assert replay(client, text_of("rso"))["code"] == "too-large"


@pytest.mark.parametrize("kind", KINDS)
def test_a_seat_that_the_game_lacks_is_refused(client, kind):
    assert replay(client, text_of(kind), seat=3)["code"] == "bad-value"


def test_the_judge_plays_both_sides_and_shows_both_hands(client):
    start = judge(client)["table"]
    assert [player["hand"] for player in start["view"]["players"]] == [["0212"], ["0111"]]
    assert [action["text"] for action in start["actions"]] == ["attack 0206", "pass"]
    assert ("use 0212", "timing") in [(each["text"], each["rule"]) for each in start["refusals"]]
    lines = ["attack 0206", "B: intercept 0101", "A: use 0212, 0206", "until end"]
    end = judge(client, *lines)["table"]
    assert [player["hp"] for player in end["view"]["players"]] == [19, 6]
    assert rso.parse_record(end["record"]).actions == tuple(lines)


def test_the_judge_stops_at_a_refused_action_and_keeps_it_in_the_record(client):
    table = judge(client, "attack 0206", "A: place 0202", "pass", lang="ja")["table"]
    assert (table["stop"]["index"], table["stop"]["rule"]) == (1, "not-there")
    assert not table["stop"]["reason"].isascii()
    assert replay(client, table["record"], lang="ja")["stop"]["reason"] == table["stop"]["reason"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("hp", 99),
        ("sp", -1),
        ("lineup", ""),
        ("active", ["0212"]),
        ("leader", ["0101"]),
        ("hand", ["<b>"]),
        ("filler", 0),
    ],
)
def test_a_fault_of_a_position_names_its_field(client, field, value):
    answer = judge(client, position=POSITION | {"b": POSITION["b"] | {field: value}})
    assert (answer["fault"]["field"], answer["table"]) == (f"b.{field}", None)


def test_the_judge_takes_an_edition_of_the_rules(client):
    record = rso.parse_record(judge(client, options="japanese")["table"]["record"])
    sides = {seat: rso.Side(**side) for seat, side in POSITION.items()}
    assert record == Record(rso.Position(**sides, options=rso.JAPANESE))


def test_a_search_finds_one_type_of_support(client):
    ids = client.post("/api/rso/search", json={"support_types": ["scene"]}).json()
    assert {rso.standard_pool()[id].support_type for id in ids} == {rso.SupportType.SCENE}
