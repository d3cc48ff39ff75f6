"""Looking through RSO's cards."""

import zlib
from functools import lru_cache

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from cardkit import Lang, rso
from cardkit.messages import term
from cardkit.web.card_faces import CardFace
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.pages import page

router = APIRouter(tags=["RSO cards"])
FEATURE = Feature(router, (Link("/cards", term("page", "Cards"), 20),))


@router.get("/cards", include_in_schema=False)
async def cards_page(request: Request) -> Response:
    return page(request, "cards.html")


@router.get("/api/rso/cards", response_model=list[CardFace])
def list_cards(request: Request, pool: CardPool, lang: Language) -> Response:
    """Every card, with what it does."""
    body = _faces_json(pool, lang)
    headers = {"ETag": f'W/"{zlib.crc32(body):x}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="application/json", headers=headers)


@lru_cache(8)
def _faces_json(pool: rso.Pool, lang: Lang) -> bytes:
    return TypeAdapter(list[CardFace]).dump_json([CardFace.of(card, pool, lang) for card in pool])
