"""Self-play in Firing Squad: the tables that the network meets, and what it should have said of them."""

import numpy as np

from aces_up.analysis.coach.evaluation import POINTS_FOR_A_WIN
from aces_up.analysis.fast.cells import Cells, beaten, dealt, discarded, final_score, shifted, shifts
from aces_up.analysis.fast.piles import CODE
from aces_up.analysis.fast.reserve_rows import endings
from aces_up.analysis.network.features import Array, unseen_flags
from aces_up.analysis.network.model import (
    FIRING_SQUAD_WEIGHTS,
    LOG_ODDS_OFFSET,
    SCORE_SPREAD,
    ForwardPass,
    Weights,
)
from aces_up.analysis.network.reserve_features import describe
from aces_up.analysis.training.fitting import Examples, Round, TrainingMethod, in_batches
from aces_up.core.position import WINNING_SCORE

TD_LAMBDA = 0.5  # how much of a later surprise is passed back one row
SCORE_WEIGHT = 0.3
# Each game has one of these shares of careless rows, since a review must value the tables of any player.
CARELESSNESS = (0.05, 0.1, 0.2, 0.5)


def self_play(weights: Weights, this_round: Round, rng: np.random.Generator) -> Examples:
    """Plays many games side by side."""
    games = this_round.games
    stocks = rng.permuted(np.tile(np.array(list(CODE.values()), np.uint8), (games, 1)), axis=1)
    carelessness = rng.choice(CARELESSNESS, games)
    tables, rows = [METHOD.empty_table] * games, []
    while True:
        starts = [dealt(table, row.tobytes()) for table, row in zip(tables, stocks[:, :4], strict=True)]
        stocks = stocks[:, 4:]
        choices = [[end for end, _ in endings(start, last_row=not stocks.size)] for start in starts]
        if not stocks.size:
            break
        unseen = unseen_flags(stocks)
        tables, best = _best(weights, choices, unseen)
        careless = rng.random(games) < carelessness
        for game in np.flatnonzero(careless).tolist():
            tables[game] = _careless(starts[game], choices[game], rng)
        rows.append((tables, unseen, best, careless))

    scores = np.array([max(map(final_score, ends)) for ends in choices])
    outcomes, targets = np.column_stack([scores == WINNING_SCORE, scores]), list[Array]()
    for _, _, best, careless in reversed(rows):
        targets.insert(0, outcomes)
        outcomes = best + TD_LAMBDA * (outcomes - best) * ~careless[:, None]
    met = [table for row in rows for table in row[0]]
    return Examples(met, np.vstack([row[1] for row in rows]), np.vstack(targets).astype(np.float32))


def _best(weights: Weights, choices: list[list[Cells]], unseen: Array) -> tuple[list[Cells], Array]:
    """For each game, the table of most worth, and its chance and score."""
    counts = list(map(len, choices))
    ends, game = [end for ends in choices for end in ends], np.arange(len(choices)).repeat(counts)
    values = np.vstack([_estimates(batch) for batch in in_batches(weights, describe, ends, unseen[game])])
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


def _estimates(outputs: ForwardPass) -> Array:
    """The chance and the score of each table."""
    chance = 0.5 + 0.5 * np.tanh((outputs.log_odds + LOG_ODDS_OFFSET) / 2)
    return np.column_stack([chance, chance * WINNING_SCORE + (1 - chance) * outputs.scores])


def _errors(outputs: ForwardPass, targets: Array) -> Array:
    """The slopes of cross-entropy for the chance, and of squared error for the score of a lost game."""
    chance, score = targets.T
    too_high = chance * WINNING_SCORE + (1 - chance) * outputs.scores - score
    return np.column_stack([_estimates(outputs)[:, 0] - chance, too_high * SCORE_WEIGHT / SCORE_SPREAD])


METHOD = TrainingMethod(
    empty_table=(b"",) * 5,
    describe=describe,
    self_play=self_play,
    errors=_errors,
    passes=2,  # Playing costs far more than learning.
    learning_rate=0.002,
    rounds=100,
    games_a_round=500,
    weights_file=FIRING_SQUAD_WEIGHTS,
)
