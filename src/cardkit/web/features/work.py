"""Stopping slow work early, with its result so far."""

from fastapi import APIRouter, Request

from cardkit.web.feature import Feature

router = APIRouter(tags=["Slow work"])
FEATURE = Feature(router)


@router.post("/api/work/{key}/stop", status_code=204)
async def stop_work(key: str, request: Request) -> None:
    """Ask for the result so far, if the work still runs. A stream's `Location` is this path."""
    if work := request.app.state.streams.get(key):
        work.should_stop = True
