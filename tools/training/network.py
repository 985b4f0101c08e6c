"""A plain network of rectified layers, and the Adam optimiser that trains it."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tools.training.jit import compiled

Array = NDArray[np.float32]
_BATCH = 512


class Trainable:
    def __init__(self, widths: tuple[int, ...], rng: np.random.Generator) -> None:
        """`layers` has a matrix for each: a row of weights for each input, and last a row of biases."""
        shapes = [(inputs + 1, units) for inputs, units in pairwise(widths)]
        self.layers = tuple(
            rng.normal(0, 1.2 / shape[0] ** 0.5, shape).astype(np.float32) for shape in shapes
        )
        for layer in self.layers:
            layer[-1] = 0.1
        self.layers[-1][:] *= 0.1
        self._moments = [np.zeros((2, layer.size), np.float32) for layer in self.layers]
        self._steps = 0

    def signals(self, rows: Array) -> list[Array]:
        """What goes into each layer, and what comes out of the last."""
        signals = [rows]
        for layer in self.layers:
            signals.append(signals[-1] @ layer[:-1])
            _fire(signals[-1], layer[-1], np.float32(-np.inf if layer is self.layers[-1] else 0))
        return signals

    def __call__(self, rows: Array) -> Array:
        # In pieces that fit the processor's cache.
        return np.concatenate([self.signals(rows[n : n + _BATCH])[-1] for n in range(0, len(rows), _BATCH)])

    def fit(self, rows: Array, targets: Array, rate: float, rng: np.random.Generator) -> None:
        """One pass of least squares."""
        for batch in batches(len(rows), rng):
            signals = self.signals(rows[batch])
            self.descend(signals, (signals[-1] - targets[batch]) / len(batch), rate)

    def descend(self, signals: list[Array], slopes: Array, rate: float) -> None:
        """One step down, given the loss's slope at each row's outputs."""
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for depth, layer in reversed(list(enumerate(self.layers))):
            gradient = np.empty_like(layer)
            np.matmul(signals[depth].T, slopes, out=gradient[:-1])
            _add_up(slopes, gradient[-1])
            if depth:
                slopes = slopes @ layer[:-1].T
                _gate(slopes.ravel(), signals[depth].ravel())
            _adam(layer.ravel(), gradient.ravel(), self._moments[depth], rate)


def batches(count: int, rng: np.random.Generator) -> list[NDArray[np.int64]]:
    return np.array_split(rng.permutation(count), 1 + count // _BATCH)


@compiled
def _fire(sums: Array, bias: Array, floor: np.float32) -> None:
    for row in range(len(sums)):
        for unit in range(len(bias)):
            total = sums[row, unit] + bias[unit]
            sums[row, unit] = total if total > floor else floor


@compiled
def _add_up(rows: Array, totals: Array) -> None:
    totals[:] = 0
    for row in range(len(rows)):
        for unit in range(len(totals)):
            totals[unit] += rows[row, unit]


@compiled
def _gate(slopes: Array, fired: Array) -> None:
    for unit in range(len(slopes)):
        slopes[unit] *= np.float32(fired[unit] > 0)


@compiled
def _adam(weights: Array, gradient: Array, moments: Array, rate: float) -> None:
    mean, square = moments[0], moments[1]
    for n in range(len(weights)):
        # The tiny terms keep a dead unit's moments from fading into the slow denormal range.
        mean[n] += 0.1 * (gradient[n] - mean[n]) + 1e-30
        square[n] += 0.001 * (gradient[n] ** 2 - square[n]) + 1e-30
        weights[n] -= rate * mean[n] / (np.sqrt(square[n]) + 1e-8)
