"""Learning the builder's weights: one ridge regression of games' scores on the cards drawn.

The cards that a player drew stand for the deck, scaled up to its size. A card that stayed in the
deck made no difference, so leaving it out tells more from each game.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from cardkit.core.simulation.runs import game_seeds
from cardkit.rso.building.ability_features import ability_features
from cardkit.rso.building.features import (
    copy_feature,
    printed_features,
    role_features,
    role_of,
)
from cardkit.rso.building.values import LEARNED_SIZE, Weights
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import standard_pool
from cardkit.rso.simulation.random_games import RandomGame, random_game

Feature = tuple[str, str]
"""A group of features, and a name within it."""

# A penalty is the variance of a game's score, over that of the group's weights. It keeps a card
# near what its numbers and abilities suggest until it has been in many games.
_PENALTIES = {"printed": 6e3, "pairs": 60e3, "abilities": 15e3, "cards": 2e3, "lineup": 40.0}
_GAMES_IN_A_TASK = 25


def train(games: int, seed: int = 0, executor: Executor | None = None) -> Weights:
    """Play games and fit the weights. The executor makes no difference to them."""
    seeds = game_seeds(seed, games)
    tasks = [seeds[start : start + _GAMES_IN_A_TASK] for start in range(0, games, _GAMES_IN_A_TASK)]
    run = executor.map if executor else map
    return fit([game for played in run(_play, tasks) for game in played])


def _play(seeds: range) -> list[RandomGame]:
    return [random_game(seed) for seed in seeds]


def fit(games: Sequence[RandomGame]) -> Weights:
    """The weights that best explain these games."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for (group, name), weight in _solved(map(_row, games), [g.scored.score for g in games]).items():
        found[group][name] = weight
    cards = {
        card.id: found["cards"].get(card.id, 0)
        + sum(found["abilities"].get(name, 0) for name in ability_features(card))
        for card in standard_pool().deck_cards
    }
    return Weights(
        _rounded(found["printed"], 3),
        _rounded(found["pairs"], 4),
        _rounded(found["abilities"], 3),
        _rounded(cards, 2),
    )


def _rounded(weights: dict[str, float], digits: int) -> dict[str, float]:
    return {name: round(weights[name], digits) for name in sorted(weights)}


def _solved(rows: Iterable[dict[Feature, float]], scores: Sequence[int]) -> dict[Feature, float]:
    """Solve the normal equations."""
    places: dict[Feature, int] = {}
    sparse = [
        (np.array([places.setdefault(key, len(places)) for key in row]), np.array([*row.values()]))
        for row in rows
    ]
    products = np.diag([_PENALTIES[group] for group, _ in places])
    totals = np.zeros(len(places))
    for (columns, amounts), score in zip(sparse, scores, strict=True):
        products[np.ix_(columns, columns)] += np.outer(amounts, amounts)
        totals[columns] += amounts * score
    return dict(zip(places, np.linalg.solve(products, totals).tolist(), strict=True))


def _row(game: RandomGame) -> dict[Feature, float]:
    """How much more of each feature the first seat has than the second."""
    row: dict[Feature, float] = defaultdict(float, {("lineup", "starts"): 1 - 2 * game.starts})
    for sign, lineup, drawn in zip((1, -1), game.lineups, game.scored.drawn, strict=True):
        for feature, amount in _seat_features(lineup, drawn):
            row[feature] += sign * amount
    return row


def _seat_features(lineup: Sequence[str], drawn: Sequence[str]) -> Iterator[tuple[Feature, float]]:
    pool = standard_pool()
    leader = pool[lineup[0]]
    # These keep a leader's own strength from being credited to her cards.
    yield ("lineup", leader.id), 1
    yield ("lineup", f"{leader.id} levels"), lineup.count(leader.id) / 2 - 1.5
    cards = Counter(pool[id] for id in drawn)
    per_card = LEARNED_SIZE / len(drawn)
    per_pair = comb(LEARNED_SIZE, 2) / comb(len(drawn), 2)
    for card, copies in cards.items():
        for feature, amount in _card_features(card, leader.character in card.requires):
            yield feature, amount * copies * per_card
        yield ("pairs", copy_feature(card, leader)), comb(copies, 2) * per_pair
    roles = Counter(map(role_of, cards.elements()))
    for role, other in combinations_with_replacement(roles, 2):
        pairs = comb(roles[role], 2) if role is other else roles[role] * roles[other]
        for name in role_features(role, other):
            yield ("pairs", name), pairs * per_pair


@lru_cache(4096)
def _card_features(card: DeckCard, is_leaders: bool) -> list[tuple[Feature, float]]:
    printed = printed_features(card, is_leaders=is_leaders)
    return [
        (("cards", card.id), 1),
        *((("printed", name), amount) for name, amount in printed.items() if amount),
        *((("abilities", name), 1) for name in ability_features(card)),
    ]
