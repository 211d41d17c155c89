"""What the network needs only in training: first weights, gradients, and saving."""

from pathlib import Path

import numpy as np

from aces_up.analysis.network.features import Array, Features
from aces_up.analysis.network.model import (
    LAYER_WIDTH,
    WEIGHT_SCALE,
    ForwardPass,
    Weights,
    inputs_by_weight_name,
)


def gradients(run: ForwardPass, output_gradients: Array) -> Weights:
    """Backpropagation: the gradient of the loss for each weight.

    `output_gradients` holds the gradient of the loss for the two outputs of each board.
    """
    weights, features = run.weights, run.features
    boards = output_gradients @ weights["output"].T * (run.boards > 0)
    by_pile, by_suit = np.hsplit(boards @ weights["parts_to_table"].T, 2)
    piles = by_pile.repeat(4, axis=0) * (run.piles > 0)
    suits = by_suit.repeat(4, axis=0) * (run.suits > 0)
    cards = (piles @ weights["cards_to_pile"].T)[4 * features.board_of + features.pile_of]
    cards += (suits @ weights["cards_to_suit"].T)[4 * features.board_of + features.suit_of]
    cards *= run.cards > 0
    layer_gradients = {"cards": cards, "piles": piles, "suits": suits, "tables": boards}
    return {name: run.inputs[name].T @ gradient for name, gradient in layer_gradients.items()} | {
        "cards_to_pile": run.pile_cards.T @ piles,
        "cards_to_suit": run.suit_cards.T @ suits,
        "parts_to_table": run.parts.T @ boards,
        "output": run.boards.T @ output_gradients,
    }


def untrained(sample: Features, rng: np.random.Generator) -> Weights:
    """Small random weights, shaped to fit the features."""
    shapes = {name: (flags.shape[1], LAYER_WIDTH) for name, flags in inputs_by_weight_name(sample).items()}
    shapes |= {
        "cards_to_pile": (LAYER_WIDTH, LAYER_WIDTH),
        "cards_to_suit": (LAYER_WIDTH, LAYER_WIDTH),
        "parts_to_table": (2 * LAYER_WIDTH, LAYER_WIDTH),
        "output": (LAYER_WIDTH, 2),
    }
    return {name: rng.normal(0, 0.05, shape).astype(np.float32) for name, shape in shapes.items()}


def save(weights: Weights, path: Path) -> None:
    integers: Weights = {
        name: np.round(values * WEIGHT_SCALE).astype(np.int16) for name, values in weights.items()
    }
    with path.open("wb") as file:
        np.savez_compressed(file, **integers)  # type: ignore[arg-type]
