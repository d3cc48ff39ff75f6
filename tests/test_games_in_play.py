"""The strategies for games in play give games that wait for a decision."""

import pytest
from hypothesis import find, given, settings, strategies as st

from cardkit import testing

STRATEGIES = pytest.mark.parametrize(
    "games_in_play", [testing.games_in_play, testing.rakutan.games_in_play], ids=["rso", "rakutan"]
)


@STRATEGIES
@settings(max_examples=15)
@given(data=st.data())
def test_a_game_in_play_waits_for_a_decision_and_replays(games_in_play, data):
    game = data.draw(games_in_play(most_actions=2000))
    assert not game.over
    assert type(game).from_record(game.record()).legal_actions() == game.legal_actions() != ()


@STRATEGIES
def test_some_games_are_well_under_way(games_in_play):
    quick = settings(phases=["generate"], database=None, derandomize=True)
    game = find(games_in_play(), lambda game: len(game.record().actions) > 50, settings=quick)
    assert len(game.record().actions) <= 150
