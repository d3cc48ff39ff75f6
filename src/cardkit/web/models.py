"""The forms of JSON that several features share."""

from typing import Annotated, Any, Self

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictInt
from pydantic_core import to_json

from cardkit import Lang, Problem, Report, Severity, rso

CardId = Annotated[str, Field(max_length=200, examples=["0206"])]
"""A card's id. A request may also give any of its names."""
Copies = Annotated[dict[CardId, Annotated[StrictInt, Field(ge=0)]], Field(max_length=2000)]


class Model(BaseModel):
    """The base of every request and answer. An unknown key is refused."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class ProblemData(Model):
    """One thing that is wrong."""

    code: str
    """A stable name, which is the same in every language."""
    severity: Severity
    message: str
    cards: list[str]
    line: int | None

    @classmethod
    def of(cls, problem: Problem, lang: Lang) -> Self:
        return cls.model_validate(problem.to_dict() | {"message": problem.message_in(lang)})


class ReportData(Model):
    """What one check found: the errors, and then the warnings."""

    legal: bool
    problems: list[ProblemData]

    @classmethod
    def of(cls, report: Report, lang: Lang) -> Self:
        problems = [ProblemData.of(problem, lang) for problem in report.errors + report.warnings]
        return cls(legal=report.legal, problems=problems)


class DeckData(Model):
    """An RSO deck, finished or not."""

    name: str = Field("", max_length=500)
    characters: list[CardId] = Field([], max_length=100, examples=[["0200"] * 4])
    """A card for each level, the leader first."""
    cards: Copies = Field({}, examples=[{"0206": 3}])
    """The copies of each spell, support and event."""

    @classmethod
    def of(cls, deck: rso.Deck) -> Self:
        characters = [card.id for card in deck.characters]
        cards = {card.id: deck.cards[card] for card in deck.in_order()}
        # A deck that was read may hold more than a request may.
        return cls.model_construct(name=deck.name[:500], characters=characters, cards=cards)

    def load(self, pool: rso.Pool) -> rso.Deck:
        """The deck itself."""
        characters = [pool.character(name) for name in self.characters]
        cards = dict[rso.CardLike, int](self.cards.items())
        return rso.Deck.of(characters, cards, name=self.name, pool=pool)


def json_response(answer: object) -> Response:
    """The answer of a busy route. FastAPI would take a second thread to check it again."""
    return Response(to_json(answer), media_type="application/json")


async def _body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_body)]
"""The type of a route's parameter that gets the body as it is, whatever its content type."""
UPLOAD: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""The `openapi_extra` of a route that takes an `Upload`."""
