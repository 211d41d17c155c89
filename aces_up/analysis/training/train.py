"""Rebuild the coach's weights from self-play: `python -m aces_up.analysis.training.train`.

The games are seeded shuffles of its own, never numbered deals, so those stay fair for measuring.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from aces_up.analysis.coach import network
from aces_up.analysis.coach.features import Array, describe
from aces_up.analysis.coach.network import SCORE_SPREAD, Pass, Weights
from aces_up.analysis.training.selfplay import BATCH, estimates, self_play

SEED = 1
ROUNDS = 5500
GAMES_A_ROUND = 1000
RATE = 0.0015  # at the start; it falls evenly to 0
# The lambda of TD(lambda). A low one learns fast, but the best of several estimates is too hopeful, and only
# real outcomes correct that. So it rises evenly.
FIRST_TRACE, LAST_TRACE = 0.3, 0.7
MOMENTUM = 0.95
DECAY = 0.03
SCORE_WEIGHT = 0.1  # the score is the lesser aim, and must not take the network over


class Muon:
    """Gradient descent with momentum, in which every direction of a layer's step has about the same size.

    The rare lessons, such as how to win, are then not drowned by the common ones.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.trends = {name: np.zeros_like(values) for name, values in weights.items()}

    def step(self, gradients: Weights, rate: float) -> None:
        for name, slope in gradients.items():
            slope = slope + 1e-9  # or a dead unit's trend would fade into slow subnormal floats
            self.trends[name] += (1 - MOMENTUM) * (slope - self.trends[name])
            step = _evened(MOMENTUM * self.trends[name] + (1 - MOMENTUM) * slope)
            self.weights[name] -= rate * (0.2 * max(step.shape) ** 0.5 * step + DECAY * self.weights[name])


def _evened(matrix: Array) -> Array:
    """The matrix with its singular values brought near 1, by the Newton-Schulz steps usual for Muon."""
    even: Array = matrix / np.linalg.norm(matrix)
    for _ in range(5):
        square = even.T @ even
        even = 3.4445 * even + even @ (2.0315 * square @ square - 4.775 * square)
    return even


def train(rounds: int, games: int, seed: int) -> Iterator[Weights]:
    """The weights after each round of playing and learning."""
    rng = np.random.default_rng(seed)
    weights = network.untrained(describe([(b"",) * 4], np.zeros((1, 64), bool)), rng)
    muon = Muon(weights)
    for done in range(rounds):
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * done / rounds
        lessons = self_play(weights, games, trace, rng)
        order = rng.permutation(len(lessons.tables))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            run = Pass(weights, describe([lessons.tables[i] for i in batch.tolist()], lessons.unseen[batch]))
            # The slopes of cross-entropy for the chance, and of squared error for the score.
            errors = estimates(run) - lessons.targets[batch]
            errors[:, 1] *= SCORE_WEIGHT / SCORE_SPREAD
            muon.step(run.gradients(errors), RATE * (1 - done / rounds))
        yield weights


def main(argv: list[str] | None = None) -> int:
    return command(train, argv, rounds=ROUNDS, games=GAMES_A_ROUND, seed=SEED, out=network.WEIGHTS_FILE)


def command(
    trainer: Callable[[int, int, int], Iterator[Weights]], argv: list[str] | None, **defaults: object
) -> int:
    """The command line of a trainer."""
    parser = argparse.ArgumentParser(description="Rebuild a coach's weights from self-play.")
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--games", type=int, help="in each round")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--out", type=Path)
    parser.set_defaults(**defaults)
    options = parser.parse_args(argv)
    for done, weights in enumerate(trainer(options.rounds, options.games, options.seed), 1):
        if done % 20 == 0 or done == options.rounds:
            print(f"round {done} of {options.rounds}, {time.process_time():.0f} s of CPU time", flush=True)
        if done == options.rounds:
            network.save(weights, options.out)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
