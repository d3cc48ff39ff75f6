"""Help for a game of Rakutan with real cards: the sorting sheet, attempts, scores and sets."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictBool, StrictInt

from cardkit import CardkitError, FieldError, Lang, rakutan
from cardkit.messages import joined, term, translate
from cardkit.web.context import Language
from cardkit.web.feature import Feature, Link
from cardkit.web.models import UPLOAD, Model, ReportData, Upload
from cardkit.web.pages import page
from cardkit.web.rakutan_models import (
    Name,
    RakutanAttempt,
    RakutanFace,
    RakutanOptions,
    RakutanRules,
    RakutanScore,
)

router = APIRouter(tags=["Rakutan"])
FEATURE = Feature(router, (Link("/rakutan", term("page", "Rakutan"), 60),))

_Names = Annotated[list[Name], Field(max_length=100)]
_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "toml": "application/toml",
    "html": "text/html",
}


@router.get("/rakutan", include_in_schema=False)
async def rakutan_page(request: Request) -> Response:
    return page(request, "rakutan.html")


class RakutanSet(Model):
    """A Rakutan set."""

    name: str
    cards: list[RakutanFace]
    players: list[int]
    """The numbers of players that the game is for."""
    options: RakutanOptions
    """Those of the request, with the defaults filled in."""
    report: ReportData
    """Errors are what cannot be played, and warnings are how the set differs from the box."""
    note: str
    """It is empty unless the set has values that cardkit invented."""


@router.post("/api/rakutan/cards")
def list_rakutan_cards(rules: RakutanRules, lang: Language) -> RakutanSet:
    """Every card of the shipped set or of one's own, and a check of the set."""
    cards, options = rules.load_cards(), rules.load_options()
    return RakutanSet(
        name=cards.name,
        cards=RakutanFace.all_of(cards, options, lang),
        players=list(rakutan.PLAYERS),
        options=rules.options,
        report=ReportData.of(rakutan.validate(cards, options=options), lang),
        note=rakutan.provenance(cards, lang),
    )


class SetText(Model):
    cards: str
    """The set as TOML, which the other routes take as `cards`."""


@router.post("/api/rakutan/read", openapi_extra=UPLOAD)
def read_rakutan_set(file: Upload) -> SetText:
    """The set in a CSV, xlsx or TOML file."""
    return SetText(cards=rakutan.format_set(rakutan.parse_set(file)))


class SetExport(RakutanRules):
    format: Literal["xlsx", "csv", "toml", "html"]


@router.post(
    "/api/rakutan/export",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in _MEDIA_TYPES.values()}}},
)
def export_rakutan_set(asked: SetExport, lang: Language) -> Response:
    """A set as a file in which to type one's own values, or as a page of cards to print."""
    cards = asked.load_cards()
    if asked.format == "html":
        body = rakutan.cards_page(cards, lang=lang).encode()
    else:
        body = rakutan.set_bytes(cards, asked.format, lang=lang)
    headers = {"Content-Disposition": f'attachment; filename="rakutan.{asked.format}"'}
    return Response(body, headers=headers, media_type=_MEDIA_TYPES[asked.format])


class SortingRequest(RakutanRules):
    players: StrictInt | _Names = Field(examples=[["Mechanical", "Electrical", "Architecture"]])
    """Each seat's department, or a number of players who get theirs at random."""
    specialists: _Names = []
    """The specialist courses that go into the first term. The rest are picked at random."""
    seed: StrictInt | None = None


class PileRowData(Model):
    course: str
    copies: int
    role: str


class PileData(Model):
    """Courses that go to one place."""

    title: str
    size: int
    rows: list[PileRowData]

    @classmethod
    def of(cls, pile: rakutan.Pile, lang: Lang) -> Self:
        rows = [
            PileRowData(course=row.course.name, copies=row.copies, role=translate(row.role, lang))
            for row in pile.rows
        ]
        return cls(title=translate(pile.title, lang), size=pile.size, rows=rows)


class SortingSheetData(Model):
    """Where each course goes before a game, and the steps that follow."""

    departments: list[str]
    first_term: PileData
    second_term: PileData
    unused: PileData
    steps: list[str]
    note: str
    """It is empty unless the sheet rests on values that cardkit invented."""


@router.post("/api/rakutan/setup")
def sort_rakutan_cards(asked: SortingRequest, lang: Language) -> SortingSheetData:
    """The sheet by which to sort the real cards."""
    cards, options = asked.load_cards(), asked.load_options()
    table = rakutan.setup(
        asked.players, asked.seed, specialists=asked.specialists, cards=cards, options=options
    )
    sheet = rakutan.sorting_sheet(table.decks)
    return SortingSheetData(
        departments=list(table.departments),
        first_term=PileData.of(sheet.first_term, lang),
        second_term=PileData.of(sheet.second_term, lang),
        unused=PileData.of(sheet.unused, lang),
        steps=[translate(step, lang) for step in sheet.steps],
        note=rakutan.provenance(cards.courses, lang),
    )


class AttemptRequest(RakutanRules):
    course: Name = Field(examples=["English"])
    played: _Names = Field(examples=[["Front Row", "Study Group"]])
    """Every card that was put down, the helpers' too."""


@router.post("/api/rakutan/attempt")
def settle_rakutan_attempt(asked: AttemptRequest, lang: Language) -> RakutanAttempt:
    """Whether cards pass a course, and what is short if they do not."""
    cards, options = asked.load_cards(), asked.load_options()
    return RakutanAttempt.of(
        rakutan.attempt(asked.course, asked.played, cards=cards, options=options), lang
    )


class TranscriptData(Model):
    """The courses that one player ends the game with."""

    department: Name = Field(examples=["Mechanical"])
    name: Name = ""
    """Without one, the player goes by the department."""
    passed: _Names = Field([], examples=[["Machine Shop", "Thermodynamics"]])
    retaken: _Names = []
    """Failed courses that Retake turned over. They are not among `passed`."""
    helped: _Names = []
    """Other players' courses that carry this player's chip."""
    conceded: StrictBool = False

    def load(self, cards: rakutan.CardSet, lang: Lang) -> rakutan.Result:
        department = cards.department(self.department)
        name = self.name.strip() or department.name_in(lang)

        def grades(courses: list[str], *, retaken: bool = False) -> list[rakutan.Grade]:
            return [rakutan.Grade.of(c, department, retaken=retaken, cards=cards) for c in courses]

        try:
            passed = grades(self.passed) + grades(self.retaken, retaken=True)
            return rakutan.Result(name, passed, grades(self.helped), self.conceded)
        except FieldError as error:
            raise CardkitError(joined([name, error.reason], ": ")) from None


class ScoreRequest(RakutanRules):
    players: list[TranscriptData] = Field(max_length=rakutan.PLAYERS[-1])


class RakutanScores(Model):
    scores: list[RakutanScore]
    """In the order of the request."""
    note: str
    """It is empty unless the scores rest on values that cardkit invented."""


@router.post("/api/rakutan/score")
def score_rakutan_game(asked: ScoreRequest, lang: Language) -> RakutanScores:
    """Each player's score, item by item."""
    cards = asked.load_cards()
    results = [player.load(cards, lang) for player in asked.players]
    scores = rakutan.score(results, options=asked.load_options())
    names = (name for p in asked.players for name in (*p.passed, *p.retaken, *p.helped))
    note = rakutan.provenance([cards.course(name) for name in names], lang)
    return RakutanScores(scores=list(map(RakutanScore.of, scores)), note=note)
