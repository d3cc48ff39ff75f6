"""The processes that do slow work, so that it never holds up other requests."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import anyio

from cardkit import CardkitError
from cardkit.messages import msg
from cardkit.web.errors import RequestError

T = TypeVar("T")
Listener = Callable[[tuple[Any, ...]], Awaitable[object]]

# Forking is not safe in a process that has threads.
_PROCESSES = multiprocessing.get_context("spawn")


class Workers:
    """At most `size` calls run at once and `queue` more wait. A process starts when first needed.

    Functions, results and errors travel by pickle: pass a `partial` of a module's function.
    """

    def __init__(self, size: int, queue: int) -> None:
        self._free = anyio.Semaphore(size)
        self._most_calls = size + queue
        self._calls = 0
        self._idle: list[_Worker] = []
        # Waiting for a worker takes a thread, which must not be one that routes need.
        self._threads = anyio.CapacityLimiter(size)

    async def run(self, work: Callable[..., T], listener: Listener | None = None) -> T:
        """Call `work()` in a process. Cancelling this kills the process.

        With a listener, the call is `work(report)`, and it gets the arguments of each `report`.
        If it answers true, that `report` raises `KeyboardInterrupt`, as Ctrl-C would.
        """
        if self._calls >= self._most_calls:
            raise RequestError(429, "busy", msg("the server is busy; try again in a minute"))
        self._calls += 1
        try:
            async with self._free:
                is_error, outcome = await self._run_in_worker(work, listener)
        finally:
            self._calls -= 1
        if is_error:
            raise outcome
        result: T = outcome
        return result

    async def _run_in_worker(
        self, work: Callable[..., object], listener: Listener | None
    ) -> tuple[bool, Any]:
        self._idle = [worker for worker in self._idle if worker.is_alive()]
        worker = self._idle.pop() if self._idle else _Worker()
        try:
            await self._wait_for(worker.connection.send, (work, listener is not None))
            while True:
                kind, value = await self._wait_for(worker.connection.recv)
                if kind != "report":
                    self._idle.append(worker)
                    return kind == "error", value
                if listener:
                    worker.connection.send(bool(await listener(value)))
        except BaseException:
            worker.kill()
            raise

    async def _wait_for(self, call: Callable[..., T], *args: object) -> T:
        return await anyio.to_thread.run_sync(
            call, *args, abandon_on_cancel=True, limiter=self._threads
        )

    def close(self) -> None:
        """Kill the idle processes. A busy one is killed when its call is cancelled."""
        while self._idle:
            self._idle.pop().kill()


class _Worker:
    def __init__(self) -> None:
        self.connection, theirs = _PROCESSES.Pipe()
        self._process = _PROCESSES.Process(target=_work, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _work(connection: Any) -> None:  # A pipe's class differs between systems.
    """Answer calls until the server is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process of a terminal.
    threading.Thread(target=_exit_with_server, daemon=True).start()

    def report(*values: object) -> None:
        connection.send(("report", values))
        if connection.recv():
            raise KeyboardInterrupt

    try:
        while True:
            work, reports = connection.recv()
            try:
                answer = "result", work(report) if reports else work()
            except CardkitError as error:
                answer = "error", error
            except Exception:
                answer = "error", RuntimeError(traceback.format_exc())
            connection.send(answer)
    except (EOFError, ConnectionError):
        return


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(1)
