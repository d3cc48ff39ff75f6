"""A client receives the same from games that differ only in cards hidden from it."""

import random
from contextlib import ExitStack

import attrs
import pytest

from cardkit import rakutan, rso
from tests.web.games.playing import KINDS, dealt, from_game

MOVES = 24
# The opponent can use the events in every window, and cannot use the spells in any.
RSO_HANDS = (["Sturm und Drang", "Kedama", "0005"], ["Final Spark"] * 3)


def rso_games():
    mine = rso.Side(lineup="Reimu", sp=5, active=["Duplex Barrier"])
    theirs = rso.Side(lineup="Marisa", sp=9, active=["Master Spark"])
    sides = [attrs.evolve(theirs, hand=hand, deck=hand * 4) for hand in RSO_HANDS]
    return [
        rso.Game.from_position(rso.Position(a=mine, b=side, seed=seed))
        for seed, side in enumerate(sides)
    ]


def rakutan_games():
    one, other = dealt("rakutan").position(), dealt("rakutan").position()
    other.players[1].hand, other.players[2].hand = one.players[2].hand, one.players[1].hand
    other.effort_deck[30:40] = reversed(other.effort_deck[30:40])
    return [rakutan.Game.from_position(position, n) for n, position in enumerate([one, other])]


def quiet_actions(games):
    """The actions that are legal in both games, and that show no card which differs."""
    legal = [{str(action) for action in game.legal_actions()} for game in games]
    showing = ("draw", "play") if games[0].to_act else ("draw",)
    return sorted(text for text in legal[0] & legal[1] if not text.startswith(showing))


def without_names(text, client):
    """What a client received, but for the random id and tokens."""
    for name in (client.id, client.token, client.ask()["onlooker_token"]):
        text = text.replace(name, "")
    return text


def everything(client, stream):
    """The next update, and the answer to each kind of request that changes nothing."""
    number = client.ask()["number"]
    answers = [client.send(path) for path in ("", "/record", "/hints")]
    for action in ("use Kedama", "choose their Final Spark in hand", "retake English"):
        answers.append(client.send("/moves", {"number": number, "action": action}))
    texts = [str(next(stream)), *(f"{answer.status_code} {answer.text}" for answer in answers)]
    return without_names("\n".join(texts), client)


@pytest.mark.parametrize("kind", KINDS)
def test_a_seat_and_an_onlooker_learn_nothing_of_hidden_cards(http, kind):
    games = {"rso": rso_games, "rakutan": rakutan_games}[kind]()
    tables = [from_game(http, game) for game in games]
    clients = [one for seats in tables for one in (seats[0], seats[0].onlooker())]
    chance, options_differed = random.Random(1), False
    with ExitStack() as stack:
        streams = [stack.enter_context(one.updates()) for one in clients]
        for _ in range(MOVES):
            received = list(map(everything, clients, streams))
            assert received[:2] == received[2:]
            options_differed |= games[0].legal_actions() != games[1].legal_actions()
            if not (actions := quiet_actions(games)):
                break
            action = chance.choice(actions)
            for game, seats in zip(games, tables, strict=True):
                seats[game.to_act].move(action)
                game.play(action)
    assert options_differed
    assert len(games[0].record().actions) > 5


def test_how_far_an_undo_goes_does_not_tell_whether_a_window_was_empty(client):
    for game in rso_games():
        game.play("A: attack Duplex Barrier")
        game.play("B: intercept Master Spark")
        place = len(game.record().actions) - 1
        game.play("until preparation")
        a, b = from_game(client, game)
        b.ask("/undo", {"number": 0})
        moves = a.ask("/undo/answer", {"number": 0, "agree": True})["moves"]
        assert moves == place < len(game.record().actions) - 2
