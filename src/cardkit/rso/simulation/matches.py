"""Two decks and their agents, and what is counted in one game between them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

import attrs

from cardkit.core.arguments import as_tuple, as_whole, check_fields, check_function
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.frozen import FrozenMap
from cardkit.core.game import Agent, RandomAgent, Record
from cardkit.core.loop_guard import LoopGuard
from cardkit.core.messages import msg
from cardkit.core.simulation.agents import action_of, check_maker, maker_of
from cardkit.core.simulation.rates import one_in_group
from cardkit.core.simulation.results import Counts, Failure, failure_in
from cardkit.rso.agents.heuristic import HeuristicAgent
from cardkit.rso.agents.search import SearchAgent
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset, as_rules
from cardkit.rso.decks.validation import validate
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.options import BASE, Options, as_options
from cardkit.rso.engine.pieces import DeckPiece
from cardkit.rso.play.game import Game, View, state_of
from cardkit.rso.play.positions import Position
from cardkit.rso.play.starts import Deal, IllegalDeckError

AgentMaker = Callable[[int, Deck | None], Agent[View, Action]]
"""A function that makes the agent for one game, from a seed and the opposing deck."""

AgentsLike = str | AgentMaker | Iterable[str | AgentMaker]
"""An agent's name or maker, for both decks or for each."""

AGENTS: Mapping[str, AgentMaker] = FrozenMap(
    {
        "random": lambda seed, _: RandomAgent(seed),
        "heuristic": lambda *_: HeuristicAgent(),
        "search": SearchAgent,
    }
)
_FROM_HAND = (Verb.USE, Verb.PLACE, Verb.PLAY)


def one_in_pair(seed: int) -> int:
    """A count of 1 for a rate, in one group with the other game of the seed's pair."""
    return one_in_group(seed // 2)


def as_agents(agents: AgentsLike) -> tuple[str | AgentMaker, ...]:
    """An agent for each deck. One given alone plays both."""
    both: tuple[str | AgentMaker, ...] = (
        (agents, agents) if isinstance(agents, str) or callable(agents) else as_tuple(agents)
    )
    if len(both) != 2:
        raise CardkitError(msg("give two agents, one for each deck"))
    for agent in both:
        check_function(maker_of(agent, AGENTS), "agents")
    return tuple(agent.lower() if isinstance(agent, str) else agent for agent in both)


@attrs.frozen
class Match:
    """Two decks and who plays them. Seeds 2n and 2n + 1 shuffle alike, and swap who starts."""

    a: Deck
    b: Deck
    agents: tuple[str | AgentMaker, ...] = attrs.field(
        default=("heuristic", "heuristic"), converter=as_agents
    )
    rules: Ruleset = attrs.field(default=STANDARD, converter=as_rules)
    options: Options = attrs.field(default=BASE, converter=as_options)
    max_turns: int = 200

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        if self.max_turns < 1:
            raise FieldError("max_turns", msg("use 1 or more"))

    def game(self, seed: int) -> Game:
        """Play the game of one seed, for its log or its record. If it failed, it raises again."""
        return self._play(self._deal(seed), seed, Counter())

    def record(self, seed: int) -> tuple[Record[Deal | Position], Failure | None]:
        """The record of one seed's game as far as it gets, and the failure that ends it, if any."""
        game = self._deal(seed)
        failure = failure_in(lambda: self._play(game, seed, Counter()), seed)
        return game.record(), failure

    def _deal(self, seed: int) -> Game:
        seed = as_whole(seed, "seed")
        return Game(
            self.a, self.b, seed=seed // 2, first=seed % 2, rules=self.rules, options=self.options
        )

    def _play(self, game: Game, seed: int, counts: Counts) -> Game:
        decks = (self.a, self.b)
        agents = [maker_of(self.agents[n], AGENTS)(2 * seed + n, decks[1 - n]) for n in (0, 1)]
        state, guard = state_of(game), LoopGuard(self.max_turns)
        drawn: list[set[DeckPiece]] = [set(), set()]
        while not game.over and state.turn <= self.max_turns:
            seat = game.to_act
            if state.turn:
                drawn[seat].update(state.hand[seat])
            action = action_of(game, agents[seat], guard)
            game.apply(action)
            if action.verb in _FROM_HAND:
                counts["played", seat, action.card] += 1
        if (outcome := game.outcome) is None:
            return game
        one = one_in_pair(seed)
        for seat in (0, 1):
            for id in {piece.card.id for piece in (*drawn[seat], *state.hand[seat])}:
                counts["drawn", seat, id] += one
                counts["won with", seat, id] += one if seat in outcome.winners else 0
        return game

    def __call__(self, seed: int) -> Counts:
        """Play one game, and count what happened."""
        counts: Counts = Counter()
        game = self._play(self._deal(seed), seed, counts)
        if outcome := game.outcome:
            one = counts["won", *outcome.winners] = one_in_pair(seed)
            counts["ending", outcome.reason] += 1
            counts["first won"] += one if outcome.winners == (seed % 2,) else 0
            counts["turns"] += game.turn
        else:
            counts["unfinished"] += 1
        return counts


def check_players(
    decks: Sequence[Deck], rules: Ruleset, agents: Sequence[str | AgentMaker]
) -> None:
    """Refuse an illegal deck or an unknown agent before any game starts."""
    for place, deck in enumerate(decks):
        if not (report := validate(deck, rules)).legal:
            raise IllegalDeckError(deck.name or str(place + 1), report)
    for agent, opposing in zip(agents, (decks[1], decks[0]), strict=True):
        check_maker(maker_of(agent, AGENTS), seed=0, opposing=opposing)
