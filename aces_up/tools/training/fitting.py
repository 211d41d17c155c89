"""The training loop of both games: play a round of games, fit the network to them, and repeat."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aces_up.analysis.fast.rules import Board
from aces_up.analysis.network.features import Array, Features
from aces_up.analysis.network.model import ForwardPass, Weights
from aces_up.tools.training import learning
from aces_up.tools.training.muon import Muon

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
    weights = learning.untrained(method.extract_features([method.empty_board], np.zeros((1, 64), bool)), rng)
    optimiser = Muon(weights)
    for rounds_done in range(rounds):
        boards, unseen, targets = method.self_play(weights, Round(games, rounds_done, rounds), rng)
        order = np.concatenate([rng.permutation(len(boards)) for _ in range(method.passes)])
        for batch in np.array_split(order, max(1, len(order) // BATCH_SIZE)):
            features = method.extract_features([boards[index] for index in batch.tolist()], unseen[batch])
            outputs = ForwardPass(weights, features)
            gradients = learning.gradients(outputs, method.output_gradients(outputs, targets[batch]))
            optimiser.step(gradients, method.learning_rate * (1 - rounds_done / rounds))
        yield weights


def in_batches(
    weights: Weights, extract_features: FeatureExtractor, boards: Sequence[Board], unseen: Array
) -> Iterator[ForwardPass]:
    """Runs the network on any number of boards."""
    for start, stop in pairwise([*range(0, len(boards), BATCH_SIZE), len(boards)]):
        yield ForwardPass(weights, extract_features(boards[start:stop], unseen[start:stop]))
