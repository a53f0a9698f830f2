"""Fits the network to targets: back-propagation with Adam, and a running mean of the weights."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from tablekeep.games.terra_mystica.bot.network import (
    INPUTS,
    SOURCES,
    Floats,
    Measures,
    Network,
    inputs_of,
)

_HIDDEN = (256, 96)
_BATCH = 512
_SCALE = 10.0  # points for one unit of output, so that the weights stay small
_BY_SOURCE = 0.5  # how much the error of each source counts, beside that of their sum
_MOMENTUM, _SMOOTHING, _AVERAGING = 0.9, 0.995, 0.99


def untrained(rng: np.random.Generator) -> Network:
    layers = []
    for wide, narrow in pairwise((len(INPUTS), *_HIDDEN, len(SOURCES))):
        weights = rng.normal(0, (2 / wide) ** 0.5, (wide, narrow)).astype(np.float32)
        layers.append((weights, np.zeros(narrow, np.float32)))
    return Network(layers)


class Learner:
    def __init__(self, network: Network, sample: Measures, decay: float) -> None:
        """It learns on inputs centred on the mean of `sample`, which is much quicker.

        Without a strong `decay` of the weights, plans that were never tried come to look too good.
        """
        self._decay = decay
        self._centre = inputs_of(sample).mean(axis=0)
        self._parts = [part.copy() for layer in network.layers for part in layer]
        self._parts[1] += self._centre @ self._parts[0]
        self._parts[-2] /= _SCALE
        self._parts[-1] /= _SCALE
        self._means = [part.copy() for part in self._parts]
        self._momenta = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    def network(self) -> Network:
        parts = [part.copy() for part in self._means]
        parts[1] -= self._centre @ parts[0]
        parts[-2] *= _SCALE
        parts[-1] *= _SCALE
        return Network(list(zip(parts[::2], parts[1::2], strict=True)))

    def fit(
        self, measures: Measures, targets: Floats, rate: float, rng: np.random.Generator
    ) -> float:
        """One pass in random order. Returns the root mean square error of the sum, in points."""
        order = rng.permutation(len(measures))
        errors = []
        for start in range(0, len(order) - _BATCH + 1, _BATCH):
            batch = order[start : start + _BATCH]
            inputs = inputs_of(measures[batch])
            inputs -= self._centre
            gradients, error = self._gradients(inputs, targets[batch] / np.float32(_SCALE))
            self._step(gradients, rate)
            errors.append(error)
        return _SCALE * float(np.sqrt(np.mean(errors)))

    def _gradients(self, inputs: Floats, targets: Floats) -> tuple[list[Floats], float]:
        layers = list(zip(self._parts[::2], self._parts[1::2], strict=True))
        values = [inputs]
        for weights, biases in layers[:-1]:
            values.append(np.maximum(values[-1] @ weights + biases, 0))
        misses = values[-1] @ layers[-1][0] + layers[-1][1] - targets
        total = misses.sum(axis=1, keepdims=True)
        slope = (total + np.float32(_BY_SOURCE) * misses) / np.float32(_BATCH)
        gradients: list[Floats] = []
        for depth in reversed(range(len(layers))):
            gradients[:0] = values[depth].T @ slope, slope.sum(axis=0)
            if depth:
                slope = (slope @ layers[depth][0].T) * (values[depth] > 0)
        return gradients, float(np.mean(total**2))

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        size = rate * (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        size *= min(1.0, self._steps / 100)  # until Adam knows the gradients' sizes
        for part, mean, momentum, square, gradient in zip(
            self._parts, self._means, self._momenta, self._squares, gradients, strict=True
        ):
            gradient += 1e-12  # else an unused input's figures fade into very slow denormals
            momentum += (1 - _MOMENTUM) * (gradient - momentum)
            square += (1 - _SMOOTHING) * (gradient * gradient - square)
            if part.ndim > 1:
                part *= 1 - rate * self._decay
            part -= size * momentum / (np.sqrt(square) + 1e-6)
            mean += (1 - _AVERAGING) * (part - mean)
