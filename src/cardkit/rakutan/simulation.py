"""Many games of Rakutan, to see how a set is balanced."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

import attrs

from cardkit.core import plain
from cardkit.core.arguments import as_whole
from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.game import Agent, RandomAgent, Record
from cardkit.core.messages import msg
from cardkit.core.simulation.agents import action_of, check_maker, maker_of
from cardkit.core.simulation.rates import Rate
from cardkit.core.simulation.results import Counts, Failure, failure_in
from cardkit.core.simulation.runs import Progress, game_seeds, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.rakutan import usage
from cardkit.rakutan.agents import HeuristicAgent
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.engine.actions import Action
from cardkit.rakutan.engine.position import Position
from cardkit.rakutan.events import SecondTermBegan
from cardkit.rakutan.play.game import Game, View, unmasked_events
from cardkit.rakutan.play.start import Start
from cardkit.rakutan.table.decks import Players, as_players
from cardkit.rakutan.table.options import DEFAULTS, Options, or_defaults
from cardkit.rakutan.usage import EffortUse, EventUse, MarketStay

AgentMaker = Callable[[int], Agent[View, Action]]
"""A function that makes the agent for one game from a seed."""

Agents = str | AgentMaker | Iterable[str | AgentMaker]
"""One agent for all seats or one for each, by name or by its maker."""

AGENTS: Mapping[str, AgentMaker] = FrozenMap({"random": RandomAgent, "heuristic": HeuristicAgent})

_SHARES = 60
"""A win counts as this many shares, so that up to five players split it in whole numbers."""


@attrs.frozen(init=False)
class Match:
    """A table, with one agent for all or one for each seat. It is checked when it is made."""

    players: int | tuple[str, ...]
    agents: tuple[str | AgentMaker, ...]
    cards: CardSet | None = None
    options: Options = DEFAULTS
    first: int = 0

    def __init__(
        self,
        players: Players,
        agents: Agents,
        cards: CardSet | None = None,
        options: Options | None = None,
        first: int = 0,
    ) -> None:
        players = as_players(players)
        seats = len(Game(players, 0, first=first, cards=cards, options=options).departments)
        agents = (
            tuple(agents)
            if isinstance(agents, Iterable) and not isinstance(agents, str)
            else (agents,)
        )
        if len(agents) not in (1, seats):
            raise CardkitError(
                msg("give one agent for all, or one for each of the {seats} seats", seats=seats)
            )
        for agent in agents:
            check_maker(maker_of(agent, AGENTS), seed=0)
        self.__attrs_init__(
            players, agents * (seats // len(agents)), cards, or_defaults(options), first
        )

    @classmethod
    def of(
        cls,
        players: Players,
        agents: Agents,
        cards: CardSet | None = None,
        options: Options | None = None,
        first: int = 0,
    ) -> "Match":
        """The same as `Match(...)`."""
        return cls(players, agents, cards, options, first)

    def game(self, seed: int) -> Game:
        """Play the game of one seed, for its log or its record. If it failed, it raises again."""
        game = self._deal(seed)
        self._play(game, seed)
        return game

    def record(self, seed: int) -> tuple[Record[Start], Failure | None]:
        """The record of one seed's game as far as it gets, and the failure that ends it, if any."""
        game = self._deal(seed)
        failure = failure_in(lambda: self._play(game, seed), seed)
        return game.record(), failure

    def _deal(self, seed: int) -> Game:
        return Game(
            self.players,
            as_whole(seed, "seed"),
            first=self.first,
            cards=self.cards,
            options=self.options,
        )

    def _play(self, game: Game, seed: int) -> list[list[str]]:
        """Play to the end. Return each term's courses in the order laid, which no event tells."""
        agents = [
            maker_of(agent, AGENTS)(5 * seed + seat) for seat, agent in enumerate(self.agents)
        ]
        piles = [_courses(game.position())]
        while not game.over:
            seen = len(history := unmasked_events(game))
            game.apply(action_of(game, agents[game.to_act]))
            if any(isinstance(event, SecondTermBegan) for event in history[seen:]):
                piles.append(_courses(game.position()))
        return piles

    def __call__(self, seed: int) -> Counts:
        """Play one game, and count what happened."""
        counts: Counts = Counter(["games"])
        game = self._deal(seed)
        piles, history = self._play(game, seed), unmasked_events(game)
        counts.update(usage.uses(history))
        counts.update(usage.count_courses(history, piles, self.options.market_size, seed))
        scores = game.scores()
        share = _SHARES // sum(score.won for score in scores)
        for seat, (player, score) in enumerate(zip(game.position().players, scores, strict=True)):
            for who in (seat, player.department):
                counts.update({("seated", who): 1, ("won", who): share if score.won else 0})
                counts["score", who] += score.total
        return counts


def _courses(position: Position) -> list[str]:
    return position.course_market + position.course_deck


@attrs.frozen
class Showing:
    """How a seat or a department did. A shared win counts in part."""

    wins: Rate
    mean_score: float


@plain.keys(
    "games",
    "seats",
    "departments",
    "courses",
    "failures",
    "interrupted",
    "market",
    "efforts",
    "events",
)
@attrs.frozen
class Simulation:
    """What the games added up to. Every game of Rakutan ends, so none is unfinished."""

    match: Match
    games: int
    seats: tuple[Showing, ...]
    departments: FrozenMap[str, Showing]
    courses: FrozenMap[str, Rate]
    """Passes among attempts."""
    failures: tuple[Failure, ...]
    interrupted: bool
    market: FrozenMap[str, MarketStay]
    """By course."""
    efforts: FrozenMap[str, EffortUse]
    events: FrozenMap[str, EventUse]

    def to_dict(self) -> dict[str, Any]:
        """The results as plain data, ready for JSON."""
        return plain.to_dict(self)


def simulate(
    players: Players = 4,
    *,
    games: int = 200,
    seed: int = 0,
    agents: Agents = "heuristic",
    cards: CardSet | None = None,
    options: Options | None = None,
    first: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play games for a number of players, or for given departments. The seat `first` starts.

    `agents` has one for each seat, or one for all. The result is the same for any `workers` or
    `executor`.
    """
    match = Match(players, agents, cards, options, first)
    with executor_for(workers, executor) as runner:
        (tally,), interrupted = play_all([match], game_seeds(seed, games), runner, progress)
    counts, card_set = tally.counts, or_standard(cards)
    ended = max(1, counts["games"])

    def showing(who: int | str) -> Showing:
        games = counts["seated", who]
        return Showing(
            Rate(counts["won", who] / _SHARES, games), counts["score", who] / max(1, games)
        )

    return Simulation(
        match,
        counts["games"] + len(tally.failures),
        tuple(map(showing, range(len(match.agents)))),
        FrozenMap(
            {d.name: showing(d.name) for d in card_set.departments if counts["seated", d.name]}
        ),
        FrozenMap({c.name: usage.pass_rate(counts, c.name) for c in card_set.courses}),
        tuple(sorted(tally.failures, key=lambda failure: failure.seed)),
        interrupted,
        FrozenMap({c.name: usage.market_stay(counts, c.name) for c in card_set.courses}),
        FrozenMap({c.name: usage.effort_use(counts, c.name, ended) for c in card_set.efforts}),
        FrozenMap({c.name: usage.event_use(counts, c.name, ended) for c in card_set.events}),
    )
