"""Settling a question of RSO's rules: a stated position, and what both players do in it."""

from typing import Annotated, Literal

import attrs
from fastapi import APIRouter, Request, Response
from pydantic import Field

from cardkit import FieldError, Lang, Record, rso
from cardkit.messages import term, translate
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.features.cards import search_form
from cardkit.web.features.games.kinds import Rso
from cardkit.web.features.games.models import ActionData, EventData, Fields, OutcomeData
from cardkit.web.features.games.rso_steps import RefusalData, refusals_data
from cardkit.web.features.games.states import action_data, events_data, outcome_data
from cardkit.web.features.replays.steps import Stop, legal_part
from cardkit.web.models import Model
from cardkit.web.pages import page

router = APIRouter(tags=["Replays"])
FEATURE = Feature(router, (Link("/judge", term("page", "Judge"), 27),))


class Question(Model):
    """A position, and the actions since."""

    position: Fields = Field(examples=[{"a": {"lineup": "Marisa"}, "b": {"lineup": "Reimu"}}])
    """A `Position`."""
    options: Literal["base", "japanese"] | None = None
    """An edition of the rules, in place of the position's own `options`."""
    actions: list[Annotated[str, Field(max_length=500)]] = Field([], max_length=500)
    """Actions or shorthand, for either player."""


class Fault(Model):
    """Why a position cannot be set up."""

    field: str = Field(examples=["a.hp"])
    message: str


class JudgeTable(Model):
    """The game after the legal actions."""

    view: Fields
    """An onlooker's `View`, but each player is as they see themselves."""
    prompt: str | None
    actions: list[ActionData]
    refusals: list[RefusalData]
    events: list[EventData]
    outcome: OutcomeData | None
    stop: Stop | None
    record: str
    """The question as TOML, with any illegal action."""


class Ruling(Model):
    """The first fault of a position, or else its table."""

    fault: Fault | None = None
    table: JudgeTable | None = None


@router.get("/judge", include_in_schema=False)
async def judge_page(request: Request, pool: CardPool, lang: Language) -> Response:
    filler = attrs.fields(rso.Side).filler.default
    return page(request, "judge.html", filler=filler, **search_form(pool, lang))


@router.post("/api/rso/judge")
def judge_position(ask: Question, pool: CardPool, lang: Language) -> Ruling:
    """Play both sides from a position, up to any illegal action."""
    kind = Rso(pool)
    position = kind.converter.structure(ask.position, rso.Position)
    record = Record(attrs.evolve(position, options=ask.options or position.options), ask.actions)
    try:
        return Ruling(table=_table(kind, record, lang))
    except FieldError as error:
        return Ruling(fault=Fault(field=error.field, message=translate(error.reason, lang)))


def _table(kind: Rso, record: Record[rso.Deal | rso.Position], lang: Lang) -> JudgeTable:
    legal, stop = legal_part(kind, record, lang)
    game, plain = kind.from_record(legal), kind.converter.unstructure
    players = [plain(game.view(seat).me) for seat in (0, 1)]
    prompt = game.view(game.to_act).prompt
    return JudgeTable(
        view=plain(game.view(None)) | {"players": players},
        prompt=game.label(prompt, lang) if prompt else None,
        actions=[action_data(kind, game, action, lang) for action in game.legal_actions()],
        refusals=refusals_data(kind, game, lang),
        events=events_data(kind, game, None, lang),
        outcome=outcome_data(game, lang),
        stop=stop,
        record=kind.format_record(record),
    )
