"""The pool for slow work. It runs on the loop of `client`, since Playwright has this thread's."""

import asyncio
import multiprocessing
import os
import time
from contextlib import closing
from functools import partial

import pytest

from cardkit import CardkitError, rso
from cardkit.web.errors import RequestError
from cardkit.web.workers import Workers


def report_and_sleep(report):
    report(os.getpid())
    time.sleep(600)


def test_one_process_gives_results_and_errors(client):
    async def main():
        with closing(Workers(1, 0)) as workers:
            first = await workers.run(os.getpid)
            with pytest.raises(rso.DecklistError, match="Nonsuch"):
                await workers.run(partial(rso.parse_deck, "Marisa 4\n3 Nonsuch"))
            with pytest.raises(RuntimeError, match="ZeroDivisionError"):
                await workers.run(partial(divmod, 1, 0))
            assert await workers.run(os.getpid) == first != os.getpid()
        return first

    assert client.portal.call(main) not in [
        child.pid for child in multiprocessing.active_children()
    ]


def test_a_full_queue_refuses_and_cancelling_kills_the_process(client):
    async def main():
        with closing(Workers(1, 1)) as workers:
            reports = asyncio.Queue()
            running = asyncio.create_task(workers.run(report_and_sleep, reports.put))
            (pid,) = await reports.get()
            waiting = asyncio.create_task(workers.run(partial(divmod, 7, 2)))
            await asyncio.sleep(0)
            with pytest.raises(RequestError, match="busy") as refusal:
                await workers.run(os.getpid)
            assert isinstance(refusal.value, CardkitError)
            assert refusal.value.status == 429
            running.cancel()
            assert await waiting == (3, 1)
            assert pid not in [child.pid for child in multiprocessing.active_children()]

    client.portal.call(main)


def test_an_idle_process_that_was_killed_is_replaced(client):
    async def main():
        with closing(Workers(1, 0)) as workers:
            pid = await workers.run(os.getpid)
            (process,) = [child for child in multiprocessing.active_children() if child.pid == pid]
            process.kill()
            process.join()
            assert await workers.run(os.getpid) != pid

    client.portal.call(main)
