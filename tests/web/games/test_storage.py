"""Nothing that was acknowledged is lost, and a server does not fill for ever."""

import os
import random
import shutil
import signal
import sqlite3
import threading
from contextlib import ExitStack, closing

import attrs
import httpx2
import pytest

from cardkit import rakutan, rso
from tests.web.driving import running_server
from tests.web.games.playing import KINDS, Client, create, dealt, from_game, play_on, wait_until

FILE = "games.sqlite"
DAY = 24 * 60 * 60
NEW = {"kind": "rakutan", "seats": [{"player": "me"}] * 3}


def run_sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE)) as db, db:
        return db.execute(statement, values).fetchall()


def limit(app, **limits):
    host = app.app.state.games
    host.limits = attrs.evolve(host.limits, **limits)


def test_a_killed_server_has_every_acknowledged_move(tmp_path):
    chance, games, tables, unanswered = random.Random(1), [*map(dealt, KINDS)], [], None
    with httpx2.Client(timeout=60) as http:
        for _ in range(int(os.environ.get("KILLS", "2")) + 1):
            with running_server("--data", str(tmp_path)) as (process, http.base_url):
                tables = tables or [from_game(http, game) for game in games]
                for kind, game, seats in zip(KINDS, games, tables, strict=True):
                    state = seats[0].ask()
                    # The move that was on its way may have been stored as well.
                    if state["moves"] > len(game.record().actions) and unanswered[0] is game:
                        game.apply(unanswered[1])
                    assert state["moves"] == len(game.record().actions)
                    assert state["view"] == KINDS[kind].make_converter().unstructure(game.view(0))
                killer = threading.Timer(chance.uniform(0.1, 0.3), process.kill)
                killer.start()
                try:
                    while open_games := [n for n, game in enumerate(games) if not game.over]:
                        game = games[number := chance.choice(open_games)]
                        unanswered = game, chance.choice(game.legal_actions())
                        tables[number][game.to_act].move(str(unanswered[1]))
                        game.apply(unanswered[1])
                except httpx2.TransportError:
                    pass
                killer.join()
    assert any(game.record().actions for game in games)


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_ends_streams_and_agents_and_no_token_was_logged(tmp_path, capfd):
    with (
        running_server("--data", str(tmp_path)) as (process, address),
        httpx2.Client(base_url=address, timeout=60) as http,
    ):
        [me] = from_game(http, dealt("rso"), "agent", pause=10)
        me.move("pass")
        with me.updates() as states:
            assert next(states)["to_act"] == 1
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        assert process.stdout.read() == ""
    assert capfd.readouterr().err == "Press Ctrl-C to stop.\n"
    assert (tmp_path / FILE).stat().st_mode & 0o077 == 0


def test_an_agent_goes_on_after_a_restart(start_app, tmp_path):
    with start_app() as app:
        [me] = from_game(app, dealt("rso"), "agent", pause=10)
        assert me.move("pass")["to_act"] == 1
    run_sql(tmp_path, "UPDATE games SET header = json_set(header, '$.pause', 0)")
    with start_app() as me.http:
        assert me.own_turn()["moves"] > 1


def test_games_that_do_not_fit_in_memory_go_on(start_app):
    with start_app() as app:
        limit(app, live_games=1)
        games = [*map(dealt, KINDS)]
        tables = [from_game(app, game) for game in games]
        for turn in range(8):
            play_on(tables[turn % 2], games[turn % 2], 3, turn)
        for game, seats in zip(games, tables, strict=True):
            assert [event["line"] for event in seats[1].ask()["events"]] == game.log(1)


def test_a_move_that_cannot_be_stored_is_not_played(start_app, tmp_path):
    with start_app() as app:
        me, *_ = from_game(app, dealt("rakutan"))
        before = me.ask()
        full = "CREATE TRIGGER no_room BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'full'); END"
        run_sql(tmp_path, full)
        assert me.refusal("/moves", {"number": 0, "action": "draw"}) == (503, "no-storage")
        assert me.ask() == before
        run_sql(tmp_path, "DROP TRIGGER no_room")
        assert me.move("draw")["moves"] == 1


