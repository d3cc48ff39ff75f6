"""Building an RSO deck."""

from functools import partial
from typing import Annotated, Literal, Self

from fastapi import APIRouter, Request, Response
from pydantic import Field

from cardkit import Lang, rso
from cardkit.messages import term, translate
from cardkit.web.context import CardPool, Language
from cardkit.web.feature import Feature, Link
from cardkit.web.features.cards import search_form
from cardkit.web.limits import Limits
from cardkit.web.models import CardId, DeckData, Model, ReportData, json_response
from cardkit.web.pages import page
from cardkit.web.slow_work import ShortWork, within_time_limit

router = APIRouter(tags=["RSO builder"])
FEATURE = Feature(router, (Link("/", term("page", "Deck builder"), 10),))

Turn = Annotated[int, Field(ge=0, le=100, description="One's own turn. 0 is the opening hand.")]
Seed = Annotated[int, Field(ge=0, le=2**53, description="The same seed gives the same cards.")]


class ReviewRequest(Limits):
    """A deck, and what limits it."""

    deck: DeckData

    def builder(self, pool: rso.Pool, rules: rso.Ruleset) -> rso.DeckBuilder:
        deck, collection = self.deck.load(pool), self.load_collection()
        return rso.DeckBuilder(deck, rules=rules, collection=collection, pool=pool)


class BuildRequest(ReviewRequest):
    """A deck to complete or repair."""

    seed: Seed = 0


class Chance(Model):
    """An exact chance, and what it assumes."""

    chance: float
    fraction: str
    assumes: str


class OpeningChance(Chance):
    """The chance of one kind of opening hand."""

    event: str


class Chart(Model):
    """Copies by some property."""

    title: str
    bars: list[tuple[str, int]]


class RulesData(Model):
    """What the rules ask of a deck."""

    name: str
    characters: int
    deck_size: int
    max_copies: int
    limits: dict[CardId, int]
    """The most copies of each card that is in the deck."""


class Review(Model):
    """All that the builder shows about a deck."""

    deck: DeckData
    """The same deck, by ids and in order."""
    report: ReportData
    rules: RulesData
    costs: list[tuple[int, int]]
    """Each cost, with the copies that have it."""
    charts: list[Chart]
    opening: list[OpeningChance]


class Changes(Model):
    """The copies to take out and to put in."""

    count: int
    removed: dict[CardId, int]
    added: dict[CardId, int]
    leader: CardId | None
    """The new leader, if she changes."""

    @classmethod
    def between(cls, old: rso.Deck, new: rso.Deck) -> Self:
        return cls.model_validate(rso.diff(old, new).to_dict())


class Proposal(Model):
    """A legal deck, and how it differs from the one that was sent."""

    deck: DeckData
    changes: Changes

    @classmethod
    def of(cls, old: rso.Deck, new: rso.Deck) -> Self:
        return cls(deck=DeckData.of(new), changes=Changes.between(old, new))


class DiffRequest(Model):
    """Two decks."""

    old: DeckData
    new: DeckData


class HandRequest(Model):
    """A deck to draw from."""

    deck: DeckData
    seed: Seed | None = None
    turn: Turn = 0
    first: bool = True
    """Whoever goes first does not draw on turn 1."""


class Wanted(Model):
    """Cards that count alike, and how many of them are wanted."""

    cards: list[CardId] = Field(max_length=100)
    at_least: int = Field(1, ge=0, le=100)


class OddsRequest(Model):
    """A deck, and what is to be drawn from it."""

    deck: DeckData
    wanted: list[Wanted] = Field(max_length=8)
    """All of these."""
    turn: Turn = 0
    first: bool = True
    mulligan: bool | Literal["forced"] = False


@router.get("/", include_in_schema=False)
async def builder_page(request: Request, pool: CardPool, lang: Language) -> Response:
    return page(request, "builder.html", **search_form(pool, lang))


