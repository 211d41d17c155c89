"""The optimiser."""

import numpy as np

from aces_up.analysis.network.features import Array
from aces_up.analysis.network.model import Weights

MOMENTUM = 0.95
DECAY = 0.03


class Muon:
    """Gradient descent with momentum, in which every direction of a layer's step has about the same size.

    The rare examples, such as how to win, are then not drowned by the common ones.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.momentum = {name: np.zeros_like(values) for name, values in weights.items()}

    def step(self, gradients: Weights, rate: float) -> None:
        for name, slope in gradients.items():
            slope = slope + 1e-9  # or a dead unit's momentum would fade into slow subnormal floats
            self.momentum[name] += (1 - MOMENTUM) * (slope - self.momentum[name])
            step = _orthogonalised(MOMENTUM * self.momentum[name] + (1 - MOMENTUM) * slope)
            self.weights[name] -= rate * (0.2 * max(step.shape) ** 0.5 * step + DECAY * self.weights[name])


def _orthogonalised(matrix: Array) -> Array:
    """The matrix with its singular values brought near 1, by the Newton-Schulz steps usual for Muon."""
    even: Array = matrix / np.linalg.norm(matrix)
    for _ in range(5):
        square = even.T @ even
        even = 3.4445 * even + even @ (2.0315 * square @ square - 4.775 * square)
    return even
