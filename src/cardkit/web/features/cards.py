"""Looking through RSO's cards."""

import zlib
from functools import lru_cache
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter

from cardkit import Lang, rso
from cardkit.messages import term
from cardkit.web.card_faces import CardFace
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.limits import Limits
from cardkit.web.models import CardId, Model, json_response
from cardkit.web.pages import page

router = APIRouter(tags=["RSO cards"])
FEATURE = Feature(router, (Link("/cards", term("page", "Cards"), 20),))


Word = Annotated[str, Field(max_length=200)]
NumberName = Literal["cost", "level", "av", "iv", "hv"]


class Span(Model):
    """The values that a number may have."""

    at_least: int = Field(0, ge=0, le=999)
    at_most: int | None = Field(None, ge=0, le=999)


class SearchRequest(Limits):
    """A card must pass every filter that is given, and any one item of a list."""

    text: Word = Field("", examples=["marisa spell cost<=2"])
    """Words of a name or of the card, what it does, and comparisons such as `hv5+`."""
    kinds: list[rso.Kind] = Field([], max_length=4)
    support_types: list[rso.SupportType] = Field([], max_length=3)
    characters: list[CardId] = Field([], max_length=100)
    sets: list[int] = Field([], max_length=100)
    does: list[Word] = Field([], max_length=20, examples=[["draw"]])
    numbers: dict[NumberName, Span] = {}
    lineup: list[CardId] = Field([], max_length=100)
    """Only cards that these characters can play."""
    sort: Literal["id", "name", "kind", "set"] | NumberName | None = None
    """By default, names that fit the text come first. With no text, neutral cards come last."""
    reverse: bool = False


@router.get("/cards", include_in_schema=False)
async def cards_page(request: Request, pool: CardPool, lang: Language) -> Response:
    return page(request, "cards.html", **search_form(pool, lang))


@router.get("/api/rso/cards", response_model=list[CardFace])
def list_cards(request: Request, pool: CardPool, lang: Language) -> Response:
    """Every card, with what it does."""
    body = _faces_json(pool, lang)
    headers = {"ETag": f'W/"{zlib.crc32(body):x}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="application/json", headers=headers)


@router.post("/api/rso/search", response_model=list[CardId])
def search_cards(ask: SearchRequest, pool: CardPool, lang: Language) -> Response:
    """The ids of the cards that fit, among those that the rules and the collection allow."""
    rules = ask.load_rules(pool)
    found = _playable_by(tuple(map(pool.character, ask.lineup)), pool)
    if rules.restricts_cards:
        found = found.where(rules.most_copies)
    if ask.collection is not None:
        found = found.owned(dict[rso.CardLike, int](ask.collection.items()))
    if ask.kinds:
        found = found.kind(ask.kinds)
    if ask.support_types:
        found = found.supports(ask.support_types)
    if ask.characters:
        found = found.character(ask.characters)
    if ask.sets:
        found = found.in_set(ask.sets)
    if ask.does:
        found = found.does(ask.does)
    for number, span in ask.numbers.items():
        found = getattr(found, number)(at_least=span.at_least, at_most=span.at_most)
    if ask.text.strip():
        found = found.matching(ask.text, lang=lang)
    if ask.sort:
        found = found.sorted_by(ask.sort, reverse=ask.reverse, lang=lang)
    in_order = found if ask.sort or ask.text.strip() else sorted(found, key=_is_neutral)
    return json_response([card.id for card in in_order])


@lru_cache(256)
def _playable_by(lineup: tuple[rso.Character, ...], pool: rso.Pool) -> rso.Search[rso.Card]:
    """A player searches many times with one lineup. With none, every card fits."""
    cards = rso.search(pool=pool)
    return cards.playable_by(lineup) if lineup else cards


def search_form(pool: rso.Pool, lang: Lang) -> dict[str, object]:
    """The values that `card_search.html` needs."""
    characters = {card.character: card.id for card in pool.characters}
    return {
        "words": rso.words,
        "search_words": rso.search_words(lang),
        "characters": {id: rso.character_name(key) for key, id in characters.items()},
        "sets": sorted({card.set for card in pool}),
    }


def _is_neutral(card: rso.Card) -> bool:
    return isinstance(card, rso.DeckCard) and not card.requires


@lru_cache(8)
def _faces_json(pool: rso.Pool, lang: Lang) -> bytes:
    return TypeAdapter(list[CardFace]).dump_json([CardFace.of(card, pool, lang) for card in pool])
