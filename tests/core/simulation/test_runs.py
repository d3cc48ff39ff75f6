from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardkit import CardkitError, Failure
from cardkit.core.simulation.runs import MAX_GAMES, game_seeds, play_all


def test_runs_of_different_seeds_share_no_game():
    assert game_seeds(0, MAX_GAMES).stop == game_seeds(1, 1).start
    for games in (0, -1, MAX_GAMES + 1):
        with pytest.raises(CardkitError, match="games"):
            game_seeds(0, games)


def add_up(seed):
    if seed % 1000 == 7:
        raise KeyError("lost")
    return Counter({"games": 1, "sum": seed, "below zero": -1})


@pytest.fixture(params=[0, 3], ids=["here", "threads"])
def executor(request):
    with ThreadPoolExecutor(3) as pool:
        yield pool if request.param else None


def test_every_seed_of_every_job_is_played_once(executor):
    told = []
    tallies, cut = play_all([add_up] * 2, range(2000), executor, lambda *at: told.append(at))
    assert not cut
    for tally in tallies:
        assert tally.counts == {"games": 1998, "sum": 1999 * 1000 - 1014, "below zero": -1998}
        assert set(tally.failures) == {Failure(seed, "KeyError: 'lost'") for seed in (7, 1007)}
    assert told == sorted(told)
    assert told[-1] == (4000, 4000)


def test_ctrl_c_keeps_the_games_so_far_and_the_rest_were_never_queued(executor):
    told = []

    def interrupt(done, total):
        told.append(done)
        if len(told) == 3:
            raise KeyboardInterrupt

    (tally,), cut = play_all([add_up], range(10**7), executor, interrupt)
    assert cut
    assert tally.counts["games"] + len(tally.failures) == told[-1] < 10**7