@router.post("/api/rso/review", response_model=Review)
def review_deck(ask: ReviewRequest, pool: CardPool, lang: Language) -> Response:
    """A deck's report, charts and opening odds."""
    rules = ask.load_rules(pool)
    builder = ask.builder(pool, rules)
    stats = rso.deck_stats(builder.deck, pool=pool)
    review = Review(
        deck=DeckData.of(builder.deck),
        report=ReportData.of(builder.report, lang),
        rules=RulesData(
            name=translate(rules.wording, lang),
            characters=rules.characters,
            deck_size=rules.deck_size,
            max_copies=rules.max_copies,
            limits={card.id: rules.most_copies(card) for card in builder.deck.copies()},
        ),
        costs=[*stats.costs.items()],
        charts=[Chart(title=t, bars=[*bars.items()]) for t, bars in stats.charts(lang).items()],
        opening=[_opening_chance(odds, lang) for odds in stats.opening],
    )
    return json_response(review)


def _opening_chance(odds: rso.Odds, lang: Lang) -> OpeningChance:
    return OpeningChance(
        chance=float(odds.chance),
        fraction=str(odds.chance),
        assumes=translate(odds.assumes_wording, lang),
        event=translate(odds.event_wording, lang),
    )


@router.post("/api/rso/complete")
async def complete_deck(
    ask: BuildRequest, request: Request, workers: ShortWork, pool: CardPool
) -> Proposal:
    """Fill a deck up, keeping all that is in it. With no characters, a lineup is chosen."""
    return await within_time_limit(request, workers.run(partial(_completed, ask, pool)))


def _completed(ask: BuildRequest, pool: rso.Pool) -> Proposal:
    builder = ask.builder(pool, ask.load_rules(pool))
    start = builder.deck
    return Proposal.of(start, builder.complete(ask.seed).deck)


@router.post("/api/rso/repair")
async def repair_deck(
    ask: BuildRequest, request: Request, workers: ShortWork, pool: CardPool
) -> list[Proposal]:
    """Make a deck legal. A second proposal changes one more character, and fewer cards."""
    return await within_time_limit(request, workers.run(partial(_repaired, ask, pool)))


def _repaired(ask: BuildRequest, pool: rso.Pool) -> list[Proposal]:
    deck, rules, collection = ask.deck.load(pool), ask.load_rules(pool), ask.load_collection()
    best = rso.repair(deck, rules=rules, collection=collection, seed=ask.seed, pool=pool)
    return [Proposal.of(deck, repair.deck) for repair in (best, best.alternative) if repair]


@router.post("/api/rso/diff")
def diff_decks(ask: DiffRequest, pool: CardPool) -> Changes:
    """What turns one deck into another."""
    return Changes.between(ask.old.load(pool), ask.new.load(pool))


@router.post("/api/rso/hand")
def sample_hand(ask: HandRequest, pool: CardPool) -> list[CardId]:
    """The cards drawn by some turn. With the same seed, a later turn adds to them."""
    hand = rso.sample_hand(ask.deck.load(pool), seed=ask.seed, turn=ask.turn, first=ask.first)
    return [card.id for card in hand]


@router.post("/api/rso/odds")
def draw_odds(ask: OddsRequest, pool: CardPool, lang: Language) -> Chance:
    """The chance to have drawn some cards by some turn."""
    # In rising order, so that a group that is named twice keeps the higher number.
    groups = sorted(ask.wanted, key=lambda group: group.at_least)
    wanted = {tuple(group.cards): group.at_least for group in groups}
    chance = rso.draw_odds(
        ask.deck.load(pool),
        wanted,
        turn=ask.turn,
        first=ask.first,
        mulligan=ask.mulligan,
        pool=pool,
    )
    assumes = rso.odds_assumptions(ask.turn, ask.first, ask.mulligan, lang=lang)
    return Chance(chance=float(chance), fraction=str(chance), assumes=assumes)
