"""Rakutan's setup, attempts and self-play. A step with one legal action is timed, not counted."""

import random
import time

import rlcard

from cardkit import rakutan
from tests.benchmarks.harness import Row, best, each, versus


def play(seed, players=4, with_views=False):
    game, rng, decisions = rakutan.Game(players, seed), random.Random(seed), 0
    while not game.over:
        if with_views:
            game.view(game.to_act)
        actions = game.legal_actions()
        decisions += len(actions) > 1
        game.apply(rng.choice(actions))
    assert game.outcome.winners
    return decisions


def gin_rummy():
    game = rlcard.make("gin-rummy").game

    def play(seed):
        rng, decisions = random.Random(seed), 0
        game.np_random.seed(seed)
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            decisions += 1
        return decisions

    return play


def per_decision(play, games):
    def measure():
        start = time.process_time()
        decisions = sum(map(play, range(games)))
        return (time.process_time() - start) / decisions

    return measure


def mid_game(seed):
    game, agent = rakutan.Game(4, seed), rakutan.RandomAgent(seed)
    for _ in range(20):
        game.apply(agent(None, game.legal_actions()))
    return game


def heuristic_game(seed):
    rakutan.play_out(rakutan.Game(4, seed), [rakutan.HeuristicAgent(seed)] * 4)


def rows():
    theirs = per_decision(gin_rummy(), 30)
    for players in (3, 4, 5):
        ours = per_decision(lambda seed, players=players: play(seed, players), 30)
        yield versus(f"A random decision, {players} players", ours, "rlcard gin rummy", theirs, 2)
    yield Row("The same with a view, 4 players", *best(per_decision(lambda s: play(s, 4, True), 5)))
    cards, rng = rakutan.standard_set(), random.Random(0)
    efforts = [card for card in cards.effort_deck if isinstance(card, rakutan.Effort)]
    cases = [(rng.choice(cards.courses), rng.sample(efforts, 10)) for _ in range(300)]
    for job, function, inputs in [
        ("A whole random game, 4 players", play, range(30)),
        ("A whole heuristic game, 4 players", heuristic_game, range(2)),
        ("`course_decks`, 4 players", lambda seed: rakutan.course_decks(4, seed), range(300)),
        ("`setup`, 4 players", lambda seed: rakutan.setup(4, seed), range(300)),
        ("`attempt`, 5 cards", lambda case: rakutan.attempt(case[0], case[1][:5]), cases),
        ("`cheapest_pass`, 10 cards", lambda case: rakutan.cheapest_pass(*case), cases),
        ("Copy a game after 20 decisions", rakutan.Game.copy, list(map(mid_game, range(100)))),
    ]:
        yield Row(job, *best(each(function, inputs)))
