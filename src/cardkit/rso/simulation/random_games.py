"""Games between random decks, for the builder to learn from. A seed decides all of a game."""

from typing import NamedTuple

from cardkit.core.chance import Chance
from cardkit.rso.building.random_decks import random_deck, random_lineup
from cardkit.rso.simulation.matches import Match
from cardkit.rso.simulation.scores import Scored, scored


class RandomGame(NamedTuple):
    """The ids of each seat's characters, and how the game went."""

    lineups: tuple[tuple[str, ...], ...]
    starts: int
    scored: Scored


def random_game(seed: int) -> RandomGame:
    """Play one game with the default agent. In three of four, both decks have one lineup."""
    stream = Chance(seed, topic="random decks").stream()
    lineup = random_lineup(stream)
    lineups = [lineup, lineup if seed // 2 % 4 else random_lineup(stream)]
    a, b = (random_deck(each, stream) for each in lineups)
    starts = seed % 2
    ids = tuple(tuple(card.id for card in each) for each in lineups)
    return RandomGame(ids, starts, scored(Match(a, b), 2 * seed + starts))
