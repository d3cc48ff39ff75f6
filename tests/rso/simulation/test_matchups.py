import pytest

from cardkit import CardkitError, Failure, RandomAgent, Rate, play_out, rso
from tests import players
from tests.rso import SPARKS, changed

REIMU = rso.build_deck("Reimu 4", seed=1)
RANDOM = ("random", "random")
FAILING = (players.failing_in_game_3, "random")


def matchup(*decks, agents=RANDOM, workers=1, **options):
    decks = decks or (SPARKS, REIMU)
    return rso.simulate(*decks, agents=agents, workers=workers, **options).matchups[0, 1]


def test_the_result_is_the_same_for_any_number_of_workers():
    alone, *others = (matchup(games=9, agents=FAILING, workers=n) for n in (1, 2, 3))
    assert others == [alone, alone]


# Dask leaves some sockets to the garbage collector.
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::DeprecationWarning")
def test_a_dask_cluster_gives_the_same_result():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None}
    # Even without a dashboard the scheduler serves HTTP, by default on a fixed port.
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=quiet, **local) as cluster,
        Client(cluster) as client,
    ):
        found = matchup(games=12, agents=FAILING, workers=None, executor=client.get_executor())
    assert found == matchup(games=12, agents=FAILING)


def test_a_pair_of_seeds_shuffles_alike_and_swaps_who_starts():
    match = rso.Match(SPARKS, REIMU, (players.idle,) * 2, max_turns=1)
    games = [match.game(seed) for seed in range(4)]
    for game, first in zip(games, "ABAB", strict=True):
        assert f"Turn 1: {first} attacks." in game.log()
    dealt = [rso.Game.from_position(game.record().start) for game in games]
    hands = [[game.view(seat).me.hand[:6] for seat in (0, 1)] for game in dealt]
    assert hands[0] == hands[1] != hands[2] == hands[3]


def test_players_who_do_nothing_split_the_games_by_who_starts():
    found = matchup(games=4, agents=(players.idle,) * 2)
    assert (found.wins, found.win_rate) == ((2, 2), Rate(2, 4))
    assert found.endings == {"hp": 0, "deck-out": 4}
    assert found.first_player.value in (0, 1)
    assert {result.played for side in found.cards for result in side.values()} == {0}


def test_the_figures_are_those_of_the_recorded_games():
    found = matchup(games=4, seed=2)
    records = [found.match.record(seed)[0] for seed in range(20_000_000, 20_000_004)]
    games = list(map(rso.Game.from_record, records))
    winners = [game.outcome.winners[0] for game in games]
    assert found.wins == (winners.count(0), winners.count(1))
    assert found.first_player == Rate(sum(seat == n % 2 for n, seat in enumerate(winners)), 4)
    assert found.mean_turns == sum(game.turn for game in games) / 4
    spark = rso.standard_pool()["0206"]
    placed = sum(record.actions.count("place 0206") for record in records)
    assert found.cards[0][spark].played == placed / 4
    for seat, side in enumerate(found.cards):
        for result in side.values():
            rate = result.won_when_drawn
            assert rate.successes <= found.wins[seat]
            assert rate.trials - rate.successes <= found.wins[1 - seat]


def test_a_game_that_reaches_max_turns_is_neither_won_nor_lost():
    found = matchup(games=3, max_turns=1)
    assert (found.games, found.wins, found.unfinished) == (3, (0, 0), 3)
    assert found.win_rate.trials == 0


def test_a_game_that_raises_is_reported_with_its_seed():
    found = matchup(games=5, agents=FAILING)
    assert found.failures == (Failure(3, "ValueError: no idea"),)
    assert (found.games, sum(found.wins), found.win_rate.trials) == (5, 4, 4)
    record, failure = found.match.record(3)
    game = rso.Game.from_record(record)
    assert (failure, game.over, game.to_act) == (found.failures[0], False, 0)
    with pytest.raises(ValueError, match="no idea"):
        found.match.game(3)


