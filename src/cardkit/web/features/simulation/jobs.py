"""The requests to simulate and to tune. Each runs in one worker process."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field, StrictInt

from cardkit import Lang, rso
from cardkit.web.features.simulation.results import SimulationData, TuningData
from cardkit.web.limits import Limits, Rules
from cardkit.web.models import CardId, DeckData, Model
from cardkit.web.slow_work import progress_to

MOST_SEED = 999_999_999
MAX_CHANGES = 12


class _Job(Rules):
    deck: DeckData
    opponents: list[DeckData] = Field(min_length=1, max_length=16)
    agent: Literal["heuristic", "search", "random"] = "heuristic"
    """It plays both sides."""
    japanese_rules: bool = False
    """Whether to play as the Japanese rulebook says, where the two differ."""
    seed: StrictInt = Field(0, ge=0, le=MOST_SEED)

    @property
    def options(self) -> rso.Options:
        return rso.JAPANESE if self.japanese_rules else rso.BASE


class Simulate(_Job):
    """A deck and its opponents."""

    games: StrictInt = Field(200, ge=1, le=5000)
    """Against each opponent."""

    def run(self, pool: rso.Pool, lang: Lang, report: Callable[[Model], None]) -> SimulationData:
        simulation = rso.simulate(
            self.deck.load(pool),
            against=[deck.load(pool) for deck in self.opponents],
            games=self.games,
            seed=self.seed,
            agents=self.agent,
            rules=self.load_rules(pool),
            options=self.options,
            workers=1,
            progress=progress_to(report),
        )
        return SimulationData.of(simulation, lang)


class Tune(_Job, Limits):
    """A deck to improve, and its opponents."""

    games: StrictInt = Field(4000, ge=40, le=50_000)
    """In all."""
    keep: list[CardId] = Field([], max_length=100)
    """The cards of which every copy stays."""
    max_changes: StrictInt = Field(MAX_CHANGES, ge=1, le=99)
    """The most copies to swap."""

    def run(self, pool: rso.Pool, report: Callable[[Model], None]) -> TuningData:
        tuning = rso.tune(
            self.deck.load(pool),
            [deck.load(pool) for deck in self.opponents],
            keep=self.keep,
            max_changes=self.max_changes,
            games=self.games,
            seed=self.seed,
            agents=self.agent,
            rules=self.load_rules(pool),
            options=self.options,
            collection=self.load_collection(),
            pool=pool,
            workers=1,
            progress=progress_to(report),
        )
        return TuningData.found(tuning)
