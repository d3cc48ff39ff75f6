from collections import Counter

import pytest

from cardkit import CardkitError, rakutan
from cardkit.rakutan.engine import turns
from tests import players


def simulate(table=3, agents=("random",), workers=1, **options):
    return rakutan.simulate(table, agents=agents, workers=workers, **options)


def test_the_result_is_the_same_for_any_number_of_workers():
    assert simulate(games=30) == simulate(games=30, workers=2)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_each_game_has_one_win_to_share(seats):
    found = simulate(seats, games=20)
    for showings in (found.seats, found.departments.values()):
        assert sum(showing.wins.successes for showing in showings) == pytest.approx(20)
        assert sum(showing.wins.trials for showing in showings) == 20 * seats


def test_scores_and_pass_rates_are_those_of_the_recorded_games():
    table = ["mechanical", "electrical", "chemistry"]
    found = simulate(table, ["heuristic", "random", "random"], games=3)
    games = [rakutan.Game.from_record(found.match.record(seed)[0]) for seed in range(3)]
    for seat, name in enumerate(games[0].departments):
        assert found.seats[seat].mean_score == sum(g.scores()[seat].total for g in games) / 3
        assert found.seats[seat] == found.departments[name]
    verdicts = Counter(
        tuple(line.split(" with ")[0].split(": ")) for g in games for line in g.log()
    )
    attempts = Counter(action for game in games for action in game.record().actions)
    for name, rate in found.courses.items():
        assert rate.trials == attempts[f"attempt {name}"]
        assert rate.successes == verdicts[name, "passed"]


def test_each_cards_use_is_that_of_the_recorded_games():
    found = simulate(games=4)
    games = [found.match.game(seed) for seed in range(4)]
    seen = Counter(
        (type(event).__name__, card.name)
        for game in games
        for seat in range(3)
        for event in game.events(seat)
        if getattr(event, "seat", None) == seat
        for card in (getattr(event, "card", None),)
        if card
    )
    kinds = {"drawn": "Drew", "taken": "Took", "played": "PutDown", "given": "Gave"}
    for name, use in found.efforts.items():
        for field, kind in (kinds | {"discarded": "Discarded"}).items():
            assert getattr(use, field) == seen[kind, name] / 4
    for name, use in found.events.items():
        assert use.drawn + use.taken == seen["EventCardFired", name] / 4
        assert use.turns_lost <= seen["EventCardKept", name] / 4
    assert any(use.turns_lost for use in found.events.values())


@pytest.mark.parametrize("agent", ["random", "heuristic"])
def test_a_courses_turns_are_those_at_whose_start_it_lay_in_the_market(agent, monkeypatch):
    lain, open_turn = Counter(), turns.open_turn

    def watch(state):
        open_turn(state)
        lain.update([] if state.end else state.position.course_market)

    match = rakutan.Match(3, agent)
    with monkeypatch.context() as patch:
        patch.setattr(turns, "open_turn", watch)
        for seed in range(10):
            match.game(seed)
    found = simulate(agents=agent, games=10)
    for name, stay in found.market.items():
        assert stay.mean_turns * stay.attempted.trials == pytest.approx(lain[name])
        assert stay.attempted.successes == found.courses[name].trials


def test_a_game_that_raises_is_reported_with_its_seed():
    found = simulate(agents=[players.cheating], games=2, seed=1)
    assert [failure.seed for failure in found.failures] == [10_000_000, 10_000_001]
    assert (found.games, found.seats[0].wins.trials) == (2, 0)
    assert found.match.record(10_000_000)[1] == found.failures[0]


@pytest.mark.parametrize(
    "options",
    [{"table": 2}, {"agents": ["random"] * 2}, {"agents": ["search"]}, {"agents": [len]}],
)
def test_misuse_is_refused(options):
    with pytest.raises(CardkitError):
        simulate(**options)


def test_departments_may_be_one_text():
    found = simulate("mechanical, electrical, 建築科", games=1)
    assert list(found.departments) == ["Mechanical", "Electrical", "Architecture"]
