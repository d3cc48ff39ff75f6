"""Many games at once on one server, by the clock. Each seat of each game follows its updates."""

import asyncio
import json
import random
import statistics
import tempfile
import time
from urllib.parse import urlsplit

import httpx2

from tests.benchmarks.harness import Row
from tests.web.driving import running_server
from tests.web.games.playing import KINDS, dealt, from_game

GAMES = 200
INTERVAL = 2
ROUNDS = 10
MOVES_BEFORE = 30
TIME_LIMIT = 120


def script(number):
    """A game of either kind in mid-play, and the seats and texts of its next moves."""
    game, chance = dealt([*KINDS][number % 2], number), random.Random(number)
    for _ in range(MOVES_BEFORE):
        game.apply(chance.choice(game.legal_actions()))
    later, moves = game.copy(), []
    while len(moves) < ROUNDS:
        moves.append((later.to_act, str(chance.choice(later.legal_actions()))))
        later.play(moves[-1][1])
    return game, moves


def request(method, client, path, body=b""):
    """A request's bytes. An HTTP library would take more of the two cores than the server."""
    head = (
        f"{method} /api/games/{client.id}{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {client.token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


async def follow(port, client, opened):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(request("GET", client, "/updates"))
        assert b" 200 " in await reader.readuntil(b"data:")
        opened.release()
        while await reader.read(2**16):
            pass
        raise AssertionError("a stream ended")
    finally:
        writer.close()


async def play(port, seats, moves, cursor, delay, interval):
    """The seconds from sending each move to the end of its answer."""
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times = []
    for number, (seat, action) in enumerate(moves):
        body = json.dumps({"number": number, "action": action}).encode()
        start = time.perf_counter()
        writer.write(request("POST", seats[seat], f"/moves?since={cursor}", body))
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        times.append(time.perf_counter() - start)
        assert head.startswith(b"HTTP/1.1 200"), answer
        cursor = json.loads(answer)["cursor"]
        await asyncio.sleep(interval - times[-1])
    writer.close()
    return times


async def measure(port, tables, interval):
    """Play at once if there is an interval, and else one move after another."""
    opened, chance = asyncio.Semaphore(0), random.Random(0)
    async with asyncio.timeout(TIME_LIMIT), asyncio.TaskGroup() as group:
        clients = [client for seats, *_ in tables for client in seats]
        streams = [group.create_task(follow(port, client, opened)) for client in clients]
        for _ in streams:
            await opened.acquire()
        games = [play(port, *table, chance.uniform(0, interval), interval) for table in tables]
        times = await asyncio.gather(*games) if interval else [await game for game in games]
        for stream in streams:
            stream.cancel()
    return [seconds for game in times for seconds in game]


def rows():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server("--data", folder) as (_, address),
        httpx2.Client(base_url=address, timeout=TIME_LIMIT) as http,
    ):
        tables = []
        for game, moves in map(script, range(GAMES + 20)):
            seats = from_game(http, game)
            tables.append((seats, moves, seats[0].ask()["cursor"]))
        port = urlsplit(address).port
        alone = statistics.median(asyncio.run(measure(port, tables[GAMES:], 0)))
        times = asyncio.run(measure(port, tables[:GAMES], INTERVAL))
    job = f"A move among {GAMES} games, each with a move every {INTERVAL} s"
    yield Row(f"{job}: the median", statistics.median(times))
    slowest = statistics.quantiles(times, n=20)[-1]
    yield Row("The same: the 95th percentile", slowest, "one move alone", alone, 0.1)
