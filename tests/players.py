"""Agents for tests. They are at the top of a module, so that workers can import them."""

import os

from cardkit import RandomAgent, rso


def _pass(view, actions):
    return next((action for action in actions if action.verb is rso.Verb.PASS), actions[0])


def idle(seed, opposing):
    """Does nothing that it need not."""
    return _pass


def failing_in_game_3(seed, opposing):
    """In seat 0, whose agent has twice the game's seed, it raises at its third decision."""
    choose, decisions = RandomAgent(seed), iter(range(1000))

    def agent(view, actions):
        if seed == 6 and next(decisions) == 2:
            raise ValueError("no idea")
        return choose(view, actions)

    return agent


def cheating(seed, opposing=None):
    return lambda view, actions: "win"


def dying(seed, opposing):
    """Takes its process with it."""
    return lambda view, actions: os._exit(1)


def dying_in_game_3(seed, opposing):
    return dying(seed, opposing) if seed == 6 else RandomAgent(seed)


def mulliganing(seed, opposing):
    """Takes every mulligan, and does nothing else."""
    return lambda view, actions: next(
        (action for action in actions if action.verb is rso.Verb.MULLIGAN), _pass(view, actions)
    )


def stuck_after_game_0(seed, opposing):
    """In seat 0, it never answers in a later game."""

    def agent(view, actions):
        while seed:
            pass
        return actions[0]

    return agent
