"""The web app on loopback, beside an empty FastAPI route. These times are by the clock."""

import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from cardkit import rso
from cardkit.web.models import DeckData
from tests.benchmarks.harness import Row, best
from tests.browser import FLAGS, chromium
from tests.samples import random_deck
from tests.web.driving import Screen, new_page, running_server

CLIENTS = 50
SECONDS = 10
PATIENCE = 60
MOST_BYTES = 300_000
DECKS = [random_deck(seed) for seed in range(400)]
SEARCHES = ["", "spell cost<=2", "draw", "sign", "hv5+", "heal", "event", "doll", "support"]

_EMPTY_APP = """
import fastapi, cardkit.web
app = fastapi.FastAPI()

@app.post("/")
async def empty():
    pass

cardkit.web.serve(app, "127.0.0.1", 0, lambda address: print(address, flush=True))
"""
_EMPTY = ("/", b"")


@contextmanager
def empty_server():
    command = [sys.executable, "-c", _EMPTY_APP]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@asynccontextmanager
async def connection(address):
    """A function that posts, and gives the seconds. httpx would take longer than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)

    async def post(path, body, accept="*/*"):
        start = time.perf_counter()
        head = (
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"Accept: {accept}\r\nAccept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
        assert status.split()[1] == "200", f"{path}: {status}"
        headers = dict(line.split(": ", 1) for line in lines)
        await reader.readexactly(int(headers.get("content-length", 0)))
        return time.perf_counter() - start

    try:
        yield post
    finally:
        writer.close()


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


async def in_turn(address, requests):
    """The seconds of each request, on one connection."""
    async with connection(address) as post:
        return [await post(*request) for request in requests]


def at_full_rate(address, requests, connections=4):
    """A measurement: the seconds for one request, on a server that is never idle."""

    async def measure():
        start = time.perf_counter()
        shares = [requests[n::connections] for n in range(connections)]
        await asyncio.gather(*(in_turn(address, share) for share in shares))
        return (time.perf_counter() - start) / len(requests)

    return lambda: run(measure())


def search(deck, rng):
    text = rng.choice([rng.choice(SEARCHES), rng.choice(list(deck.cards)).name[:6]])
    body = {"text": text, "lineup": [card.id for card in deck.characters]}
    return "/api/rso/search", json.dumps(body).encode()


def edit(deck, rng):
    data = DeckData.of(deck).model_dump()
    del data["cards"][rng.choice(list(data["cards"]))]
    return "/api/rso/review", json.dumps({"deck": data}).encode()


async def building_during_a_simulation(address):
    """The seconds of each search and edit, when every client makes one a second."""

    async def build(seed):
        rng, start, times = random.Random(seed), time.perf_counter(), []
        async with connection(address) as post:
            for second in range(SECONDS):
                request = rng.choice([search, edit])(DECKS[seed], rng)
                await asyncio.sleep(start + second + rng.random() - time.perf_counter())
                times.append(await post(*request))
        return times

    deck, *others = [DeckData.of(deck).model_dump() for deck in DECKS[:9]]
    job = json.dumps({"deck": deck, "opponents": others, "games": 5000}).encode()
    async with connection(address) as post:
        # The answer begins with the first progress, and the simulation stops when we leave.
        await post("/api/rso/simulate", job, "text/event-stream")
        return [t for times in await asyncio.gather(*map(build, range(CLIENTS))) for t in times]


def first_load(address, lang):
    """The seconds and the bytes until the builder has drawn its cards, with an empty cache."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        page, requests = new_page(browser, address, Screen("desktop", lang), []), []
        page.on("requestfinished", lambda request: requests.append(request))
        start = time.perf_counter()
        page.goto("/")
        page.wait_for_selector("#results > *", state="attached")
        seconds = time.perf_counter() - start
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
        return seconds, sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes)


def rows():
    peer, rng = "an empty FastAPI route", random.Random(0)
    with (
        tempfile.TemporaryDirectory() as data,
        running_server("--data", data) as (_, address),
        empty_server() as empty,
    ):
        for form, name in (("text", "list"), ("code", "deck code")):
            requests = [("/api/rso/validate", rso.deck_bytes(deck, form)) for deck in DECKS]
            rivals = at_full_rate(address, requests), at_full_rate(empty, [_EMPTY] * len(DECKS))
            ours, theirs = best(*rivals, rounds=4)
            yield Row(f"Validate a {name}, through HTTP", ours, peer, theirs, 0.5)

        for job, name in ((search, "A search"), (edit, "An edit")):
            times = run(in_turn(address, [job(deck, rng) for deck in DECKS]))
            alone = statistics.median(run(in_turn(empty, [_EMPTY] * len(DECKS))))
            yield Row(f"{name} alone, the median", statistics.median(times), peer, alone)
        slow = statistics.quantiles(run(building_during_a_simulation(address)), n=20)[-1]
        job = f"95% of searches and edits, with {CLIENTS} clients and a simulation"
        yield Row(job, slow, peer, alone, 1 / 20)

        for lang in ("en", "ja"):
            seconds, size = first_load(address, lang)
            job = f"The builder's first load in {lang}, {size / 1000:.0f} kB"
            yield Row(job, seconds, within_limit=size < MOST_BYTES)
