"""What both environments promise."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cardkit import CardkitError, IllegalActionError, rakutan, rl, rso
from tests.rl.playing import decisions, finish, rows, same


def test_pettingzoos_api_test(make):
    api_test(make(), num_cycles=200)


def test_pettingzoos_api_test_with_few_slots_and_truncation(make):
    api_test(make(slots=2, max_steps=30))


def test_pettingzoos_seed_test(make):
    seed_test(make, num_cycles=20)


def test_a_seed_decides_the_later_games_too(make):
    def starts(seed):
        env = make()
        env.reset(seed)
        first = env.game.record()
        env.reset()
        return first, env.game.record()

    assert starts(1) == starts(np.int64(1))
    assert len({record.start.seed for record in (*starts(1), *starts(2))}) == 4


def test_the_mask_is_zero_for_whoever_waits_and_after_the_end(make):
    env = make()
    for step in decisions(env, 1):
        for agent in env.agents if step % 5 == 0 else ():
            observation = env.observe(agent)
            assert env.observation_space(agent).contains(observation)
            if agent != env.agent_selection:
                assert not observation["action_mask"].any()
                assert not observation["observation"][env.encoding.table_size :].any()
    assert not any(env.observe(agent)["action_mask"].any() for agent in env.agents)


@pytest.mark.parametrize("seed", range(2))
def test_an_observation_is_the_same_whatever_is_hidden_from_its_player(make, seed):
    env, twin, others_differed = make(slots=64), make(slots=64), 0
    for step in decisions(env, seed):
        for seat, agent in enumerate(env.agents) if step % 7 == 0 else ():
            view = env.game.view(seat)
            twin.reset(options={"game": view.sample(step)})
            # With other hidden cards, the player to act may have nothing to be asked.
            if twin.game.view(seat) == view:
                assert same(twin.observe(agent), env.observe(agent))
                other = env.agents[seat - 1]
                others_differed += not same(twin.observe(other), env.observe(other))
    assert others_differed > 10


@pytest.mark.parametrize("slots", [2, 3, 16])
def test_every_legal_action_can_be_reached(make, slots):
    env, twin, most = make(slots=slots), make(slots=slots), 0
    for _ in decisions(env, 3):
        twin.reset(options={"game": env.game})
        reached = []
        while True:
            shown = [twin.action_of(index) for index in np.flatnonzero(twin.action_mask())]
            reached += filter(None, shown)
            if None not in shown:
                break
            twin.step(shown.index(None))
        assert reached == list(env.game.legal_actions())
        most = max(most, len(reached))
    assert most > 3


def test_an_index_leads_to_its_action_and_back(make):
    env = make(slots=3)
    for step in range(60):
        legal, before = env.game.legal_actions(), env.game.record().actions
        action = legal[step % len(legal)]
        while env.action_of(index := env.index_of(action)) is None:
            assert rows(env)[index].tolist() == [0, 1] + [0] * (env.encoding.row_size - 2)
            env.step(index)
        env.step(index)
        assert env.game.record().actions == (*before, str(action))


def test_each_legal_action_has_a_row_of_its_own(make):
    env = make()
    for _ in decisions(env, 4):
        described = rows(env)
        assert len({row.tobytes() for row in described}) == len(described)


def test_the_winners_share_what_the_others_lose(make):
    env = make()
    for _ in decisions(env, 5):
        assert not any(env.rewards.values())
    winners = [f"player_{seat}" for seat in env.game.outcome.winners]
    got = {}
    for agent in env.agent_iter():
        _, got[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated) == (True, False)
        env.step(None)
    assert sum(got.values()) == pytest.approx(0)
    assert len({got.pop(winner) for winner in winners}) == 1
    assert list(got.values()) == pytest.approx([-1 / (env.max_num_agents - 1)] * len(got))
    assert got


def test_a_game_is_truncated_after_max_steps_with_no_reward(make):
    env = make(max_steps=9)
    finish(env, 0)
    assert len(env.game.record().actions) == 9
    assert all(env.truncations.values())
    assert not any([*env.terminations.values(), *env.rewards.values(), *env.action_mask()])
    for late in (lambda: env.step(0), lambda: env.apply(env.game.legal_actions()[0])):
        with pytest.raises(IllegalActionError, match="episode is over"):
            late()


def test_render_is_the_onlookers_log(make):
    env = make(max_steps=20)
    finish(env, 0)
    assert env.render().splitlines() == env.game.log(None) != env.game.log(0)


@pytest.mark.parametrize("index", [-1, 15, 16, None, 0.0, "0", True, np.array([0, 1])])
def test_a_wrong_index_is_refused_and_changes_nothing(make, index):
    env = make()
    env.reset(0)
    with pytest.raises(CardkitError, match="index"):
        env.step(index)
    assert env.game.record().actions == ()


@pytest.mark.parametrize("index", [np.int32(0), np.array(0), np.array([0])])
def test_an_index_may_come_from_numpy(make, index):
    env = make()
    assert env.action_of(index) == env.game.legal_actions()[0]


@pytest.mark.parametrize(
    "wrong", [{"slots": 1}, {"max_steps": 0}, {"render_mode": "human"}, {"options": 3}], ids=str
)
def test_a_wrong_argument_is_named(make, wrong):
    with pytest.raises(CardkitError, match=next(iter(wrong))):
        make(**wrong)


def test_other_wrong_calls_are_refused(make):
    env, ended = make(), make()
    finish(ended, 0)
    for game in (ended.game, rakutan.Game(3), "a game"):
        with pytest.raises(CardkitError, match="game"):
            env.reset(options={"game": game})
    with pytest.raises(CardkitError, match="player_0"):
        env.observe("player_9")
    with pytest.raises(IllegalActionError, match="not on offer"):
        env.index_of(rso.Action("dodge"))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_an_environment_can_be_copied(make, clone):
    env = make()
    twin = clone(env)
    assert same(twin.last()[0], env.last()[0])
    twin.step(0)
    assert env.game.record().actions == ()


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import cardkit.rl"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ran.stderr.splitlines()[-1].startswith("ModuleNotFoundError: cardkit.rl needs")
    assert 'pip install ".[rl]"' in ran.stderr


def test_the_spaces_do_not_depend_on_the_table():
    assert rl.rakutan_env(3).encoding == rl.rakutan_env(5).encoding
