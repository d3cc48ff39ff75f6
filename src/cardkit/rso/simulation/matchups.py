"""Playing every pair of some decks."""

from collections.abc import Iterable
from concurrent.futures import Executor
from itertools import combinations

from cardkit.core.arguments import as_tuple
from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import msg
from cardkit.core.simulation.runs import Progress, game_seeds, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.engine.options import BASE, OptionsLike
from cardkit.rso.simulation.matches import AgentsLike, Match, as_agents, check_players
from cardkit.rso.simulation.results import Simulation, matchup_of


def simulate(
    *decks: Deck | Iterable[Deck],
    against: Deck | Iterable[Deck] = (),
    games: int = 200,
    seed: int = 0,
    agents: AgentsLike = ("heuristic", "heuristic"),
    rules: RulesLike = STANDARD,
    options: OptionsLike = BASE,
    max_turns: int = 200,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games between each pair of decks. The first agent has the earlier deck.

    With `against`, each deck plays only each of those, which come last in `Simulation.decks`.
    It uses every core, or this many `workers`, or any `executor`, with the same result.
    """
    tested = tuple(as_deck(deck, "decks") for given in decks for deck in as_tuple(given))
    players = (*tested, *(as_deck(deck, "against") for deck in as_tuple(against)))
    pairs = list(combinations(range(len(players)), 2))
    if len(players) > len(tested):
        pairs = [(a, b) for a, b in pairs if a < len(tested) <= b]
    rules, agents = as_rules(rules), as_agents(agents)
    if not pairs:
        raise CardkitError(msg("a simulation needs two decks or more"))
    check_players(players, rules, agents)
    matches = [Match(players[a], players[b], agents, rules, options, max_turns) for a, b in pairs]
    with executor_for(workers, executor) as runner:
        tallies, interrupted = play_all([*matches], game_seeds(seed, games), runner, progress)
    return Simulation(
        players, FrozenMap(zip(pairs, map(matchup_of, matches, tallies), strict=True)), interrupted
    )
