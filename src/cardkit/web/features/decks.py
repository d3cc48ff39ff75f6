"""Reading, checking and writing RSO decks."""

from collections import Counter
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import Json, JsonValue

from cardkit import rso
from cardkit.messages import translate
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature
from cardkit.web.limits import Rules, converter_for
from cardkit.web.models import UPLOAD, CardId, DeckData, Model, ReportData, Upload
from cardkit.web.pages import standalone_page

router = APIRouter(tags=["RSO decks"])
FEATURE = Feature(router)


class LineData(Model):
    """What one line was taken as."""

    number: int | None
    text: str
    kind: rso.LineKind
    cards: dict[CardId, int]


class VerdictData(ReportData):
    """The verdict on one deck, as `cardkit rso validate --json` prints it."""

    file: str
    result: Literal["legal", "illegal", "unreadable"]
    name: str | None
    lineup: str | None
    code: str | None
    player: str | None
    part: str = ""
    """The sheet or the attachment that holds the deck, if there is one."""
    lines: list[LineData] = []
    """It is there only with `explain`."""


class WriteRequest(Model):
    """A deck, and the format to write it in."""

    deck: DeckData
    format: Literal["text", "toml", "csv", "ids", "ffo", "code", "dec"] = "text"


class SheetRequest(Rules):
    """A deck, and the rules that its sheet checks it by."""

    deck: DeckData


class RulesetData(Model):
    """A ruleset's name, and its JSON form."""

    name: str
    rules: dict[str, JsonValue]


class FileResponse(Response):
    media_type = "application/octet-stream"


@router.post("/api/rso/validate", response_model=list[VerdictData], openapi_extra=UPLOAD)
def validate_decks(
    file: Upload,
    pool: CardPool,
    lang: Language,
    rules: Literal["standard", "casual"] = "standard",
    explain: bool = False,
) -> Response:
    """The verdict on each deck of a list, a code or a file of any format, readable or not."""
    return JSONResponse(rso.validate_entries(file, rules, explain=explain, lang=lang, pool=pool))


@router.post("/api/rso/read", openapi_extra=UPLOAD)
def read_deck(file: Upload, pool: CardPool) -> DeckData:
    """The one deck in a list, a code or a file of any format."""
    return DeckData.of(rso.parse_deck(file, pool=pool))


@router.post("/api/rso/collection", openapi_extra=UPLOAD)
def read_collection(file: Upload, pool: CardPool) -> dict[CardId, int]:
    """The copies in a list of what someone owns. If it reads as several decks, they add up."""
    owned = Counter[str]()
    for entry in rso.parse_entries(file, pool=pool):
        if entry.deck is None:
            raise rso.DecklistError(entry.problems)
        owned.update({card.id: copies for card, copies in entry.deck.copies().items()})
    return owned


@router.post("/api/rso/ruleset", openapi_extra=UPLOAD)
def read_ruleset(file: Upload, pool: CardPool, lang: Language) -> RulesetData:
    """Check a ruleset's file, and give the form that other requests take as `rules`."""
    rules = rso.parse_ruleset(file, pool=pool)
    form = converter_for(pool).unstructure(rules)
    return RulesetData(name=translate(rules.wording, lang), rules=form)


@router.post("/api/rso/write", response_class=FileResponse)
def write_deck(ask: WriteRequest, pool: CardPool, lang: Language) -> Response:
    """A deck's file. Every format but `dec` is text in UTF-8."""
    return FileResponse(rso.deck_bytes(ask.deck.load(pool), ask.format, lang=lang))


@router.post("/api/rso/sheet", response_class=HTMLResponse)
def deck_sheet(ask: SheetRequest, pool: CardPool, lang: Language) -> Response:
    """A deck's sheet, as a page to print."""
    html = rso.deck_sheet(ask.deck.load(pool), rules=ask.load_rules(pool), lang=lang, pool=pool)
    return standalone_page(html)


@router.get("/sheet", include_in_schema=False)
def sheet_page(
    ask: Annotated[Json[SheetRequest], Query()], pool: CardPool, lang: Language
) -> Response:
    return deck_sheet(ask, pool, lang)
