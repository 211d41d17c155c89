"""A small network that evaluates the board before a deal: the chance of a win, and the final score.

It computes a vector for each card, sums those by pile and by suit, and sums the results for the board. A sum
does not depend on order, so the order of the piles cannot matter.
"""

from pathlib import Path

import numpy as np

from aces_up.analysis.network.features import Array, Features

Weights = dict[str, Array]

CLASSIC_WEIGHTS = Path(__file__).with_name("classic.npz")
FIRING_SQUAD_WEIGHTS = Path(__file__).with_name("firing-squad.npz")
LAYER_WIDTH = 96  # units in each hidden layer

# Weights are saved as whole multiples of 1/1024. Four layers of those need 40 bits after the point, so
# float64 makes no rounding error: every batch size, BLAS library and machine gives exactly the same answer.
WEIGHT_SCALE = 1024

# An estimated chance is kept at least this far from 0 and from 1, since it is never certain.
MIN_CHANCE = 0.0001

# The network's outputs are offsets from these typical values, so an untrained network starts near the truth.
TYPICAL_LOG_ODDS = -3.5
TYPICAL_SCORE, SCORE_SPREAD = 38, 8
# Firing Squad is far easier to win than the classic game, so this is added to its network's log odds.
LOG_ODDS_OFFSET = 5


class ForwardPass:
    """Runs the network on a batch of boards, and keeps each layer's values for backpropagation."""

    def __init__(self, weights: Weights, features: Features) -> None:
        self.weights, self.features = weights, features
        dtype = weights["output"].dtype
        self.inputs = {name: flags.astype(dtype) for name, flags in inputs_by_weight_name(features).items()}
        from_inputs = {name: flags @ weights[name] for name, flags in self.inputs.items()}

        self.cards = _relu(from_inputs["cards"])
        self.pile_cards, self.suit_cards = _sum_by_pile_and_suit(self.cards, features)
        self.piles = _relu(from_inputs["piles"] + self.pile_cards @ weights["cards_to_pile"])
        self.suits = _relu(from_inputs["suits"] + self.suit_cards @ weights["cards_to_suit"])
        self.parts = np.hstack([_sum_by_board(self.piles), _sum_by_board(self.suits)])
        self.boards = _relu(from_inputs["tables"] + self.parts @ weights["parts_to_table"])
        output = self.boards @ weights["output"]
        self.log_odds: Array = TYPICAL_LOG_ODDS + output[:, 0]
        self.scores: Array = TYPICAL_SCORE + SCORE_SPREAD * output[:, 1]


def load(path: Path) -> Weights:
    with np.load(path) as saved:
        return {name: saved[name].astype(np.float64) / WEIGHT_SCALE for name in saved.files}


def inputs_by_weight_name(features: Features) -> dict[str, Array]:
    """Each input matrix, under the key that its weights have in the weights file."""
    return {
        "cards": features.cards,
        "piles": features.piles,
        "suits": features.suits,
        "tables": features.boards,
    }


def _relu(values: Array) -> Array:
    np.maximum(values, 0, out=values)
    return values


def _sum_by_board(rows: Array) -> Array:
    """Sums each run of four rows: the four piles, or the four suits, of one board."""
    sums: Array = rows[0::4] + rows[1::4] + rows[2::4] + rows[3::4]
    return sums


def _sum_by_pile_and_suit(cards: Array, features: Features) -> tuple[Array, Array]:
    """Sums the cards' vectors by pile and by suit. One matrix product is numpy's fastest way to do it."""
    board = features.board_of
    count = len(features.boards)
    slot = np.arange(len(board)) - np.searchsorted(board, np.arange(count))[board]
    padded = np.zeros((count, slot.max() + 1, LAYER_WIDTH), cards.dtype)
    padded[board, slot] = cards
    belongs = np.zeros((2, count, 4, slot.max() + 1), cards.dtype)
    belongs[0, board, features.pile_of, slot] = belongs[1, board, features.suit_of, slot] = 1
    by_pile, by_suit = (belongs @ padded).reshape(2, -1, LAYER_WIDTH)
    return by_pile, by_suit
