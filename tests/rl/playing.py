"""Policies and ways to play an environment, for tests."""

import random

import numpy as np


def first_slot(observation):
    return 0


def last_slot(observation):
    return np.flatnonzero(observation["action_mask"])[-1]


def decisions(env, seed):
    """Play a game at random, and yield the number of each step before it is taken."""
    env.reset(seed)
    rng, step = random.Random(seed), 0
    while not env.over:
        yield step
        env.step(rng.randrange(env.action_mask().sum()))
        step += 1


def finish(env, seed):
    for _ in decisions(env, seed):
        pass


def same(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[key], other[key]) for key in one)


def rows(env):
    """The rows of the slots that the mask allows."""
    observation, layout = env.observe(env.agent_selection), env.encoding
    every = observation["observation"][layout.table_size :].reshape(layout.slots, layout.row_size)
    assert not every[observation["action_mask"] == 0].any()
    return every[observation["action_mask"] == 1]
