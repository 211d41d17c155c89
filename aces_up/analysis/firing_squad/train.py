"""Rebuild the weights from self-play: `python -m aces_up.analysis.firing_squad.train`.

The games are seeded shuffles of its own, never numbered deals, so those stay fair for measuring.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from aces_up.analysis.coach import network
from aces_up.analysis.coach.evaluation import POINTS_FOR_A_WIN
from aces_up.analysis.coach.features import Array
from aces_up.analysis.coach.network import SCORE_SPREAD, Pass, Weights
from aces_up.analysis.fast.cells import (
    Cells,
    beaten,
    dealt,
    discarded,
    final_score,
    shifted,
    shifts,
)
from aces_up.analysis.fast.piles import CODE
from aces_up.analysis.firing_squad.evaluate import HEAD_START, WEIGHTS_FILE, describe
from aces_up.analysis.firing_squad.rows import endings
from aces_up.analysis.training.selfplay import BATCH
from aces_up.analysis.training.train import Muon, command
from aces_up.core.position import WINNING_SCORE

SEED = 1
ROUNDS = 100
GAMES_A_ROUND = 500
PASSES = 2  # over each round's lessons, since playing costs far more than learning
RATE = 0.002  # at the start; it falls evenly to 0
TRACE = 0.5  # the lambda of TD(lambda): how much of a later surprise is passed back one row
SCORE_WEIGHT = 0.3
# Each game has one of these shares of careless rows, since a review must value the tables of any player.
CARELESSNESS = (0.05, 0.1, 0.2, 0.5)

_EMPTY: Cells = (b"",) * 5


def train(rounds: int, games: int, seed: int) -> Iterator[Weights]:
    """The weights after each round of playing and learning."""
    rng = np.random.default_rng(seed)
    weights = network.untrained(describe([_EMPTY], np.zeros((1, 64), bool)), rng)
    muon = Muon(weights)
    for done in range(rounds):
        tables, unseen, targets = self_play(weights, games, rng)
        order = np.concatenate([rng.permutation(len(tables)) for _ in range(PASSES)])
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            run = Pass(weights, describe([tables[i] for i in batch.tolist()], unseen[batch]))
            chance, score = targets[batch].T
            # The slopes of cross-entropy for the chance, and of squared error for the score of a lost game.
            too_high = chance * WINNING_SCORE + (1 - chance) * run.scores - score
            errors = np.column_stack([_estimates(run)[:, 0] - chance, too_high * SCORE_WEIGHT / SCORE_SPREAD])
            muon.step(run.gradients(errors), RATE * (1 - done / rounds))
        yield weights


def self_play(weights: Weights, games: int, rng: np.random.Generator) -> tuple[list[Cells], Array, Array]:
    """The tables on which the rows ended, the cards unseen then, and the chance and the score to learn."""
    stocks = rng.permuted(np.tile(np.array(list(CODE.values()), np.uint8), (games, 1)), axis=1)
    carelessness = rng.choice(CARELESSNESS, games)
    tables, rows = [_EMPTY] * games, []
    while True:
        starts = [dealt(table, row.tobytes()) for table, row in zip(tables, stocks[:, :4], strict=True)]
        stocks = stocks[:, 4:]
        choices = [[end for end, _ in endings(start, last_row=not stocks.size)] for start in starts]
        if not stocks.size:
            break
        unseen = np.zeros((games, 64), bool)
        unseen[np.arange(games)[:, None], stocks] = True
        tables, best = _best(weights, choices, unseen)
        careless = rng.random(games) < carelessness
        for game in np.flatnonzero(careless).tolist():
            tables[game] = _careless(starts[game], choices[game], rng)
        rows.append((tables, unseen, best, careless))

    scores = np.array([max(map(final_score, ends)) for ends in choices])
    outcomes, targets = np.column_stack([scores == WINNING_SCORE, scores]), list[Array]()
    for _, _, best, careless in reversed(rows):
        targets.insert(0, outcomes)
        outcomes = best + TRACE * (outcomes - best) * ~careless[:, None]
    met = [table for row in rows for table in row[0]]
    return met, np.vstack([row[1] for row in rows]), np.vstack(targets).astype(np.float32)


def _best(weights: Weights, choices: list[list[Cells]], unseen: Array) -> tuple[list[Cells], Array]:
    """For each game, the table of most worth, and its chance and score."""
    counts = list(map(len, choices))
    ends, game = [end for ends in choices for end in ends], np.arange(len(choices)).repeat(counts)
    values = np.vstack(
        [
            _estimates(Pass(weights, describe(ends[start:stop], unseen[game[start:stop]])))
            for start, stop in pairwise([*range(0, len(ends), BATCH), len(ends)])
        ]
    )
    best = np.lexsort((values[:, 1] + POINTS_FOR_A_WIN * values[:, 0], game))[np.cumsum(counts) - 1]
    return [ends[index] for index in best.tolist()], values[best]


def _careless(start: Cells, ends: list[Cells], rng: np.random.Generator) -> Cells:
    """Mostly any sensible table, and else the one after a few random moves, with beaten cards and all."""
    if rng.random() < 0.6:
        return ends[rng.integers(len(ends))]
    for _ in range(rng.integers(7)):
        discards = [discarded(start, pile) for pile in beaten(start)]
        moved = [shifted(start, *shift) for shift in shifts(start)]
        tables = (discards if rng.random() < 0.8 else []) or moved or [start]
        start = tables[rng.integers(len(tables))]
    return start


def _estimates(run: Pass) -> Array:
    chance = 0.5 + 0.5 * np.tanh((run.log_odds + HEAD_START) / 2)
    return np.column_stack([chance, chance * WINNING_SCORE + (1 - chance) * run.scores])


def main(argv: list[str] | None = None) -> int:
    return command(train, argv, rounds=ROUNDS, games=GAMES_A_ROUND, seed=SEED, out=WEIGHTS_FILE)


if __name__ == "__main__":
    raise SystemExit(main())