def test_two_servers_on_one_folder_do_not_overwrite_each_other(start_app):
    with start_app() as one, start_app() as other:
        me, *_ = from_game(one, dealt("rakutan"))
        twin = Client(other, me.id, me.token)
        action = twin.ask()["actions"][-1]["text"]
        played = me.move("draw")
        assert twin.refusal("/moves", {"number": 0, "action": action}) == (409, "stale")
        assert twin.ask() == played


def test_a_full_server_refuses_new_games_and_removes_only_old_ones(start_app, tmp_path):
    with start_app() as app:
        limit(app, games=4, kept_games=4)
        ages = [(False, 89), (True, 29), (False, 91), (True, 31)]
        games = []
        for is_over, days in ages:
            games.append(me := create(app, "rso", [{"player": "me", "random_deck": True}] * 2))
            if is_over:
                me.ask("/concede", {})
            run_sql(
                tmp_path, "UPDATE games SET changed = changed - ? WHERE id = ?", days * DAY, me.id
            )
        assert all(me.send().is_success for me in games)
        assert [app.post("/api/games", json=NEW).status_code for _ in range(3)] == [201, 201, 429]
        assert [me.send().status_code for me in games] == [200, 200, 404, 404]
        assert games[0].ask("/concede", {})["status"] == "over"
    assert run_sql(tmp_path, "SELECT count(*) FROM starts") == [(4,)]


def test_a_seat_has_four_streams_and_gets_back_those_that_close(http):
    me, *_ = from_game(http, dealt("rakutan"))

    def status():
        headers = {"authorization": f"Bearer {me.token}"}
        with http.stream("GET", f"/api/games/{me.id}/updates", headers=headers) as response:
            return response.status_code

    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(me.updates())
        assert status() == 429
        assert me.move("draw")["moves"] == 1
    wait_until(lambda: status() == 200)


@pytest.mark.parametrize("content", ["later", "no database"])
def test_a_database_that_cannot_be_used_is_left_alone(start_app, tmp_path, content):
    if content == "later":
        run_sql(tmp_path, "PRAGMA user_version = 2")
    else:
        (tmp_path / FILE).write_text(content * 100)
    before = (tmp_path / FILE).read_bytes()
    with start_app() as app:
        assert app.post("/api/games", json=NEW).json()["code"] == "no-storage"
        assert app.get("/cards").status_code == 200
    assert (tmp_path / FILE).read_bytes() == before


def test_a_game_waits_for_its_fan_made_cards_and_names_none(start_app):
    fan = rso.Spell(id="secret-spell", name="Secret", cost=1, av=1, iv=1, hv=1, spell_type="normal")
    pool = rso.standard_pool().extend([fan])
    position = {"a": {"lineup": "Marisa", "hand": [fan.id]}, "b": {"lineup": "Reimu"}}
    with start_app(pool=pool) as app:
        me = create(app, "rso", ["me", "me"], position=position)
    with start_app() as me.http:
        assert me.refusal() == (503, "other-cards")
        assert "secret" not in me.send().text.lower()
    with start_app(pool=pool) as me.http:
        assert me.ask()["status"] == "playing"


def test_the_stored_database_opens(start_app, tmp_path):
    """It has the two stored records, and a game that waits for a friend."""
    shutil.copy("tests/stored/games-1.sqlite", tmp_path / FILE)
    with start_app() as app:
        record = rso.load_record("tests/stored/rso-record-deal-1.toml")
        stored = rso.parse_record(Client(app, "rso", "rso-0").send("/record").text)
        assert stored == rso.Game.from_record(record).record()

        record = rakutan.load_record("tests/stored/rakutan-record-1.toml")
        game = rakutan.Game.from_record(attrs.evolve(record, actions=record.actions[:40]))
        seat = Client(app, "rakutan", f"rakutan-{game.to_act}")
        assert [event["line"] for event in seat.ask()["events"]] == game.log(game.to_act)
        assert seat.move(record.actions[40])["moves"] == 41

        friend = Client(app, "waiting", "waiting-1").join(random_deck=True)
        assert [seat["name"] for seat in friend.ask()["seats"]] == ["あき", ""]
        assert friend.ask()["status"] == "playing"
