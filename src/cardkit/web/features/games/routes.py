"""The pages and the API of games."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

import attrs
from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from cardkit import CardkitError, rakutan, rso
from cardkit.messages import msg
from cardkit.web.context import Language
from cardkit.web.errors import RequestError
from cardkit.web.features.games import agents
from cardkit.web.features.games.access import GameHost, GameVisit
from cardkit.web.features.games.host import Host
from cardkit.web.features.games.models import (
    GameState,
    HintData,
    Joining,
    Move,
    NewGame,
    Numbered,
    Ticket,
    UndoAnswer,
)
from cardkit.web.features.games.states import action_data
from cardkit.web.pages import page
from cardkit.web.slow_work import ShortWork, while_connected


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    state.games = Host(state.data, state.pool, state.short_work)
    try:
        yield
    finally:
        await state.games.close()


router = APIRouter(tags=["Games"], lifespan=_lifespan)


@router.get("/play", include_in_schema=False)
async def play_page(request: Request, lang: Language) -> Response:
    cards = rakutan.standard_set()
    choices = {
        "agents": {"rso": list(rso.AGENTS), "rakutan": list(rakutan.AGENTS)},
        "departments": {card.name: card.name_in(lang) for card in cards.departments},
    }
    note = rakutan.provenance(cards, lang)
    return page(request, "play.html", choices=choices, defaults=rakutan.Options(), provenance=note)


@router.get("/games/{id}", include_in_schema=False)
async def table_page(request: Request) -> Response:
    return page(request, "table.html")


@router.post("/api/games", status_code=201)
async def create_game(new: NewGame, host: GameHost) -> Ticket:
    """Start a game. The token is of your first seat, whose state has the links for the others."""
    header = (await host.create(new)).header
    return Ticket(id=header.id, token=next(seat.token for seat in header.seats if seat.token))


@router.post("/api/games/{id}/join")
async def join_game(joining: Joining, visit: GameVisit) -> Ticket:
    """Trade an invitation for the seat's own token. The game begins when all have joined."""
    async with visit.open() as (hosted, visitor):
        if visitor.seat is None or not visitor.invited:
            raise RequestError(403, "not-invited", msg("this link is no invitation"))
        await visit.host.save(hosted, await asyncio.to_thread(hosted.join, visitor.seat, joining))
        return Ticket(id=visit.id, token=hosted.header.seats[visitor.seat].token or "")


@router.get("/api/games/{id}")
async def get_game(visit: GameVisit) -> GameState:
    """All that the token's seat, or an onlooker, may know."""
    async with visit.open() as (hosted, _):
        return visit.state(hosted)


async def _changes(visit: GameVisit) -> AsyncIterator[asyncio.Event]:
    """A dependency can still refuse a stream in the usual way, before its answer begins."""
    async with visit.open() as (_, visitor):
        seat = visitor.viewer
    with visit.host.streams.open(visit.id, seat, visit.host.limits) as changed:
        yield changed


@router.get("/api/games/{id}/updates", response_class=EventSourceResponse)
async def follow_game(
    visit: GameVisit, changed: Annotated[asyncio.Event, Depends(_changes)]
) -> AsyncIterator[ServerSentEvent]:
    """The `GameState` now and after each change, with only new events. It ends with the game."""
    while await changed.wait():
        try:
            async with visit.open() as (hosted, _):
                changed.clear()
                state = visit.state(hosted)
        except CardkitError:  # The client gets the cause when it asks again.
            return
        yield ServerSentEvent(raw_data=state.model_dump_json(), id=state.cursor)
        if state.status == "over":
            return
        visit = attrs.evolve(visit, since=state.cursor)


@router.post("/api/games/{id}/moves")
async def make_move(move: Move, visit: GameVisit) -> GameState:
    """Play an action. It is stored before the answer, and an old `number` is refused as `stale`."""
    async with visit.seated() as (hosted, seat):
        return visit.state(await visit.host.move(hosted, seat, move.number, move.action))


@router.post("/api/games/{id}/concede")
async def concede_game(visit: GameVisit) -> GameState:
    """Give up, at any time."""
    async with visit.seated() as (hosted, seat):
        return await visit.save(hosted, hosted.concede(seat))


@router.post("/api/games/{id}/undo")
async def ask_undo(asked: Numbered, visit: GameVisit) -> GameState:
    """Take back your last move: at once against agents, and otherwise when all agree."""
    async with visit.seated() as (hosted, seat):
        return await visit.save(hosted, hosted.ask_undo(seat, asked.number))


@router.post("/api/games/{id}/undo/answer")
async def answer_undo(answer: UndoAnswer, visit: GameVisit) -> GameState:
    """Agree to an undo, or refuse it. Making a move refuses it too."""
    async with visit.seated() as (hosted, seat):
        return await visit.save(hosted, hosted.answer_undo(seat, answer.number, agree=answer.agree))


@router.get("/api/games/{id}/hints")
async def get_hints(request: Request, visit: GameVisit, workers: ShortWork) -> list[HintData]:
    """What an agent would do in your place, the best first. A game with a friend has none."""
    async with visit.seated() as (hosted, seat):
        if not hosted.against_agents:
            raise RequestError(403, "no-hints", msg("hints are only for games against agents"))
        hosted.check_turn(seat)
        actions = hosted.game.legal_actions()
        data = {each: action_data(hosted.kind, hosted.game, each, visit.lang) for each in actions}
        work = partial(agents.advise, hosted.game.view(seat), actions)
    advice = await while_connected(request, workers.run(work))
    return [HintData(**dict(data[action]), chance=chance) for action, chance in advice]


@router.get("/api/games/{id}/record", response_class=PlainTextResponse)
async def get_record(visit: GameVisit) -> str:
    """The record as TOML, once the game is over. It shows every card."""
    async with visit.open() as (hosted, _):
        if not hosted.is_over:
            text = msg("the record stays on the server until the game is over")
            raise RequestError(409, "not-over", text)
        return hosted.kind.format_record(hosted.game.record())
