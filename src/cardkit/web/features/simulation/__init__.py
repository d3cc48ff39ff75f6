"""Testing an RSO deck by playing it: simulating and tuning."""

from functools import partial

from fastapi import APIRouter, Request, Response

from cardkit.messages import term
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.features.simulation import jobs
from cardkit.web.features.simulation.results import SimulationData, TuningData
from cardkit.web.pages import page
from cardkit.web.slow_work import LongWork, WorkResponse

router = APIRouter(tags=["RSO simulation"])
FEATURE = Feature(router, (Link("/test", term("page", "Test a deck"), 30),))


@router.get("/test", include_in_schema=False)
async def test_page(request: Request) -> Response:
    return page(request, "simulation.html", most_seed=jobs.MOST_SEED, max_changes=jobs.MAX_CHANGES)


@router.post("/api/rso/simulate", response_model=SimulationData)
async def simulate(
    job: jobs.Simulate, workers: LongWork, pool: CardPool, lang: Language
) -> Response:
    """Play a deck against each opponent. Accept `text/event-stream` to get the progress."""
    return WorkResponse(workers, partial(job.run, pool, lang))


@router.post("/api/rso/tune", response_model=TuningData)
async def tune(job: jobs.Tune, workers: LongWork, pool: CardPool) -> Response:
    """Search for swaps that win more often. Accept `text/event-stream` to get the progress."""
    return WorkResponse(workers, partial(job.run, pool))
