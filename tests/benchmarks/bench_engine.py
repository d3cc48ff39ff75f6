"""RSO self-play, copies, views and records."""

import random
import tempfile
import time
from pathlib import Path

import dgisim
import lpsim
from dgisim.agents import RandomAgent
from lpsim.agents import RandomAgent as LpsimAgent

from cardkit import rso
from tests.benchmarks.bench_building import LPSIM_DECK
from tests.benchmarks.bench_decklists import dgisim_decks
from tests.benchmarks.harness import COMMAND, Row, best, each, fresh, versus
from tests.rso.engine.long_run import CARDS, deck_with
from tests.samples import TOURNAMENT_LINEUPS

DECKS = [rso.build_deck(lineup, seed=n) for n, lineup in enumerate(TOURNAMENT_LINEUPS)]
EVERY_CARD = [deck_with(card, random.Random(n)) for n, card in enumerate(CARDS)]
"""A deck made round each card of the pool."""
GAMES = (len(EVERY_CARD) + 1) // 2
DGISIM_DECKS = list(dgisim_decks(8))
MID_GAME = 20


def play(seed, limit=10**6, views=False):
    """The game, and the decisions in it: the steps that had more than one legal action."""
    rng = random.Random(seed)
    game, decisions = rso.Game(EVERY_CARD[seed], EVERY_CARD[-1 - seed], seed=seed), 0
    while decisions < limit and not game.over:
        actions = game.legal_actions()
        decisions += len(actions) > 1
        if views and len(actions) > 1:
            game.view(game.to_act)
        game.apply(rng.choice(actions))
    return game, decisions


def play_dgisim(seed):
    random.seed(seed)
    state = dgisim.GameState.from_decks(dgisim.DefaultMode(), *random.sample(DGISIM_DECKS, 2))
    agent, decisions = RandomAgent(), 0
    while not state.game_end():
        if (seat := state.waiting_for()) is None:
            state = state.step()
        else:
            state = state.action_step(seat, agent.choose_action([state], seat))
            decisions += 1
    return state, decisions


def per_decision(play_one, games):
    def measure():
        start = time.process_time()
        decisions = sum(play_one(seed)[1] for seed in range(games))
        return (time.process_time() - start) / decisions

    return measure


def lpsim_match():
    match, deck = lpsim.Match(), lpsim.Deck.from_str(LPSIM_DECK)
    match.set_deck([deck, deck])
    match.start()
    match.step()
    agents = [LpsimAgent(player_idx=seat, random_seed=seat) for seat in (0, 1)]
    for _ in range(MID_GAME):
        match.respond(agents[0 if match.need_respond(0) else 1].generate_response(match))
        match.step()
    return match


def rows():
    theirs = per_decision(play_dgisim, 16)  # its games differ from process to process
    yield versus("Random self-play, a decision", per_decision(play, GAMES), "dgisim", theirs, 25, 3)
    with_views = per_decision(lambda seed: play(seed, views=True), 30)
    yield versus("The same with a view", with_views, "dgisim", theirs, rounds=3)
    yield Row("Random self-play, a game", *best(each(play, range(100)), rounds=1))
    games = [play(seed, MID_GAME)[0] for seed in range(100)]
    copies = each(lambda match: match.copy(deep=True), [lpsim_match()] * 5)
    yield versus("Copy a game in mid-play", each(rso.Game.copy, games), "lpsim", copies, 100)
    crowded = [play(seed, 120)[0] for seed in range(50)]
    yield Row("Copy a game after 120 decisions", *best(each(rso.Game.copy, crowded)))
    views = [(game.view(0), game.record().start.b) for game in crowded]
    yield Row("Sample a view", *best(each(lambda pair: pair[0].sample(1, pair[1]), views)))
    spells = [[card for card in deck.cards if card.kind == "spell"] for deck in DECKS]
    fights = each(lambda pair: str(rso.battle("Reimu", "Marisa", *pair[:2])), spells)
    yield Row("`battle`, explained", *best(fights))
    yield Row("Describe a card, the first time", each(rso.describe, list(rso.standard_pool()))())
    with tempfile.TemporaryDirectory() as folder:
        rso.save_record(play(1)[0].record(), path := Path(folder) / "game.toml")
        yield Row("`cardkit rso judge`, a whole game", *best(fresh(COMMAND, "rso", "judge", path)))
