"""Starting games through the API, and playing them."""

import json
import random
import time
from contextlib import contextmanager

from cardkit import rakutan, rso
from cardkit.web.models import DeckData

SPARKS = rso.load_deck("docs/examples/sparks.txt")
SHRINE = rso.load_deck("docs/examples/shrine.txt")
PATIENCE = 60
KINDS = {"rso": rso, "rakutan": rakutan}


def deck_data(deck):
    return DeckData.of(deck).model_dump()


def dealt(kind, seed=1):
    """A game of the library, in which seat 0 starts."""
    if kind == "rso":
        return rso.Game(SPARKS, SHRINE, seed=seed, first=0)
    return rakutan.Game(3, seed)


class Client:
    """Whoever holds one token."""

    def __init__(self, http, id, token):
        self.http, self.id, self.token = http, id, token

    @property
    def link(self):
        return f"/games/{self.id}#{self.token}"

    def send(self, path="", body=None, **query):
        return self.http.request(
            "GET" if body is None else "POST",
            f"/api/games/{self.id}{path}",
            json=body,
            params=query,
            headers={"authorization": f"Bearer {self.token}"},
        )

    def ask(self, path="", body=None, **query):
        response = self.send(path, body, **query)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, path="", body=None):
        response = self.send(path, body)
        return response.status_code, response.json().get("code")

    @contextmanager
    def updates(self, headers=(), **query):
        """The states of a stream. It needs a real server."""
        headers = {"authorization": f"Bearer {self.token}", **dict(headers)}
        path = f"/api/games/{self.id}/updates"
        with self.http.stream("GET", path, params=query, headers=headers) as response:
            assert response.status_code == 200
            lines = response.iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))

    def move(self, action):
        return self.ask("/moves", {"number": self.ask()["number"], "action": action})

    def with_token(self, token):
        return Client(self.http, self.id, token)

    def onlooker(self):
        return self.with_token(self.ask()["onlooker_token"])

    def invited(self, seat):
        return self.with_token(self.ask()["seats"][seat]["token"])

    def join(self, **joining):
        return Client(self.http, **self.ask("/join", joining))

    def own_turn(self):
        """The state, once this seat must act or the game is over."""
        wait_until(lambda: (state := self.ask())["actions"] or state["outcome"])
        return self.ask()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def create(http, kind, seats, **rest):
    """The first seat of a new game, whose agents do not pause. A seat may be just its `player`."""
    seats = [{"player": seat} if isinstance(seat, str) else seat for seat in seats]
    response = http.post("/api/games", json={"kind": kind, "seats": seats, "pause": 0} | rest)
    assert response.status_code == 201, response.text
    return Client(http, **response.json())


def from_game(http, game, others="friend", **rest):
    """A client for each person of a game that goes on from one of the library."""
    kind = "rso" if isinstance(game, rso.Game) else "rakutan"
    count = len(game.view(None).players)
    record = KINDS[kind].format_record(game.record())
    me = create(http, kind, ["me"] + [others] * (count - 1), record=record, **rest)
    if others == "agent":
        return [me]
    clients = [me] + [me.invited(seat).join() for seat in range(1, count)]
    for client in clients:
        client.ask()
    return clients


def play_on(clients, game, moves, seed=0):
    """Make the same random moves on the server and in a game of the library."""
    chance = random.Random(seed)
    for _ in range(moves):
        if not game.over:
            action = chance.choice(game.legal_actions())
            clients[game.to_act].move(str(action))
            game.apply(action)
