"""Taking an action back, and giving a game up."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from cardkit import CardkitError, IllegalActionError, rso
from cardkit.core.io.toml import Document
from cardkit.rso.play.records import record_format
from tests.rso import SPARKS
from tests.rso.engine.long_run import CARDS, deck_with

STORED = Path(__file__).parents[2] / "stored"
quickly = settings(max_examples=settings.default.max_examples // 4)
seeds, lengths = st.integers(0, 10**6), st.integers(0, 150)


def unfinished_game(seed, steps):
    rng = random.Random(seed)
    game = rso.Game(*(deck_with(rng.choice(CARDS), rng) for _ in "AB"), seed=seed)
    for _ in range(steps):
        after = game.copy()
        after.apply(rng.choice(game.legal_actions()))
        if after.over:
            break
        game = after
    return game, rng


def everything(game):
    seen = [(game.view(seat), game.events(seat)) for seat in (0, 1, None)]
    return seen, game.legal_actions(), game.outcome, game.record()


def play_on(game, rng, steps):
    """Play some random actions, and return the game as it stood before each."""
    earlier = []
    while not game.over and len(earlier) < steps:
        earlier.append(everything(game))
        game.apply(rng.choice(game.legal_actions()))
    return earlier


@quickly
@given(seeds, lengths, st.integers(1, 4))
def test_undo_gives_back_the_earlier_game_and_its_shuffles(seed, steps, back):
    game, rng = unfinished_game(seed, steps)
    untouched = game.copy()
    for earlier in reversed(play_on(game, rng, back)):
        game.undo()
        assert everything(game) == earlier
    for each in (game, untouched):
        play_on(each, random.Random(seed), 10)
    assert everything(game) == everything(untouched)


@quickly
@given(seeds, lengths, st.sampled_from([0, 1]))
def test_a_concession_ends_the_game_replays_and_can_be_taken_back(seed, steps, seat):
    game, _ = unfinished_game(seed, steps)
    before = everything(game)
    assert not any("concede" in str(action) for action in game.legal_actions())
    game.concede(seat)
    assert (game.outcome.winners, game.outcome.reason) == ((1 - seat,), "conceded")
    assert game.legal_actions() == ()
    assert game.events()[-1] == rso.events.GameLost(seat, "conceded")
    assert game.record().actions == (*before[-1].actions, f"concede {'AB'[seat]}")
    format = record_format()
    again = rso.Game.from_record(format.read(Document(format.write(game.record()))))
    assert everything(again) == everything(game)
    game.undo()
    assert everything(game) == before


def test_undo_after_shorthand_takes_back_one_action_and_in_a_sample_stops_at_its_start():
    game = rso.Game(SPARKS, SPARKS, seed=1)
    game.play("until end")
    actions = game.record().actions
    game.undo()
    assert game.record().actions == actions[:-1]
    sample = game.view(0).sample(1, SPARKS)
    sample.apply(sample.legal_actions()[0])
    sample.undo()
    assert sample.view(0) == game.view(0)
    with pytest.raises(CardkitError, match="no action to take back"):
        sample.undo()


def test_a_stored_concession_replays_and_nobody_can_concede_after_it():
    game = rso.Game.from_record(rso.load_record(STORED / "rso-record-conceded-1.toml"))
    assert (game.outcome.winners, game.log()[-1]) == ((0,), "B concedes.")
    with pytest.raises(IllegalActionError, match="game-over"):
        game.concede(0)
