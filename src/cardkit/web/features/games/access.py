"""How a route gets at the game and the seat that its request names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import attrs
from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from cardkit import Lang
from cardkit.messages import msg
from cardkit.web.context import language_of
from cardkit.web.errors import RequestError
from cardkit.web.features.games.host import Host
from cardkit.web.features.games.hosted import HostedGame, Visitor
from cardkit.web.features.games.models import GameState
from cardkit.web.features.games.states import state_of
from cardkit.web.features.games.store import Change

_BEARER = HTTPBearer(auto_error=False, description="A seat's or an onlooker's token.")
_CURSOR_LENGTH = 30


@attrs.frozen
class Visit:
    """A request about one game. Others wait while it has the game open, so keep that short."""

    host: Host
    id: str
    token: str = attrs.field(repr=False)
    lang: Lang
    since: str

    @asynccontextmanager
    async def open(self) -> AsyncIterator[tuple[HostedGame, Visitor]]:
        """The game, and whose the token is."""
        async with self.host.open(self.id) as hosted:
            visitor = hosted.visitor(self.token)
            if visitor.viewer is not None and hosted.header.seats[visitor.viewer].invitation:
                await self.host.save(hosted, hosted.close_invitation(visitor.viewer))
            yield hosted, visitor

    @asynccontextmanager
    async def seated(self) -> AsyncIterator[tuple[HostedGame, int]]:
        """The game, and the token's seat. Anyone without a seat is refused."""
        async with self.open() as (hosted, visitor):
            if visitor.viewer is None:
                raise RequestError(403, "no-seat", msg("only a player can do this"))
            yield hosted, visitor.viewer

    def state(self, hosted: HostedGame) -> GameState:
        """What this client may know of the open game."""
        return state_of(hosted, hosted.visitor(self.token), self.lang, self.since)

    async def save(self, hosted: HostedGame, change: Change) -> GameState:
        """Store a change of the open game, and give the state after it."""
        return self.state(await self.host.save(hosted, change))


async def _host(request: Request) -> Host:
    host: Host = request.app.state.games
    return host


async def _visit(
    request: Request,
    id: Annotated[str, Path(max_length=100)],
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
    since: Annotated[
        str, Query(max_length=_CURSOR_LENGTH, description="The `cursor` of an earlier state.")
    ] = "",
) -> Visit:
    if bearer is None:
        raise RequestError(401, "no-token", msg("send the token as Authorization: Bearer TOKEN"))
    since = request.headers.get("last-event-id", since)[:_CURSOR_LENGTH]
    return Visit(await _host(request), id, bearer.credentials, language_of(request), since)


GameHost = Annotated[Host, Depends(_host)]
"""The type of a route's parameter that gets all the games."""
GameVisit = Annotated[Visit, Depends(_visit)]
"""The type of the parameter that gets the game, in a route under `/api/games/{id}`."""
