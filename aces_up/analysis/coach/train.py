"""Rebuild the coach's weights from self-play: `python -m aces_up.analysis.coach.train`.

The games are seeded shuffles of its own, never numbered deals, so those stay fair for measuring.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from aces_up.analysis.coach import network
from aces_up.analysis.coach.features import describe
from aces_up.analysis.coach.network import SCORE_SPREAD, Pass, Weights
from aces_up.analysis.coach.selfplay import BATCH, estimates, self_play

SEED = 1
ROUNDS = 2000
GAMES_A_ROUND = 1000
RATE = 0.002
SCORE_WEIGHT = 0.1  # the score is the lesser aim, and must not take the network over


class Adam:
    """Gradient descent in which each weight's step is scaled by the usual size of its slope."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.steps = weights, 0
        self.means = {name: np.zeros_like(values) for name, values in weights.items()}
        self.squares = {name: np.zeros_like(values) for name, values in weights.items()}

    def step(self, gradients: Weights, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, slope in gradients.items():
            slope = slope + 1e-12  # or a dead unit's means would fade into slow subnormal floats
            self.means[name] += 0.1 * (slope - self.means[name])
            self.squares[name] += 0.001 * (slope * slope - self.squares[name])
            self.weights[name] -= rate * self.means[name] / (np.sqrt(self.squares[name]) + 1e-6)


def train(rounds: int, games: int, seed: int) -> Iterator[Weights]:
    """The weights after each round of playing and learning."""
    rng = np.random.default_rng(seed)
    weights = network.untrained(describe([(b"",) * 4], np.zeros((1, 64), bool)), rng)
    adam = Adam(weights)
    for done in range(rounds):
        lessons = self_play(weights, games, rng)
        order = rng.permutation(len(lessons.tables))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            run = Pass(weights, describe([lessons.tables[i] for i in batch.tolist()], lessons.unseen[batch]))
            # The slopes of cross-entropy for the chance, and of squared error for the score.
            errors = estimates(run) - lessons.targets[batch]
            errors[:, 1] *= SCORE_WEIGHT / SCORE_SPREAD
            adam.step(run.gradients(errors), RATE * (1 - done / rounds))
        yield weights


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Rebuild the coach's weights from self-play.")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--games", type=int, default=GAMES_A_ROUND, help="in each round")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=network.WEIGHTS_FILE)
    options = parser.parse_args(argv)
    for done, weights in enumerate(train(options.rounds, options.games, options.seed), 1):
        if done % 100 == 0 or done == options.rounds:
            print(f"round {done} of {options.rounds}, {time.process_time():.0f} s of CPU time", flush=True)
        if done == options.rounds:
            network.save(weights, options.out)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
