"""Turning a strategy for new games of either kind into one for games in play."""

from typing import TypeVar

from hypothesis import assume, strategies as st

from cardkit import rakutan, rso
from cardkit.core.arguments import as_whole
from cardkit.core.chance import Chance, pick

GameT = TypeVar("GameT", rakutan.Game, rso.Game)


def played_on(games: st.SearchStrategy[GameT], most_actions: int) -> st.SearchStrategy[GameT]:
    """The games after some random actions, stopped before they end."""
    lengths = st.integers(0, as_whole(most_actions, "most_actions", 0))
    # One seed stands for all the choices, so that a long game is still a small example.
    return st.builds(_play, games, lengths, st.integers())


def _play(game: GameT, actions: int, seed: int) -> GameT:
    assume(not game.over)
    stream = Chance(seed, topic="testing").stream()
    for _ in range(actions):
        game.apply(pick(game.legal_actions(), stream))
        if game.over:
            game.undo()
            break
    return game
