"""All the games of a server: which are in memory, storing their changes, and their agents."""

import asyncio
import logging
import sqlite3
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from cardkit import CardkitError, forced_action, rso
from cardkit.messages import msg
from cardkit.web.errors import RequestError
from cardkit.web.features.games import agents
from cardkit.web.features.games.hosted import HostedGame, no_such_game, stale
from cardkit.web.features.games.kinds import kinds
from cardkit.web.features.games.limits import Limits
from cardkit.web.features.games.models import NewGame
from cardkit.web.features.games.store import Change, Store
from cardkit.web.features.games.streams import Streams
from cardkit.web.workers import Workers

T = TypeVar("T")

_RETRY_SECONDS = 2
_log = logging.getLogger(__name__)


class Host:
    """The database is the truth. A game in memory is a copy, which can be dropped at any time."""

    def __init__(self, folder: Path, pool: rso.Pool, workers: Workers) -> None:
        self.limits = Limits()
        self.streams = Streams()
        self._folder, self._kinds, self._workers = folder, kinds(pool), workers
        self._store: Store | None = None
        self._store_thread = ThreadPoolExecutor(1)
        self._live: OrderedDict[str, HostedGame] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._creating = asyncio.Lock()
        self._agents: dict[str, asyncio.Task[None]] = {}

    async def close(self) -> None:
        """Stop the agents, and close the database."""
        for task in (tasks := list(self._agents.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._store:
            await self._stored(Store.close)
        self._store_thread.shutdown()

    async def _stored(self, call: Callable[[Store], T]) -> T:
        def run() -> T:
            # The rest of the app works without a database, so it is opened when first needed.
            self._store = self._store or Store(self._folder)
            return call(self._store)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._store_thread, run)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or str(error)
            text = msg("the server cannot store games; see --data ({cause})", cause=cause)
            raise RequestError(503, "no-storage", text) from None

    async def create(self, new: NewGame) -> HostedGame:
        """Start a game, unless the server is at a limit."""
        limits = self.limits
        async with self._creating:
            if await self._stored(Store.count) >= limits.kept_games:
                days = limits.finished_days, limits.abandoned_days
                for id in await self._stored(lambda store: store.remove_old(*days)):
                    self._live.pop(id, None)
            count = await self._stored(Store.count)
            if count >= limits.games or self.streams.count >= limits.streams:
                text = msg("this server has no room for another game; try again later")
                raise RequestError(429, "full", text)
            hosted, change = await asyncio.to_thread(HostedGame.create, self._kinds[new.kind], new)
            await self.save(hosted, change)
        return hosted

    @asynccontextmanager
    async def open(self, id: str) -> AsyncIterator[HostedGame]:
        """Have a game to oneself. Nobody else sees a change before it is stored."""
        async with self._locks.setdefault(id, asyncio.Lock()):
            hosted = self._live.get(id) or await self._load(id)
            self._keep(hosted)
            try:
                yield hosted
            except BaseException as error:
                # A refusal changes nothing, but any other error may leave a move half made.
                if isinstance(error, rso.EndlessChainError) or not isinstance(error, CardkitError):
                    self._live.pop(id, None)
                raise

    async def _load(self, id: str) -> HostedGame:
        if (stored := await self._stored(lambda store: store.load(id))) is None:
            raise no_such_game()
        try:
            return await asyncio.to_thread(HostedGame, self._kinds[stored.header.kind], stored)
        except CardkitError as error:
            # The cause may name hidden cards, so no client is told it.
            _log.warning("The game %s cannot be replayed: %s", id, error)
            text = msg("this game needs cards that the server lacks; see --cards")
            raise RequestError(503, "other-cards", text) from None

    def _keep(self, hosted: HostedGame) -> None:
        id = hosted.header.id
        self._live[id] = hosted
        self._live.move_to_end(id)
        while len(self._live) > self.limits.live_games:
            self._live.popitem(last=False)
        if hosted.agent_to_act and id not in self._agents:
            self._agents[id] = asyncio.create_task(self._run_agents(id))

    async def save(self, hosted: HostedGame, change: Change) -> HostedGame:
        """Store a change of an open game, tell its streams, and give the game as it now is."""
        header, is_over = hosted.header, hosted.is_over
        header.revision += 1
        self._live.pop(header.id, None)  # If the write fails, the game is loaded again.
        try:
            if not await self._stored(lambda store: store.save(header, change, is_over=is_over)):
                raise stale()
        finally:
            self.streams.notify(header.id)
        if change.kept + len(change.lines) < hosted.moves:
            hosted = await self._load(header.id)
        self._keep(hosted)
        return hosted

    async def move(self, hosted: HostedGame, seat: int, number: int, text: str) -> HostedGame:
        """Play and store a move of an open game."""
        if hosted.moves >= self.limits.moves:
            raise CardkitError(msg("this game has too many moves to go on; concede it"))
        return await self.save(hosted, hosted.move(seat, number, text))

    async def _run_agents(self, id: str) -> None:
        try:
            while await self._move_agent(id):
                pass
        except Exception:
            _log.exception("An agent could not move in the game %s.", id)
            await asyncio.sleep(_RETRY_SECONDS)
            self.streams.notify(id)  # Whoever follows the game then opens it, which tries again.
        finally:
            del self._agents[id]

    async def _move_agent(self, id: str) -> bool:
        """Make one move of an agent, and tell whether one was to act."""
        async with self.open(id) as hosted:
            if (name := hosted.agent_to_act) is None:
                return False
            game, header = hosted.game, hosted.header
            seat, revision = game.to_act, header.revision
            view, actions = game.view(seat), game.legal_actions()
            work = partial(agents.choose, name, hosted.moves, view, actions)
        pause = asyncio.sleep(header.pause)
        try:
            text, _ = await asyncio.gather(self._workers.run(work), pause)
        except RequestError:  # The workers are busy.
            await asyncio.sleep(_RETRY_SECONDS)
            return True
        async with self.open(id) as hosted:
            if hosted.header.revision == revision:
                action = forced_action(hosted.game, hosted.guard) or text
                await self.move(hosted, seat, hosted.header.number, str(action))
        return True
