"""Stepping through a record of either game. The server keeps nothing: a link holds the record."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from cardkit.messages import term
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.features.games.models import RECORD_LIMIT
from cardkit.web.features.replays.steps import Replay, replay_of
from cardkit.web.models import UPLOAD, Upload
from cardkit.web.pages import page

router = APIRouter(tags=["Replays"])
FEATURE = Feature(router, (Link("/replay", term("page", "Replays"), 26),))


@router.get("/replay", include_in_schema=False)
async def replay_page(request: Request) -> Response:
    return page(request, "replay.html", limit=RECORD_LIMIT)


@router.post("/api/replay", openapi_extra=UPLOAD)
def replay_record(
    data: Upload,
    pool: CardPool,
    lang: Language,
    seat: Annotated[int | None, Query(ge=0, description="By default, an onlooker.")] = None,
) -> Replay:
    """Every step of a record in TOML or JSON, as one seat saw it, up to any illegal action."""
    return replay_of(data, seat, pool, lang)
