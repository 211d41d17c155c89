"""A small network that values the table before a deal: the chance of a win, and the final score.

It describes each card, adds the cards up by pile and by suit, and adds those up for the table. Sums have no
order, so the order of the piles cannot matter.
"""

from pathlib import Path

import numpy as np

from aces_up.analysis.network.features import Array, Features

Weights = dict[str, Array]

CLASSIC_WEIGHTS = Path(__file__).with_name("classic.npz")
FIRING_SQUAD_WEIGHTS = Path(__file__).with_name("firing-squad.npz")
WIDTH = 96

# Saved weights are whole 1024ths. Four layers of those need 40 bits after the point, so float64 makes no
# rounding error at all: every batch size, BLAS and machine gives the very same answer.
WEIGHT_SCALE = 1024

# An estimate is never certain: no chance is put nearer than this to 0 or to 1.
LEAST_CHANCE = 0.0001

# The outputs are measured from a typical game, so that an untrained network starts near the truth.
USUAL_LOG_ODDS = -3.5
USUAL_SCORE, SCORE_SPREAD = 38, 8
# Firing Squad is far easier to win than the classic game, so this is added to its network's log odds.
LOG_ODDS_OFFSET = 5


class ForwardPass:
    """One run of the network over a batch of tables, with what learning needs to go back through it."""

    def __init__(self, weights: Weights, features: Features) -> None:
        self.weights, self.features = weights, features
        dtype = weights["output"].dtype
        self.inputs = {
            name: getattr(features, name).astype(dtype) for name in ("cards", "piles", "suits", "tables")
        }
        own = {name: flags @ weights[name] for name, flags in self.inputs.items()}

        self.cards = _relu(own["cards"])
        self.pile_cards, self.suit_cards = _add_up(self.cards, features)
        self.piles = _relu(own["piles"] + self.pile_cards @ weights["cards_to_pile"])
        self.suits = _relu(own["suits"] + self.suit_cards @ weights["cards_to_suit"])
        self.parts = np.hstack([_add_fours(self.piles), _add_fours(self.suits)])
        self.tables = _relu(own["tables"] + self.parts @ weights["parts_to_table"])
        output = self.tables @ weights["output"]
        self.log_odds: Array = USUAL_LOG_ODDS + output[:, 0]
        self.scores: Array = USUAL_SCORE + SCORE_SPREAD * output[:, 1]

    def gradients(self, errors: Array) -> Weights:
        """The slope of the loss for each weight, from its slope for the two outputs of each table."""
        weights, features = self.weights, self.features
        tables = errors @ weights["output"].T * (self.tables > 0)
        by_pile, by_suit = np.hsplit(tables @ weights["parts_to_table"].T, 2)
        piles = by_pile.repeat(4, axis=0) * (self.piles > 0)
        suits = by_suit.repeat(4, axis=0) * (self.suits > 0)
        cards = (piles @ weights["cards_to_pile"].T)[4 * features.table_of + features.pile_of]
        cards += (suits @ weights["cards_to_suit"].T)[4 * features.table_of + features.suit_of]
        cards *= self.cards > 0
        slopes = {"cards": cards, "piles": piles, "suits": suits, "tables": tables}
        return {name: self.inputs[name].T @ slope for name, slope in slopes.items()} | {
            "cards_to_pile": self.pile_cards.T @ piles,
            "cards_to_suit": self.suit_cards.T @ suits,
            "parts_to_table": self.parts.T @ tables,
            "output": self.tables.T @ errors,
        }


def untrained(sample: Features, rng: np.random.Generator) -> Weights:
    """Small random weights, shaped to fit the features."""
    shapes = {name: (getattr(sample, name).shape[1], WIDTH) for name in ("cards", "piles", "suits", "tables")}
    shapes |= {
        "cards_to_pile": (WIDTH, WIDTH),
        "cards_to_suit": (WIDTH, WIDTH),
        "parts_to_table": (2 * WIDTH, WIDTH),
        "output": (WIDTH, 2),
    }
    return {name: rng.normal(0, 0.05, shape).astype(np.float32) for name, shape in shapes.items()}


def save(weights: Weights, path: Path) -> None:
    whole: Weights = {
        name: np.round(values * WEIGHT_SCALE).astype(np.int16) for name, values in weights.items()
    }
    with path.open("wb") as file:
        np.savez_compressed(file, **whole)  # type: ignore[arg-type]


def load(path: Path) -> Weights:
    with np.load(path) as saved:
        return {name: saved[name].astype(np.float64) / WEIGHT_SCALE for name in saved.files}


def _relu(values: Array) -> Array:
    np.maximum(values, 0, out=values)
    return values


def _add_fours(rows: Array) -> Array:
    sums: Array = rows[0::4] + rows[1::4] + rows[2::4] + rows[3::4]
    return sums


def _add_up(cards: Array, features: Features) -> tuple[Array, Array]:
    """The sums of the cards by pile and by suit, as one product of matrices: numpy's fastest way."""
    table, count = features.table_of, len(features.tables)
    slot = np.arange(len(table)) - np.searchsorted(table, np.arange(count))[table]
    padded = np.zeros((count, slot.max() + 1, WIDTH), cards.dtype)
    padded[table, slot] = cards
    belongs = np.zeros((2, count, 4, slot.max() + 1), cards.dtype)
    belongs[0, table, features.pile_of, slot] = belongs[1, table, features.suit_of, slot] = 1
    by_pile, by_suit = (belongs @ padded).reshape(2, -1, WIDTH)
    return by_pile, by_suit
