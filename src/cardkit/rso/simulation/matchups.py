"""Matchups between RSO decks, played by agents."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import lru_cache
from itertools import combinations
from typing import Any

import attrs

from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.frozen import FrozenMap
from cardkit.core.game import Agent, RandomAgent
from cardkit.core.records import Record
from cardkit.core.simulation.agents import action_of, check_maker, maker_of
from cardkit.core.simulation.results import Counts, Failure, Rate, Tally, failure_in
from cardkit.core.simulation.runs import Progress, game_seeds, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.agents.heuristic import HeuristicAgent
from cardkit.rso.agents.search import SearchAgent
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.decks.validation import validate
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.state import BASE, Options
from cardkit.rso.play.game import Game, View
from cardkit.rso.play.positions import Position
from cardkit.rso.play.starts import Deal, IllegalDeckError

AgentMaker = Callable[[int, Deck | None], Agent[View, Action]]
"""Makes the agent for one game, from a seed and the opposing deck."""

AGENTS: Mapping[str, AgentMaker] = FrozenMap(
    {
        "random": lambda seed, _: RandomAgent(seed),
        "heuristic": lambda *_: HeuristicAgent(),
        "search": SearchAgent,
    }
)
_FROM_HAND = (Verb.USE, Verb.PLACE, Verb.PLAY)


@lru_cache(256)
def _first_copy(deck: Deck) -> Deck:
    """A worker gets new copies with each batch, and the engine's caches know the first by sight."""
    return deck


@attrs.frozen
class Match:
    """Two decks and who plays them. Seeds 2n and 2n + 1 shuffle alike, and swap who starts."""

    a: Deck
    b: Deck
    agents: tuple[str | AgentMaker, ...] = ("heuristic", "heuristic")
    rules: Ruleset = STANDARD
    options: Options = BASE
    max_turns: int = 200

    def __attrs_post_init__(self) -> None:
        if self.max_turns < 1:
            raise FieldError("max_turns", "use 1 or more")

    def game(self, seed: int) -> Game:
        """Play the game of one seed, for its log or its record. If it failed, it raises again."""
        return self._play(self._deal(seed), seed, Counter())

    def record(self, seed: int) -> tuple[Record[Deal | Position], Failure | None]:
        """The record of one seed's game as far as it gets, and the failure that ends it, if any."""
        game = self._deal(seed)
        failure = failure_in(lambda: self._play(game, seed, Counter()), seed)
        return game.record(), failure

    def _deal(self, seed: int) -> Game:
        return Game(
            self.a, self.b, seed=seed // 2, first=seed % 2, rules=self.rules, options=self.options
        )

    def _play(self, game: Game, seed: int, counts: Counts) -> Game:
        decks = (self.a, self.b)
        agents = [maker_of(self.agents[n], AGENTS)(2 * seed + n, decks[1 - n]) for n in (0, 1)]
        state = game.table()
        drawn: list[set[Any]] = [set(), set()]
        while not game.over and state.turn <= self.max_turns:
            seat = game.to_act
            if state.turn:
                drawn[seat].update(state.hand[seat])
            action = action_of(game, agents[seat])
            game.apply(action)
            if action.verb in _FROM_HAND:
                counts["played", seat, action.card] += 1
        if (outcome := game.outcome) is None:
            return game
        for seat in (0, 1):
            for id in {piece.card.id for piece in (*drawn[seat], *state.hand[seat])}:
                counts["drawn", seat, id] += 1
                counts["won with", seat, id] += seat in outcome.winners
        return game

    def __call__(self, seed: int) -> Counts:
        """Play one game, and count what happened."""
        counts: Counts = Counter()
        dealer = attrs.evolve(self, a=_first_copy(self.a), b=_first_copy(self.b))
        game = self._play(dealer._deal(seed), seed, counts)
        if outcome := game.outcome:
            counts.update([("won", *outcome.winners), ("ending", outcome.reason)])
            counts["first won"] += outcome.winners == (seed % 2,)
            counts["turns"] += game.turn
        else:
            counts["unfinished"] += 1
        return counts


@attrs.frozen
class CardResult:
    """How one card of a deck did."""

    played: float
    """Copies used or placed from the hand, in an average game."""
    won_when_drawn: Rate


