"""The training loop of both games: play a round of games, fit the network to them, and repeat."""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aces_up.analysis.fast.rules import Board
from aces_up.analysis.network import model
from aces_up.analysis.network.features import Array, Features
from aces_up.analysis.network.model import ForwardPass, Weights
from aces_up.analysis.training.muon import Muon

SEED = 1
BATCH_SIZE = 256  # boards in one pass: small enough to stay in the processor's cache

FeatureExtractor = Callable[[Sequence[Board], Array], Features]


class Examples(NamedTuple):
    """Training examples: the boards on which rows ended, and the outputs that the network should give."""

    boards: list[Board]
    unseen: Array
    targets: Array  # the chance and the score for each board


class Round(NamedTuple):
    """One round of training: how many games to play, and how far the training has come."""

    games: int
    rounds_done: int  # how many rounds came before it
    total: int


@dataclass(frozen=True)
class TrainingMethod:
    """The parts of training that differ between classic Aces Up and Firing Squad."""

    empty_board: Board
    extract_features: FeatureExtractor
    self_play: Callable[[Weights, Round, np.random.Generator], Examples]
    # takes the outputs and their targets, and returns the loss's gradient for each output
    output_gradients: Callable[[ForwardPass, Array], Array]
    passes: int  # how many times each round's examples are learned from
    learning_rate: float  # at the start; it falls evenly to 0
    rounds: int
    games_per_round: int
    weights_file: Path


def train(method: TrainingMethod, rounds: int, games: int, seed: int) -> Iterator[Weights]:
    """Trains a new network, and yields its weights after each round."""
    rng = np.random.default_rng(seed)
    weights = model.untrained(method.extract_features([method.empty_board], np.zeros((1, 64), bool)), rng)
    optimiser = Muon(weights)
    for rounds_done in range(rounds):
        boards, unseen, targets = method.self_play(weights, Round(games, rounds_done, rounds), rng)
        order = np.concatenate([rng.permutation(len(boards)) for _ in range(method.passes)])
        for batch in np.array_split(order, max(1, len(order) // BATCH_SIZE)):
            features = method.extract_features([boards[index] for index in batch.tolist()], unseen[batch])
            outputs = ForwardPass(weights, features)
            gradients = outputs.gradients(method.output_gradients(outputs, targets[batch]))
            optimiser.step(gradients, method.learning_rate * (1 - rounds_done / rounds))
        yield weights


def in_batches(
    weights: Weights, extract_features: FeatureExtractor, boards: Sequence[Board], unseen: Array
) -> Iterator[ForwardPass]:
    """Runs the network on any number of boards."""
    for start, stop in pairwise([*range(0, len(boards), BATCH_SIZE), len(boards)]):
        yield ForwardPass(weights, extract_features(boards[start:stop], unseen[start:stop]))


def run_command(method: TrainingMethod, argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rebuild a coach's weights from self-play.")
    parser.add_argument("--rounds", type=int, default=method.rounds)
    parser.add_argument("--games", type=int, default=method.games_per_round, help="in each round")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=method.weights_file)
    options = parser.parse_args(argv)
    for rounds_done, weights in enumerate(train(method, options.rounds, options.games, options.seed), 1):
        if rounds_done % 20 == 0 or rounds_done == options.rounds:
            print(
                f"round {rounds_done} of {options.rounds}, {time.process_time():.0f} s of CPU time",
                flush=True,
            )
        if rounds_done == options.rounds:
            model.save(weights, options.out)
