"""A small neural network that gives a chance from some features.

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
        self._others = [(np.array(w, np.int64), np.array(b, np.int64)) for w, b in layers[1:]]

    def __call__(self, features: bytes) -> float:
        """The chance for these features. It is never quite 0 or 1."""
        inputs = np.frombuffer(features, np.uint8).astype(np.int32)
        units = np.einsum("ij,j", self._first[0], inputs) + self._first[1]
        for weights, biases in self._others:
            units = (weights.dot(np.maximum(units, 0)) >> FRACTION_BITS) + biases
        log_odds = max(-_SURE, min(int(units[0]), _SURE)) / (1 << FRACTION_BITS)
        # math.exp may round differently on another machine, and squaring does not.
        odds = 1 + log_odds / 1024
        for _ in range(10):
            odds *= odds
        return odds / (1 + odds)

    def dumps(self) -> str:
        """The text of a file of weights. Each unit is a line of its bias and its weights."""
        layers = [
            {"units": [" ".join(map(str, [b, *w])) for w, b in zip(weights, biases, strict=True)]}
            for weights, biases in self._layers
        ]
        return toml.dumps({"layer": layers}, version=1)


def network_of(document: toml.Document) -> Network:
    """The network in a file of weights."""
    layers = [
        [list(map(int, unit.split())) for unit in layer["units"]]
        for layer in document.data["layer"]
    ]
    return Network([([row[1:] for row in rows], [row[0] for row in rows]) for rows in layers])


class Networks(NamedTuple):
    """What the agents have learned."""

    evaluation: Network
    """The chance that whoever attacks next wins, from `features`."""
    screen: Network | None = None
    """For `screening`. Without it, every action is tried."""


@cache
def shipped_networks() -> Networks:
    """The networks in `card_db`."""
    evaluation, screen = map(network_of, toml.shipped("rso/agent"))
    return Networks(evaluation, screen)
