"""Fitting a network to numbers from 0 to 1, by gradient descent."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cardkit.rso.agents.network import FRACTION_BITS, Network

Rows = NDArray[np.uint8]
"""The features of one example in each row."""
Floats = NDArray[np.float32]

_BATCH = 1024
_RATE = 0.001
_AVERAGING = 0.002


def _units(parameters: Sequence[Floats], inputs: Floats) -> list[Floats]:
    """The inputs, the units of each hidden layer, and the output."""
    units = [inputs]
    for weights, biases in zip(parameters[:-2:2], parameters[1:-2:2], strict=True):
        units.append(np.maximum(units[-1] @ weights + biases, 0))
    log_odds = units[-1] @ parameters[-2] + parameters[-1]
    return [*units, (1 + np.tanh(log_odds / 2)) / 2]


class Learner:
    """A network in floating point, with the state of its optimiser, Adam."""

    def __init__(self, random: np.random.Generator, sample: Rows, hidden: Sequence[int]) -> None:
        self._random = random
        rows = sample.astype(np.float32)
        # A rare feature is not scaled up, as its weight would then be mostly noise.
        self._mean, self._scale = rows.mean(0), 1 / (rows.std(0) + 1)
        self._scale[rows.max(0) <= 2] = 1.5
        self._parameters: list[Floats] = []
        for inputs, outputs in pairwise((rows.shape[1], *hidden, 1)):
            weights = random.normal(0, (0.5 / inputs) ** 0.5, (inputs, outputs))
            self._parameters += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
        self._average = [each.copy() for each in self._parameters]
        self._momentum = [np.zeros_like(each) for each in self._parameters]
        self._variance = [np.zeros_like(each) for each in self._parameters]

    def _inputs(self, rows: Rows) -> Floats:
        inputs = rows.astype(np.float32)
        inputs -= self._mean
        inputs *= self._scale
        return inputs

    def outputs(self, rows: Rows) -> Floats:
        """What the running average of the weights gives for each row."""
        return _units(self._average, self._inputs(rows))[-1][:, 0]

    def fit(self, rows: Rows, targets: Floats, penalty: float, pace: float = 1) -> None:
        """Go once through some examples.

        `penalty` holds the weights down, against overfitting. A lower `pace` leaves less noise.
        """
        order = self._random.permutation(len(rows))
        for batch in np.array_split(order, 1 + len(order) // _BATCH):
            self._step(self._inputs(rows[batch]), targets[batch], penalty, pace)

    def _step(self, inputs: Floats, targets: Floats, penalty: float, pace: float) -> None:
        *units, outputs = _units(self._parameters, inputs)
        error = (outputs - targets[:, None]) / len(targets)
        gradients: list[Floats] = []
        for layer in reversed(range(len(units))):
            weights = self._parameters[2 * layer]
            gradients = [units[layer].T @ error + penalty * weights, error.sum(0), *gradients]
            if layer:
                error = (error @ weights.T) * (units[layer] > 0)
        parts = (self._parameters, gradients, self._momentum, self._variance, self._average)
        for parameter, gradient, momentum, variance, average in zip(*parts, strict=True):
            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient**2 - variance)
            parameter -= pace * _RATE * momentum / (np.sqrt(variance) + 1e-5)
            average += pace * _AVERAGING * (parameter - average)

    def network(self) -> Network:
        """The running average of the weights, in whole numbers, for features as they come."""
        weights, biases = self._average[::2], self._average[1::2]
        weights[0] = weights[0] * self._scale[:, None]
        biases[0] = biases[0] - self._mean @ weights[0]

        def whole(numbers: Floats) -> NDArray[np.int64]:
            return np.array(np.rint(numbers * 2**FRACTION_BITS), np.int64)

        layers = zip(weights, biases, strict=True)
        return Network([(whole(w.T).tolist(), whole(b).tolist()) for w, b in layers])
