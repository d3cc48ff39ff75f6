"""A small neural network that gives a number from 0 to 1 for some features.

Its arithmetic is in whole numbers. NumPy does that on one thread, and alike on every machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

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
        self._layers = layers
        # The first layer is most of the work, and is fastest in 32 bits.
        self._first = np.array(layers[0][0], np.int32), np.array(layers[0][1], np.int64)
        self._others = [(np.array(w, np.int64).T, np.array(b, np.int64)) for w, b in layers[1:]]

    def __call__(self, features: bytes) -> float:
        """The number for these features. It is never quite 0 or 1."""
        return _logistic(self._last(self._begun(features)).item())

    def each(self, start: bytes, ends: Sequence[bytes]) -> list[float]:
        """The numbers for features that start alike and have these ends."""
        inputs = _inputs(b"".join(ends)).reshape(len(ends), -1)
        units = self._begun(start) + np.einsum("kj,ij->ki", inputs, self._first[0][:, len(start) :])
        return [_logistic(log_odds) for (log_odds,) in self._last(units).tolist()]

    def _begun(self, features: bytes) -> NDArray[np.int64]:
        """The first layer's units, with only the first so many features counted in."""
        weights, biases = self._first
        units: NDArray[np.int32] = np.einsum("ij,j", weights[:, : len(features)], _inputs(features))
        return units + biases

    def _last(self, units: NDArray[np.int64]) -> NDArray[np.int64]:
        for weights, biases in self._others:
            units = (np.maximum(units, 0).dot(weights) >> FRACTION_BITS) + biases
        return units

    def dumps(self) -> str:
        """The text of a file of weights. Each unit is a line of its bias and its weights."""
        layers = [
            {"units": [" ".join(map(str, [b, *w])) for w, b in zip(weights, biases, strict=True)]}
            for weights, biases in self._layers
        ]
        return toml.dumps({"layer": layers}, version=1)


def _inputs(features: bytes) -> NDArray[np.int32]:
    return np.frombuffer(features, np.uint8).astype(np.int32)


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


Evaluation = tuple[Network, ...]
"""Networks that each guess the score of whoever attacks next. Their mean has less noise."""


class Networks(NamedTuple):
    """What the agents have learned."""

    evaluation: Evaluation
    screen: Network | None = None
    """For `screening`. Without it, every action is tried."""


@cache
def shipped_networks() -> Networks:
    """The networks in `card_db`."""
    *evaluation, screen = map(network_of, toml.shipped("rso/agent"))
    return Networks(tuple(evaluation), screen)
