"""Starting games, and joining them."""

import pytest

from cardkit import rakutan, rso
from tests.web.games.playing import KINDS, SHRINE, SPARKS, create, dealt, deck_data

ME = {"player": "me", "deck": deck_data(SPARKS)}
AGENT = {"player": "agent", "random_deck": True}
FRIEND = {"player": "friend"}
THREE = [{"player": "me"}, FRIEND, FRIEND]
POSITION = {"a": {"lineup": "Marisa", "sp": 5, "active": ["0206"]}, "b": {"lineup": "Reimu"}}
RECORD = rso.format_record(dealt("rso").record())


def final_record(me, kind):
    for seat in me.ask()["seats"][:-1]:
        me.with_token(seat["token"]).ask("/concede", {})
    return KINDS[kind].parse_record(me.send("/record").text)


def test_a_friend_joins_with_a_deck_that_meets_the_rules(client):
    rules = 'name = "Club"\nbanned = ["Duplex Barrier"]'
    me = create(client, "rso", [ME, FRIEND], rules=rules, options="japanese", first=1)
    invited = me.invited(1)
    state = invited.ask()
    assert (state["status"], state["invited"], state["rules"]) == ("waiting", True, "Club")
    assert me.refusal("/moves", {"number": 0, "action": "pass"}) == (409, "not-begun")
    assert invited.refusal("/join", {}) == (422, "bad-value")
    assert invited.refusal("/join", {"deck": deck_data(SHRINE)}) == (422, "illegal-deck")
    friend = invited.join(name="Aki", deck=deck_data(SPARKS))
    assert [seat["name"] for seat in friend.ask()["seats"]] == ["", "Aki"]
    start = final_record(me, "rso").start
    assert (start.b.cards, start.first, start.options) == (SPARKS.cards, 1, rso.JAPANESE)


def test_an_invitation_never_shows_the_seat_and_ends_when_its_token_is_used(client):
    me = create(client, "rso", [ME, FRIEND])
    invited = me.invited(1)
    lost = invited.join(random_deck=True)
    state = invited.ask()
    assert (state["status"], state["view"], state["events"]) == ("playing", None, [])
    assert invited.refusal("/concede", {}) == (403, "no-seat")
    friend = invited.join()
    assert lost.refusal() == (404, "no-such-game")
    assert [seat["token"] for seat in friend.ask()["seats"]] == [None, None]
    assert invited.refusal("/join", {}) == (404, "no-such-game")
    assert friend.token not in me.send().text
    assert friend.refusal("/join", {}) == (403, "not-invited")


def test_departments_are_chosen_or_drawn_from_those_left(client):
    seats = [{"player": "me", "department": "機械科"}, {"player": "me"}, FRIEND]
    me = create(client, "rakutan", seats, options={"pass_mark": 61})
    invited = me.invited(2)
    assert set(invited.ask()["departments"]) == {
        *("Electrical", "Architecture", "Information", "Chemistry")
    }
    assert invited.refusal("/join", {"department": "Mechanical"}) == (422, "bad-value")
    invited.join(department="Chemistry")
    start = final_record(me, "rakutan").start
    assert (start.departments[::2], start.options.pass_mark) == (("Mechanical", "Chemistry"), 61)


def test_a_game_starts_from_a_position(client):
    me = create(client, "rso", ["me", "me"], position=POSITION)
    assert [action["text"] for action in me.ask()["actions"]] == ["attack 0206", "pass"]
    game = dealt("rakutan")
    position = rakutan.make_converter().unstructure(game.position())
    me = create(client, "rakutan", ["me"] * 3, position=position)
    assert me.ask()["view"]["hand"] == [card.name for card in game.view(0).hand]


def test_a_game_goes_on_from_a_move_of_a_record(client):
    game = dealt("rakutan")
    for line in ["draw", "draw", "concede 1", "concede 2"]:
        game.play(line)
    record = rakutan.format_record(game.record())
    state = create(client, "rakutan", ["me"] * 3, record=record, moves=1).ask()
    assert (state["status"], state["moves"], state["stated"]) == ("playing", 1, True)


@pytest.mark.parametrize(
    ("kind", "seats", "rest", "cause"),
    [
        ("rso", [AGENT, AGENT], {}, "at least one seat"),
        ("rso", [ME, {"player": "agent"}], {}, "seat B needs a deck"),
        ("rso", [ME, AGENT | {"agent": "best"}], {}, "heuristic"),
        ("rso", [ME, AGENT, AGENT], {}, "two seats"),
        ("rso", [ME, FRIEND], {"first": 2}, "two seats"),
        ("rso", [ME, FRIEND], {"options": {"quick": True}}, "quick"),
        ("rso", [ME, FRIEND], {"rules": {"deck_size": 50}}, "deck A is illegal"),
        ("rso", [ME, FRIEND], {"rules": "strict"}, "casual"),
        ("rso", [ME, FRIEND], {"record": RECORD}, "deck does not apply"),
        ("rso", THREE, {"record": RECORD}, "has 2 seats"),
        ("rso", THREE[:2], {"record": RECORD, "moves": 1}, "has 0 moves"),
        ("rso", THREE[:2], {"position": {"a": 1}}, "$.a"),
        ("rakutan", THREE[:2], {}, "3 to 5"),
        ("rakutan", THREE, {"first": 3}, "no seat 3"),
        ("rakutan", THREE, {"record": RECORD}, "rakutan"),
        ("rakutan", THREE, {"options": "japanese"}, "japanese"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(client, kind, seats, rest, cause):
    response = client.post("/api/games", json={"kind": kind, "seats": seats} | rest)
    assert response.status_code == 422
    assert cause in response.json()["message"]
