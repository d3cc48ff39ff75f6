"""Playing every pair of some decks."""

from collections.abc import Sequence
from concurrent.futures import Executor
from itertools import combinations

from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.simulation.runs import Progress, game_seeds, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.engine.options import BASE, Options
from cardkit.rso.simulation.matches import AgentMaker, Match, check_players
from cardkit.rso.simulation.results import Simulation, matchup_of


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

    It uses every core, or this many `workers`, or any `executor`, with the same result.
    """
    if len(decks) < 2:
        raise CardkitError("a simulation needs two decks or more")
    check_players(decks, rules, agents)
    pairs = list(combinations(range(len(decks)), 2))
    matches = [
        Match(decks[a], decks[b], tuple(agents), rules, options, max_turns) for a, b in pairs
    ]
    with executor_for(workers, executor) as runner:
        tallies, interrupted = play_all([*matches], game_seeds(seed, games), runner, progress)
    return Simulation(
        decks, FrozenMap(zip(pairs, map(matchup_of, matches, tallies), strict=True)), interrupted
    )
