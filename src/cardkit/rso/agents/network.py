"""A small neural network that gives a number from 0 to 1 for some features.

Its arithmetic is in whole numbers. NumPy does that on one thread, and alike on every machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import lazy_loader  # type: ignore[import-untyped]

from cardkit.core.io import toml

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
else:
    np = lazy_loader.load("numpy")  # Only a game between agents should wait for it.

FRACTION_BITS = 12
"""A weight, a bias or a unit's value is stored as a whole number of 1 / 2**12."""

Layer = tuple[Sequence[Sequence[int]], Sequence[int]]
"""For each unit, its weights; and the units' biases."""

_SURE = 12 << FRACTION_BITS


class Network:
    """Layers of rectified units, and one last unit for the log-odds."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        # The weights have a row for each input. The first layer's are fastest in 32 bits.
        (first, biases), *others = layers
        self._layers: list[tuple[NDArray[Any], NDArray[np.int64]]] = [
            (np.array(first, np.int32).T.copy(), np.array(biases, np.int64)),
            *((np.array(w, np.int64).T, np.array(b, np.int64)) for w, b in others),
        ]

    def __call__(self, features: bytes) -> float:
        """The number for these features. It is never quite 0 or 1."""
        inputs = np.frombuffer(features, np.uint8)
        (used,) = inputs.nonzero()  # Most features are 0.
        (first, biases), *others = self._layers
        units = np.einsum("i,ij", inputs.take(used).astype(np.int32), first.take(used, 0)) + biases
        for weights, biases in others:
            units = (np.maximum(units, 0).dot(weights) >> FRACTION_BITS) + biases
        return _logistic(units.item())

    def dumps(self) -> str:
        """The text of a file of weights. Each unit is a line of its bias and its weights."""
        tables = [np.vstack([b, w]).T.tolist() for w, b in self._layers]
        layers = [{"units": [" ".join(map(str, unit)) for unit in table]} for table in tables]
        return toml.dumps({"layer": layers}, version=1)


def _logistic(log_odds: int) -> float:
    # math.exp may round differently on another machine, and squaring does not.
    odds = 1 + max(-_SURE, min(log_odds, _SURE)) / (1024 << FRACTION_BITS)
    for _ in range(10):
        odds *= odds
    return odds / (1 + odds)


def network_of(document: toml.Document) -> Network:
    """The network in a file of weights."""
    layers = [
        [list(map(int, unit.split())) for unit in layer["units"]]
        for layer in document.data["layer"]
    ]
    return Network([([row[1:] for row in rows], [row[0] for row in rows]) for rows in layers])


@cache
def shipped_evaluation() -> Network:
    """The network in `card_db`, which guesses the score of whoever attacks next."""
    (document,) = toml.shipped("rso/agent")
    return network_of(document)
