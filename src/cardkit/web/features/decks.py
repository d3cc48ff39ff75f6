"""Reading and writing RSO decks."""

from fastapi import APIRouter

from cardkit import rso
from cardkit.web.context import CardPool
from cardkit.web.feature import Feature
from cardkit.web.models import UPLOAD, DeckData, Upload

router = APIRouter(tags=["RSO decks"])
FEATURE = Feature(router)


@router.post("/api/rso/read", openapi_extra=UPLOAD)
def read_deck(file: Upload, pool: CardPool) -> DeckData:
    """The one deck in a list, a code or a file of any format."""
    return DeckData.of(rso.parse_deck(file, pool=pool))
