"""Runs too long for the suite: `python -m tests.rakutan.long_runs random|balance [GAMES]`."""

import sys
from collections import Counter
from itertools import dropwhile

from cardkit import rakutan
from cardkit.rakutan import events
from cardkit.rakutan.table.options import PLAYERS
from tests.rakutan.scenes import CARDS, cards_in_play


def random_games(games, players):
    """Play them all, check that no card is made or lost, and return the longest game's length."""
    longest = 0
    for seed in range(games):
        game, agent = rakutan.Game(players, seed), rakutan.RandomAgent(seed)
        dealt, decisions = cards_in_play(game.position()), 0
        while not game.over:
            game.apply(agent(None, game.legal_actions()))
            decisions += 1
        assert game.outcome.winners, seed
        assert cards_in_play(game.position()) == dealt, seed
        longest = max(longest, decisions)
    return longest


def heuristic_games(seeds, players):
    """Counts of what happened with a heuristic player in every seat."""
    seen = Counter()
    for seed in seeds:
        game = rakutan.Game(players, seed)
        outcome = rakutan.play_out(game, [rakutan.HeuristicAgent(seed)] * players)
        seen[outcome.reason] += 1
        seen["second term played"] += any(
            isinstance(event, (events.Drew, events.Took, events.Attempted))
            for event in dropwhile(lambda e: type(e) is not events.SecondTermBegan, game.events())
        )
        for player, score in zip(game.position().players, game.scores(), strict=True):
            seen["seated", player.department] += 1
            seen["won", player.department] += score.won / len(outcome.winners)
            seen.update(entry.course for entry in player.passed)
            seen["chips"] += sum(len(entry.chips) for entry in player.passed)
            seen["failed"] += len(player.failed)
            seen["specialist bonus"] += score.specialist_bonus > 0
            seen["credit maniac"] += score.credit_maniac > 0
    return seen


def wins_against_random(seeds):
    """The heuristic player's share of wins against three random ones, from each seat in turn."""
    wins = 0
    for seed in seeds:
        agents = [rakutan.RandomAgent(seed)] * 4
        agents[seed % 4] = rakutan.HeuristicAgent(seed)
        winners = rakutan.play_out(rakutan.Game(4, seed), agents).winners
        wins += (seed % 4 in winners) / len(winners)
    return wins / len(seeds)


def main(what="random", games="10000"):
    if what == "random":
        for players in PLAYERS:
            longest = random_games(int(games), players)
            print(f"{players} players: {games} games, the longest of {longest} decisions")
        return
    seeds = range(10_000, 10_000 + int(games))
    seen = heuristic_games(seeds, 5)
    for name in map(str, CARDS.departments):
        print(f"{name}: {seen['won', name] / seen['seated', name]:.1%} of wins")
    for key, number in seen.items():
        if isinstance(key, str):
            print(f"{key}: {number / len(seeds):.2f} a game")
    print(f"against three random players: {wins_against_random(seeds[:200]):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
