"""The training loop of both games: play a round of games, fit the network to them, and repeat."""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aces_up.analysis.fast.rules import Table
from aces_up.analysis.network import model
from aces_up.analysis.network.features import Array, Features
from aces_up.analysis.network.model import ForwardPass, Weights
from aces_up.analysis.training.muon import Muon

SEED = 1
BATCH = 256  # tables in one pass: small enough to stay in the processor's cache

Describe = Callable[[Sequence[Table], Array], Features]


class Examples(NamedTuple):
    """The tables on which rows ended, and what the network should have said of them."""

    tables: list[Table]
    unseen: Array
    targets: Array  # the chance and the score for each table


class Round(NamedTuple):
    games: int
    done: int  # how many rounds came before it
    total: int


@dataclass(frozen=True)
class TrainingMethod:
    """What differs between the two games."""

    empty_table: Table
    describe: Describe
    self_play: Callable[[Weights, Round, np.random.Generator], Examples]
    errors: Callable[[ForwardPass, Array], Array]  # from the targets to the loss's slope for each output
    passes: int  # over each round's examples
    learning_rate: float  # at the start; it falls evenly to 0
    rounds: int
    games_a_round: int
    weights_file: Path


def train(method: TrainingMethod, rounds: int, games: int, seed: int) -> Iterator[Weights]:
    """The weights after each round."""
    rng = np.random.default_rng(seed)
    weights = model.untrained(method.describe([method.empty_table], np.zeros((1, 64), bool)), rng)
    optimiser = Muon(weights)
    for done in range(rounds):
        tables, unseen, targets = method.self_play(weights, Round(games, done, rounds), rng)
        order = np.concatenate([rng.permutation(len(tables)) for _ in range(method.passes)])
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            features = method.describe([tables[index] for index in batch.tolist()], unseen[batch])
            outputs = ForwardPass(weights, features)
            gradients = outputs.gradients(method.errors(outputs, targets[batch]))
            optimiser.step(gradients, method.learning_rate * (1 - done / rounds))
        yield weights


def in_batches(
    weights: Weights, describe: Describe, tables: Sequence[Table], unseen: Array
) -> Iterator[ForwardPass]:
    """Runs the network on any number of tables."""
    for start, stop in pairwise([*range(0, len(tables), BATCH), len(tables)]):
        yield ForwardPass(weights, describe(tables[start:stop], unseen[start:stop]))


def run_command(method: TrainingMethod, argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rebuild a coach's weights from self-play.")
    parser.add_argument("--rounds", type=int, default=method.rounds)
    parser.add_argument("--games", type=int, default=method.games_a_round, help="in each round")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=method.weights_file)
    options = parser.parse_args(argv)
    for done, weights in enumerate(train(method, options.rounds, options.games, options.seed), 1):
        if done % 20 == 0 or done == options.rounds:
            print(f"round {done} of {options.rounds}, {time.process_time():.0f} s of CPU time", flush=True)
        if done == options.rounds:
            model.save(weights, options.out)
