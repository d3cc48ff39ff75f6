"""A policy as an agent, and one seat as a Gymnasium environment."""

import pickle

import pytest
from gymnasium.utils.env_checker import check_reset_seed_determinism

from cardkit import CardkitError, RandomAgent, rl
from tests.rl.playing import first_slot, last_slot, same


def test_an_agent_shows_its_policy_what_the_environment_would(make):
    env, seen = make(slots=3), []

    def policy(observation):
        seen.append(observation)
        return last_slot(observation)

    agent = rl.PolicyAgent(env.encoding, policy)
    for _ in range(20):
        game, legal = env.game, env.game.legal_actions()
        assert agent(game.view(game.to_act), legal) == legal[-1]
        for observation in seen:
            assert same(observation, env.last()[0])
            env.step(last_slot(observation))
        assert game.record().actions[-1] == str(legal[-1])
        seen.clear()


def test_an_agents_maker_can_be_sent_to_a_worker(make):
    agent = rl.PolicyAgent(make().encoding, first_slot)
    assert pickle.loads(pickle.dumps(agent.maker))(0) == agent


def test_a_wrong_policy_or_opponent_is_refused(make):
    env = make()
    with pytest.raises(CardkitError, match="encoding"):
        rl.PolicyAgent(env, first_slot)
    with pytest.raises(CardkitError, match="policy"):
        rl.PolicyAgent(env.encoding, 3)
    with pytest.raises(CardkitError, match="does not allow index 15"):
        rl.PolicyAgent(env.encoding, lambda _: 15)(env.game.view(0), env.game.legal_actions())
    for opponent in ("nobody", RandomAgent(0)):
        with pytest.raises(CardkitError, match="agent"):
            rl.SoloEnv(env, opponent)


@pytest.mark.parametrize("opponent", ["random", "heuristic", RandomAgent])
def test_the_learner_has_real_choices_and_its_own_reward(make, opponent):
    solo = rl.SoloEnv(make(), opponent)
    (observation, _), terminated = solo.reset(seed=1), False
    while not terminated:
        assert solo.observation_space.contains(observation)
        assert solo.action_masks().tolist() == observation["action_mask"].tolist()
        assert solo.env.game.to_act == solo.seat
        assert solo.action_masks().sum() > 1
        observation, reward, terminated, truncated, _ = solo.step(0)
        assert not truncated
    assert (reward > 0) == (solo.seat in solo.env.game.outcome.winners)
    assert reward != 0


def test_a_seed_decides_the_learners_game_and_seat(make):
    solo, seats = rl.SoloEnv(make()), set()
    check_reset_seed_determinism(solo)
    for seed in range(20):
        assert same(solo.reset(seed=seed)[0], solo.reset(seed=seed)[0])
        seats.add(solo.seat)
    assert seats == set(range(solo.env.max_num_agents))


def test_a_game_that_ends_before_the_learners_turn_is_reported_by_the_first_step():
    solo = rl.SoloEnv(rl.rakutan_env(max_steps=1))
    for seed in range(6):
        solo.reset(seed=seed)
        assert solo.step(0)[1:4] == (0, False, True)
