"""The clients that wait for changes of games."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from cardkit.messages import msg
from cardkit.web.errors import RequestError
from cardkit.web.features.games.limits import Limits


class Streams:
    """Counts the open streams, and wakes those of a game that has changed."""

    def __init__(self) -> None:
        self.count = 0
        self._seats: dict[str, dict[asyncio.Event, int | None]] = {}

    @contextmanager
    def open(self, id: str, seat: int | None, limits: Limits) -> Iterator[asyncio.Event]:
        """An event that is set at first, and then at each change of a game."""
        seats = self._seats.get(id, {})
        most = limits.streams_of_onlookers if seat is None else limits.streams_of_seat
        if self.count >= limits.streams or [*seats.values()].count(seat) >= most:
            raise RequestError(429, "full", msg("too many connections are open"))
        changed = asyncio.Event()
        changed.set()
        self._seats[id], seats[changed] = seats, seat
        self.count += 1
        try:
            yield changed
        finally:
            self.count -= 1
            del seats[changed]
            if not seats:
                del self._seats[id]

    def notify(self, id: str) -> None:
        """Wake the streams of a game."""
        for changed in self._seats.get(id, ()):
            changed.set()