@attrs.frozen
class Matchup:
    """The games between two decks."""

    match: Match
    wins: tuple[int, int]
    unfinished: int
    """Games that reached `max_turns`."""
    failures: tuple[Failure, ...]
    mean_turns: float
    endings: FrozenMap[str, int]
    first_player: Rate
    cards: tuple[FrozenMap[DeckCard, CardResult], ...]
    """For each deck."""

    @property
    def games(self) -> int:
        """Finished, unfinished and failed."""
        return sum(self.wins) + self.unfinished + len(self.failures)

    @property
    def win_rate(self) -> Rate:
        """Of the first deck, in the finished games."""
        return Rate(self.wins[0], sum(self.wins))

    def to_dict(self) -> dict[str, Any]:
        """The results as plain data, ready for JSON."""
        return {
            "games": self.games,
            "wins": list(self.wins),
            "unfinished": self.unfinished,
            "failures": [attrs.asdict(failure) for failure in self.failures],
            "win_rate": self.win_rate.to_dict(),
            "first_player": self.first_player.to_dict(),
            "mean_turns": self.mean_turns,
            "endings": dict(self.endings),
            "cards": [
                {
                    c.id: {"played": r.played, "won_when_drawn": r.won_when_drawn.to_dict()}
                    for c, r in side.items()
                }
                for side in self.cards
            ],
        }


@attrs.frozen
class Simulation:
    """Every pair of some decks."""

    decks: tuple[Deck, ...]
    matchups: FrozenMap[tuple[int, int], Matchup]
    """By the places of the two decks, the lower first."""
    interrupted: bool
    """Whether Ctrl-C cut it short."""

    def win_rate(self, deck: int, against: int | None = None) -> Rate:
        """Of one deck, against another or against them all."""
        won = played = 0
        for pair, matchup in self.matchups.items():
            if deck in pair and against in (None, pair[1 - pair.index(deck)]):
                won, played = won + matchup.wins[pair.index(deck)], played + sum(matchup.wins)
        return Rate(won, played)

    def cards(self, deck: int) -> FrozenMap[DeckCard, CardResult]:
        """How each card of one deck did, against them all."""
        sides = [m.cards[pair.index(deck)] for pair, m in self.matchups.items() if deck in pair]

        def result(card: DeckCard) -> CardResult:
            rates = [side[card].won_when_drawn for side in sides]
            rate = Rate(sum(r.successes for r in rates), sum(r.trials for r in rates))
            return CardResult(sum(side[card].played for side in sides) / len(sides), rate)

        return FrozenMap({card: result(card) for card in sides[0]})


def simulate(
    *decks: Deck,
    games: int = 200,
    seed: int = 0,
    agents: Sequence[str | AgentMaker] = ("heuristic", "heuristic"),
    rules: Ruleset = STANDARD,
    options: Options = BASE,
    max_turns: int = 200,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games between each pair of decks. The first agent has the earlier deck.

    It uses every core, or so many `workers`, or any `executor`, with the same result.
    """
    if len(decks) < 2:
        raise CardkitError("a simulation needs two decks or more")
    check_ready(decks, rules, agents)
    pairs = list(combinations(range(len(decks)), 2))
    matches = [
        Match(decks[a], decks[b], tuple(agents), rules, options, max_turns) for a, b in pairs
    ]
    with executor_for(workers, executor) as runner:
        tallies, interrupted = play_all([*matches], game_seeds(seed, games), runner, progress)
    return Simulation(
        decks, FrozenMap(zip(pairs, map(summary, matches, tallies), strict=True)), interrupted
    )


def check_ready(decks: Sequence[Deck], rules: Ruleset, agents: Sequence[str | AgentMaker]) -> None:
    """Refuse an illegal deck or an unknown agent before any game starts."""
    for place, deck in enumerate(decks):
        if not (report := validate(deck, rules)).legal:
            raise IllegalDeckError(deck.name or str(place + 1), report)
    if len(agents) != 2:
        raise CardkitError("give two agents, one for each deck")
    for agent, opposing in zip(agents, (decks[1], decks[0]), strict=True):
        check_maker(maker_of(agent, AGENTS), seed=0, opposing=opposing)


def summary(match: Match, tally: Tally) -> Matchup:
    """What a match's counts mean."""
    counts = tally.counts
    wins = counts["won", 0], counts["won", 1]
    finished, played = sum(wins), max(1, sum(wins) + counts["unfinished"])

    def result(seat: int, card: DeckCard) -> CardResult:
        rate = Rate(counts["won with", seat, card.id], counts["drawn", seat, card.id])
        return CardResult(counts["played", seat, card.id] / played, rate)

    return Matchup(
        match,
        wins,
        counts["unfinished"],
        tuple(sorted(tally.failures, key=lambda failure: failure.seed)),
        counts["turns"] / max(1, finished),
        FrozenMap({reason: counts["ending", reason] for reason in ("hp", "deck-out")}),
        Rate(counts["first won"], finished),
        tuple(
            FrozenMap({card: result(seat, card) for card in deck.in_order()})
            for seat, deck in enumerate((match.a, match.b))
        ),
    )
