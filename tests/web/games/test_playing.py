"""Whole games through the API."""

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
