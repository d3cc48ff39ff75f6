"""Rakutan's setup, attempts and self-play. A step with one legal action is timed, not counted."""

import random
import tempfile
import time
from functools import partial
from pathlib import Path

import rlcard

from cardkit import rakutan
from tests.benchmarks.harness import COMMAND, Row, best, each, fresh, versus

RESULTS = Path(__file__).parents[1] / "stored" / "rakutan-results-1.toml"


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


def mid_game(seed, decisions=20):
    game, agent = rakutan.Game(4, seed), rakutan.RandomAgent(seed)
    for _ in range(decisions):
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
        ("`validate` a table", rakutan.validate, [rakutan.setup(4, seed) for seed in range(50)]),
        ("`validate` a set", rakutan.validate, [cards]),
        ("`score`, 4 players", rakutan.score, [mid_game(1, 200).view(0).results()] * 50),
        ("Sample a view", lambda view: view.sample(1), [mid_game(n).view(0) for n in range(30)]),
        ("Copy a game after 20 decisions", rakutan.Game.copy, list(map(mid_game, range(100)))),
    ]:
        yield Row(job, *best(each(function, inputs), rounds=5))
    with tempfile.TemporaryDirectory() as folder:
        yield from files(Path(folder) / "file.toml")


def files(path):
    for name, value, save, load in [
        ("set", rakutan.standard_set(), rakutan.save_set, rakutan.load_set),
        ("setup", rakutan.setup(4, 1), rakutan.save_setup, rakutan.load_setup),
    ]:
        yield Row(f"`save_{name}`", *best(each(partial(save, value), [path])))
        yield Row(f"`load_{name}`", *best(each(load, [path])))
    for words in (["cards"], ["setup", "4"], ["validate", path], ["score", RESULTS]):
        command = fresh(COMMAND, "rakutan", *words)
        yield Row(f"`cardkit rakutan {words[0]}`", *best(command, rounds=3))
