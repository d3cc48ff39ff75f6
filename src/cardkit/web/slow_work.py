"""Answering a request with slow work, which stops when its client leaves."""

import asyncio
import os
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from typing import Annotated, Any, TypeVar

import anyio
from fastapi import Depends, FastAPI, Request, Response
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from cardkit import CardkitError
from cardkit.messages import msg
from cardkit.web import errors
from cardkit.web.context import language_of
from cardkit.web.models import Model
from cardkit.web.workers import Workers

T = TypeVar("T")

PROCESSES = max(1, min(4, (os.cpu_count() or 1) // 2))
"""How many calls run at once in each of the two pools."""
LONG_QUEUE = 4
SHORT_QUEUE = 32
TIME_LIMIT = 30
_REPORT_SECONDS = 0.2
_EVENT_STREAM = "text/event-stream"


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Own two pools, so that an agent's move never waits for a simulation."""
    app.state.streams = {}
    with (
        closing(Workers(PROCESSES, LONG_QUEUE)) as app.state.long_work,
        closing(Workers(PROCESSES, SHORT_QUEUE)) as app.state.short_work,
    ):
        yield


async def _long_work(request: Request) -> Workers:
    workers: Workers = request.app.state.long_work
    return workers


async def _short_work(request: Request) -> Workers:
    workers: Workers = request.app.state.short_work
    return workers


LongWork = Annotated[Workers, Depends(_long_work)]
"""The type of a route's parameter that gets the pool for work of minutes, such as a simulation."""
ShortWork = Annotated[Workers, Depends(_short_work)]
"""The type of a route's parameter that gets the pool for work of seconds, such as a move."""


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """Wait for work, and cancel it if the client leaves. The request's body must be read first."""

    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(departure())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def within_time_limit(request: Request, work: Awaitable[T]) -> T:
    """`while_connected`, for work that is quick on usual input and can take minutes on some."""
    with anyio.move_on_after(TIME_LIMIT):
        return await while_connected(request, work)
    text = msg("this took over {seconds} seconds, so the server gave up", seconds=TIME_LIMIT)
    raise errors.RequestError(422, "too-slow", text)


class Progress(Model):
    """How far some work is."""

    done: int
    total: int


def progress_to(report: Callable[[Model], None]) -> Callable[[int, int], None]:
    """A `progress=` for the library, which reports a few times a second."""
    due = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _REPORT_SECONDS
            report(Progress(done=done, total=total))

    return progress


class WorkResponse(Response):
    """The `Model` that `work(report)` returns in a worker.

    A client that accepts `text/event-stream` first gets each `report(model)` as a `progress` event,
    and then a `result` or an `error` event. An error before the first report is a usual one.
    A POST to the stream's `Location` makes the next report raise `KeyboardInterrupt`.
    """

    def __init__(self, workers: Workers, work: Callable[[Callable[[Model], None]], Model]) -> None:
        super().__init__()
        self._workers, self._work = workers, work
        self._has_started = False
        self.should_stop = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        streams = _EVENT_STREAM in request.headers.get("accept", "")
        key = secrets.token_urlsafe(16)

        async def send_event(name: str, data: Model) -> None:
            if not self._has_started:
                self._has_started = True
                headers = [
                    (b"content-type", _EVENT_STREAM.encode()),
                    (b"location", f"/api/work/{key}/stop".encode()),
                    (b"x-accel-buffering", b"no"),
                ]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
            body = f"event: {name}\ndata: {data.model_dump_json()}\n\n".encode()
            more = name == "progress"
            await send({"type": "http.response.body", "body": body, "more_body": more})

        async def listener(values: tuple[Any, ...]) -> bool:
            if streams:
                await send_event("progress", *values)
            return self.should_stop

        request.app.state.streams[key] = self
        try:
            result = await while_connected(request, self._workers.run(self._work, listener))
        except ClientDisconnect:
            if not self._has_started:
                raise
        except Exception as error:
            if self._has_started:
                await send_event("error", errors.error_data(error, language_of(request)))
            if not (self._has_started and isinstance(error, CardkitError)):
                raise
        else:
            if streams:
                await send_event("result", result)
            else:
                response = Response(result.model_dump_json(), media_type="application/json")
                await response(scope, receive, send)
        finally:
            del request.app.state.streams[key]
