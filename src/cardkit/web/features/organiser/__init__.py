"""The organiser's desk. The entries come with each request, and nothing of them is kept."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from cardkit import rso
from cardkit.messages import term
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.features.organiser.entries import BODY_LIMIT, Entries, pages_zip
from cardkit.web.features.organiser.results import EventResults, results_of
from cardkit.web.limits import Rules
from cardkit.web.pages import page
from cardkit.web.slow_work import LongWork, ShortWork, while_connected

_ZIP = "application/zip"

router = APIRouter(tags=["RSO events"])
FEATURE = Feature(router, (Link("/organiser", term("page", "Organiser"), 50),))


@router.get("/organiser", include_in_schema=False)
async def organiser_page(request: Request, pool: CardPool) -> Response:
    sets = sorted({card.set for card in pool} - {0})
    return page(request, "organiser.html", sets=sets, standard=rso.STANDARD)


@router.post("/api/rso/ruleset/write", response_class=PlainTextResponse)
def write_ruleset(ask: Rules, pool: CardPool) -> str:
    """A ruleset as a TOML file."""
    return rso.format_ruleset(ask.load_rules(pool))


@router.post("/api/rso/event", max_body_size=BODY_LIMIT)
async def check_event(
    entries: Entries, request: Request, workers: ShortWork, pool: CardPool, lang: Language
) -> EventResults:
    """The verdict on each entry, who entered twice, and the metagame, with no mail address."""
    return await while_connected(request, workers.run(partial(results_of, entries, pool, lang)))


@router.post(
    "/api/rso/event/pages",
    max_body_size=BODY_LIMIT,
    response_class=Response,
    responses={200: {"content": {_ZIP: {}}}},
)
async def event_pages(
    entries: Entries, request: Request, workers: LongWork, pool: CardPool, lang: Language
) -> Response:
    """A zip of the files that `cardkit rso event` writes."""
    archive = await while_connected(request, workers.run(partial(pages_zip, entries, pool, lang)))
    return Response(archive, media_type=_ZIP)