def test_a_game_that_kills_its_worker_is_the_only_one_lost():
    found = matchup(games=8, agents=(players.dying_in_game_3, "random"), workers=2)
    assert found.failures == (Failure(3, "its worker process was killed or crashed"),)
    assert found.wins == matchup(games=8, agents=FAILING).wins
    assert "強制終了" in found.failures[0].text_in("ja")


def test_workers_that_never_end_a_game_are_given_up():
    with pytest.raises(CardkitError, match="stop before any game ends"):
        matchup(games=1000, agents=(players.dying, "random"), workers=2)


def test_an_agent_that_always_mulligans_is_made_to_keep_its_hand():
    cards = [c for c in rso.standard_pool().deck_cards if not c.requires and c.kind == "event"]
    deck = rso.Deck.of("Reimu 4", dict.fromkeys(cards[:20], 2))
    options = rso.Options(optional_mulligan=True)
    found = matchup(deck, deck, games=1, agents=players.mulliganing, options=options)
    assert sum(found.wins) == 1
    game = rso.Game(deck, deck, seed=1, options=options)
    play_out(game, [players.mulliganing(0, None)] * 2)
    assert game.record().actions.count("mulligan") == 2 * 200
    # A person may go on.
    game = rso.Game(deck, deck, seed=1, options=options)
    for _ in range(201):
        game.play("mulligan")


def test_an_illegal_action_fails_the_game():
    found = matchup(games=1, agents=(players.cheating, "random"))
    assert found.failures[0].error.startswith("IllegalActionError")


def test_ctrl_c_gives_the_games_so_far():
    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    found = rso.simulate(SPARKS, REIMU, agents=RANDOM, workers=1, progress=interrupt)
    assert found.interrupted
    assert found.matchups[0, 1] == matchup(games=3)


def test_ctrl_c_does_not_wait_for_the_games_under_way():
    def interrupt(done, total):
        raise KeyboardInterrupt

    agents = (players.stuck_after_game_0, "random")
    assert matchup(agents=agents, workers=2, progress=interrupt).games == 1


def test_a_round_robin_plays_each_pair():
    found = rso.simulate(SPARKS, REIMU, SPARKS, games=2, agents=RANDOM, workers=1)
    assert list(found.matchups) == [(0, 1), (0, 2), (1, 2)]
    assert [found.win_rate(deck).trials for deck in range(3)] == [4, 4, 4]
    assert sum(found.win_rate(deck).successes for deck in range(3)) == 6
    assert found.win_rate(0, 1).value + found.win_rate(1, 0).value == 1
    assert set(found.cards(1)) == set(REIMU.cards)


def test_an_illegal_deck_is_refused_before_any_game():
    made = []
    with pytest.raises(rso.IllegalDeckError) as caught:
        matchup(SPARKS, REIMU, changed(SPARKS, {"0011": 0}), agents=[made.append] * 2)
    assert [problem.code for problem in caught.value.report.errors] == ["deck-size"]
    assert not made


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"agents": ("random", "clever")}, "no agent is called 'clever'"),
        ({"agents": ("random",)}, "two agents"),
        ({"agents": (rso.HeuristicAgent(), "random")}, "returns an agent"),
        ({"agents": (lambda view, actions: actions[0], "random")}, "returns an agent"),
        ({"agents": (lambda seed, _: RandomAgent(seed), "random"), "workers": 2}, "workers=1"),
        ({"workers": 0}, "workers"),
        ({"max_turns": 0}, "max_turns"),
    ],
)
def test_misuse_is_explained(options, message):
    with pytest.raises(CardkitError, match=message):
        matchup(games=2, **options)


def test_against_leaves_out_the_games_among_the_opponents():
    found = rso.simulate(SPARKS, against=[REIMU, SPARKS], games=2, agents=RANDOM, workers=1)
    assert list(found.matchups) == [(0, 1), (0, 2)]
    assert found.matchups[0, 1] == matchup(games=2)
