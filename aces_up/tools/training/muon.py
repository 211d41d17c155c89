"""Muon, the optimiser that updates the network's weights in training."""

import numpy as np

from aces_up.analysis.network.features import Array
from aces_up.analysis.network.model import Weights

MOMENTUM = 0.95
WEIGHT_DECAY = 0.03


class Muon:
    """Gradient descent with momentum, in which every direction of a layer's step has about the same size.

    Rare examples, such as won games, are then not outweighed by the common ones.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.momentum = {name: np.zeros_like(values) for name, values in weights.items()}

    def step(self, gradients: Weights, rate: float) -> None:
        for name, gradient in gradients.items():
            # Without the 1e-9, the momentum of a unit that never fires would decay into slow subnormal
            # floats.
            gradient = gradient + 1e-9
            self.momentum[name] += (1 - MOMENTUM) * (gradient - self.momentum[name])
            step = _orthogonalised(MOMENTUM * self.momentum[name] + (1 - MOMENTUM) * gradient)
            self.weights[name] -= rate * (
                0.2 * max(step.shape) ** 0.5 * step + WEIGHT_DECAY * self.weights[name]
            )


def _orthogonalised(matrix: Array) -> Array:
    """The matrix with its singular values brought near 1, by the Newton-Schulz steps usual for Muon."""
    result: Array = matrix / np.linalg.norm(matrix)
    for _ in range(5):
        square = result.T @ result
        result = 3.4445 * result + result @ (2.0315 * square @ square - 4.775 * square)
    return result
