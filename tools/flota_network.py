"""A small neural network and its training by Adam, in NumPy."""

from itertools import pairwise

import numpy as np

from sobremesa.games.flota.coach.berths import Reals

_AVERAGING = 0.998


class Learner:
    """Dense layers with rectifiers between them. It starts by answering zero to everything."""

    def __init__(self, examples: Reals, widths: list[int], chance: np.random.Generator) -> None:
        self._centre = examples.mean(axis=0, dtype=np.float32)
        self._scale = 1 / (examples.std(axis=0, dtype=np.float32) + np.float32(1e-3))
        self._weights = []
        for inputs, outputs in pairwise([examples.shape[1], *widths]):
            matrix = chance.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
            self._weights += [matrix, np.zeros(outputs, np.float32)]
        self._weights[-2][:] = 0
        self._average = [weights.copy() for weights in self._weights]
        self._moments = [np.zeros((2, *weights.shape), np.float32) for weights in self._weights]
        self._steps = 0

    def answer(self, inputs: Reals) -> Reals:
        """Answer a batch of inputs, and remember it for `learn`."""
        self._seen = []
        signal = (inputs - self._centre) * self._scale
        for matrix, bias in zip(self._weights[::2], self._weights[1::2], strict=True):
            self._seen.append(np.maximum(signal, 0, out=signal) if self._seen else signal)
            signal = signal @ matrix
            signal += bias
        return signal

    def learn(self, errors: Reals, rate: float, decay: float = 0.0) -> None:
        """Take a step towards raising the last answers by `errors`."""
        slopes: list[Reals] = []
        errors = errors.astype(np.float32)
        for layer in reversed(range(len(self._seen))):
            slopes = [self._seen[layer].T @ errors, errors.sum(axis=0), *slopes]
            if layer:
                errors = errors @ self._weights[2 * layer].T
                errors *= self._seen[layer] > 0
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5
        for weights, slope, (mean, square), average in zip(
            self._weights, slopes, self._moments, self._average, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            weights += rate * (mean / (np.sqrt(square) + 1e-12) - decay * weights)
            average += max(1 - _AVERAGING, 4 / (self._steps + 3)) * (weights - average)

    def layers(self) -> list[tuple[Reals, Reals]]:
        """Give the recent average of each layer's matrix and bias, for inputs as they come."""
        first, bias, *rest = self._average
        first = first * self._scale[:, None]
        return [(first, bias - self._centre @ first), *zip(rest[::2], rest[1::2], strict=True)]
