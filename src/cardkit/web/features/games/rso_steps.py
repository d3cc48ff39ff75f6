"""The steps of a move in RSO, which a player can take back until they send the move."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import Field

from cardkit import CardkitError, Lang, rso
from cardkit.messages import msg
from cardkit.web.context import CardPool
from cardkit.web.features.games.access import GameVisit
from cardkit.web.features.games.hosted import stale
from cardkit.web.features.games.kinds import Kind
from cardkit.web.features.games.models import ActionData, Fields, Numbered, PromptData
from cardkit.web.features.games.states import action_data
from cardkit.web.models import Model

router = APIRouter()


class Draft(Numbered):
    """Actions that are not played yet."""

    actions: list[Annotated[str, Field(max_length=500)]] = Field([], max_length=100)


class RefusalData(ActionData):
    """An action that a card is for, and that is illegal now."""

    rule: str
    reason: str


class StrikeData(Model):
    """What a spell would do if nobody dodged."""

    hit: bool
    damage: int
    dodge: int | None
    """On a tie, the SP for which the target may dodge."""
    steps: list[str]

    @classmethod
    def of(cls, strike: rso.Strike, lang: Lang) -> Self:
        steps = list(strike.steps_in(lang))
        return cls(hit=strike.hit, damage=strike.damage, dodge=strike.bv_offer, steps=steps)


class StrikerData(Model):
    """A spell in a battle that may come."""

    card: str
    number: int
    """Which of the copies on its field."""
    strike: StrikeData


class ForecastData(Model):
    """A battle that may come."""

    attack: StrikerData
    intercept: StrikerData | None


class StepData(Model):
    """What a seat is asked after a draft, with what helps to answer."""

    view: Fields
    prompt: PromptData
    actions: list[ActionData]
    refusals: list[RefusalData]
    forecasts: list[ForecastData]


@router.post("/api/games/{id}/step")
async def get_step(draft: Draft, visit: GameVisit, pool: CardPool) -> StepData | None:
    """In RSO, your next choice after some actions, none of which is played.

    It is null if they complete a move or would show a hidden card. Then send them as moves.
    """
    async with visit.seated() as (hosted, seat):
        if not isinstance(game := hosted.game, rso.Game):
            raise CardkitError(msg("{key} does not apply to this game", key="step"))
        if draft.number != hosted.header.number:
            raise stale()
        hosted.check_turn(seat)
        for text in draft.actions:
            if not (after := rso.rehearse(game.view(seat), game.parse_action(text), pool=pool)):
                return None
            game = after
        return _step(hosted.kind, game, visit.lang)


def _step(kind: Kind, game: rso.Game, lang: Lang) -> StepData:
    view, plain = game.view(game.to_act), kind.converter.unstructure
    assert view.prompt
    return StepData(
        view=plain(view),
        prompt=PromptData(label=game.label(view.prompt, lang), fields=plain(view.prompt)),
        actions=[action_data(kind, game, action, lang) for action in game.legal_actions()],
        refusals=refusals_data(kind, game, lang),
        forecasts=[_forecast(forecast, lang) for forecast in rso.forecasts(view)],
    )


def refusals_data(kind: Kind, game: rso.Game, lang: Lang) -> list[RefusalData]:
    """Why the seat to act cannot use each of its other cards."""
    return [
        RefusalData(
            **dict(action_data(kind, game, refused.action, lang)),
            rule=refused.rule,
            reason=refused.reason_in(lang),
        )
        for refused in rso.refusals(game.view(game.to_act))
    ]


def _forecast(forecast: rso.Forecast, lang: Lang) -> ForecastData:
    def striker(spell: rso.InPlay, strike: rso.Strike) -> StrikerData:
        return StrikerData(
            card=spell.card.id, number=spell.copy, strike=StrikeData.of(strike, lang)
        )

    spell, back = forecast.intercepting, forecast.battle.intercept
    return ForecastData(
        attack=striker(forecast.attacking, forecast.battle.attack),
        intercept=striker(spell, back) if spell and back else None,
    )
