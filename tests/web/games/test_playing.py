"""Whole games through the API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.games.playing import KINDS, dealt, from_game, play_on


@pytest.mark.parametrize("kind", KINDS)
def test_friends_play_the_game_that_the_library_plays(client, kind):
    game = dealt(kind)
    seats = from_game(client, game)
    play_on(seats, game, 30)
    assert seats[0].refusal("/record") == (409, "not-over")
    plain = KINDS[kind].make_converter().unstructure
    for seat, one in [*enumerate(seats), (None, seats[0].onlooker())]:
        state = one.ask(lang="ja")
        assert (state["seat"], state["moves"], state["to_act"]) == (seat, 30, game.to_act)
        assert state["view"] == plain(game.view(seat))
        assert [event["line"] for event in state["events"]] == game.log(seat, "ja")
        legal = game.legal_actions() if seat == game.to_act else ()
        assert [action["label"] for action in state["actions"]] == [
            game.label(action, "ja") for action in legal
        ]
    for seat, one in list(enumerate(seats))[1:]:
        state = one.ask("/concede", {})
        game.concede(seat)
    assert (state["status"], state["outcome"]["winners"]) == ("over", [0])
    assert KINDS[kind].parse_record(seats[0].onlooker().send("/record").text) == game.record()


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_against_agents_comes_to_its_end(client, kind):
    [me] = from_game(client, dealt(kind), "agent")
    me.own_turn()
    assert me.ask("/hints")[0]["text"] in [action["text"] for action in me.ask()["actions"]]
    while not (state := me.own_turn())["outcome"]:
        me.ask("/moves", {"number": state["number"], "action": state["actions"][-1]["text"]})
    record = KINDS[kind].parse_record(me.send("/record").text)
    assert list(KINDS[kind].Game.from_record(record).outcome.winners) == state["outcome"]["winners"]


def test_a_double_click_plays_once(client):
    me, *_ = from_game(client, dealt("rakutan"))
    move = {"number": 0, "action": "draw"}
    with ThreadPoolExecutor(4) as threads:
        statuses = threads.map(lambda _: me.send("/moves", move).status_code, range(4))
    assert sorted(statuses) == [200, 409, 409, 409]
    assert me.ask()["moves"] == 1


def test_a_refused_move_changes_nothing(client):
    me, other = from_game(client, dealt("rso"))
    before = me.ask()
    for sender, action, refusal in [
        (other, "pass", (409, "not-your-move")),
        (me.onlooker(), "pass", (403, "no-seat")),
        (me.with_token("x"), "pass", (404, "no-such-game")),
        (me, "dodge", (422, "illegal-action")),
        (me, "until battle", (422, "bad-value")),
        (me, "concede B", (422, "bad-value")),
    ]:
        assert sender.refusal("/moves", {"number": 0, "action": action}) == refusal
    assert me.refusal("/hints") == (403, "no-hints")
    assert client.get(f"/api/games/{me.id}").status_code == 401
    assert me.ask() == before


def test_only_new_events_are_sent_until_an_undo(client):
    [me] = from_game(client, dealt("rakutan"), "agent")
    first = me.move("draw")
    assert me.ask(since=first["cursor"])["events"] == []
    second = me.ask("/moves", {"number": 1, "action": "draw"}, since=first["cursor"])
    assert second["first_event"] == len(first["events"]) > 0
    me.own_turn()
    undone = me.ask("/undo", {"number": second["number"]}, since=second["cursor"])
    assert (undone["first_event"], undone["events"]) == (0, first["events"])
    assert me.ask(since="1-999")["events"] == me.ask(since="x")["events"] == first["events"]
    # The table is as it was after one move, but neither a stale tab nor a second click counts.
    assert me.refusal("/moves", {"number": 1, "action": "draw"}) == (409, "stale")
    assert me.refusal("/undo", {"number": second["number"]}) == (409, "stale")
    assert me.ask()["view"] == first["view"]


def test_between_people_an_undo_needs_everyone(client):
    a, b, c = from_game(client, dealt("rakutan"))
    start = a.ask()["view"]
    assert a.refusal("/undo", {"number": 0}) == (409, "nothing-to-undo")
    a.move("draw")
    assert a.ask("/undo", {"number": 1})["undo"] == {"seat": 0, "waiting_for": [1, 2]}
    b.ask("/undo/answer", {"number": 1, "agree": True})
    assert c.ask("/undo/answer", {"number": 1, "agree": False})["undo"] is None
    assert c.refusal("/undo/answer", {"number": 1, "agree": True}) == (409, "stale")
    a.ask("/undo", {"number": 1})
    for one in (a, b):
        assert one.ask("/undo/answer", {"number": 1, "agree": True})["moves"] == 1
    assert c.ask("/undo/answer", {"number": 1, "agree": True})["moves"] == 0
    assert a.ask()["view"] == start


def test_a_move_ends_a_request_to_undo_and_a_concession_stands(client):
    a, b, c = from_game(client, dealt("rakutan"))
    a.move("draw")
    a.ask("/undo", {"number": 1})
    assert a.move("draw")["undo"] is None
    assert not c.ask("/concede", {})["can_concede"]
    assert not a.ask()["can_undo"]
    number = b.move("draw")["number"]
    assert b.ask("/undo", {"number": number})["undo"]["waiting_for"] == [0]


def test_a_stream_follows_the_game_and_resumes(http):
    game = dealt("rakutan")
    seats = from_game(http, game)
    with seats[1].updates(lang="ja") as states:
        received = [next(states)]
        for _ in range(3):
            play_on(seats, game, 1)
            received.append(next(states))
    play_on(seats, game, 5)
    with seats[1].updates({"last-event-id": received[-1]["cursor"]}, lang="ja") as states:
        received.append(next(states))
        for seat in (0, 2):
            seats[seat].ask("/concede", {})
            game.concede(seat)
        received += states
    assert [event["line"] for state in received for event in state["events"]] == game.log(1, "ja")
