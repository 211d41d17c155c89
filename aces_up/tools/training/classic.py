"""Self-play under classic rules, which produces boards and their target values for training."""

from typing import NamedTuple

import numpy as np

from aces_up.analysis.fast.piles import CARD_CODE, Piles, best_final_score, dealt, row_ends
from aces_up.analysis.network.features import Array, extract_features, unseen_flags
from aces_up.analysis.network.model import CLASSIC_WEIGHTS, MIN_CHANCE, SCORE_SPREAD, ForwardPass, Weights
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import CLASSIC
from aces_up.tools.training.fitting import Examples, Round, TrainingMethod, in_batches

# The lambda of temporal-difference learning: how far a target follows the game's later outcome rather than
# the next estimate. A low lambda learns fast, but the best of several estimates is too optimistic, and only
# real outcomes correct that. So lambda rises evenly from round to round.
FIRST_TD_LAMBDA, LAST_TD_LAMBDA = 0.3, 0.7
# The share of rows that end on a random board. The review must be able to evaluate bad moves too.
EXPLORATION_RATE = 0.1
# Added to each win chance when games are resampled, so that nearly lost games are also learned from.
RESAMPLING_FLOOR = 0.01
SCORE_WEIGHT = 0.1  # the weight of the score in the loss; small, because the win chance matters more


class _PlayedRow(NamedTuple):
    """One row of all the games that are played side by side."""

    boards: list[Piles]  # the board on which each game ended the row
    unseen: Array
    best: Array  # the chance and the score of the best board, even if the game went on from another
    greedy: Array  # whether the game continued from the best board, rather than a random one
    parents: Array  # for each game, the index of the game in the previous row that it continues


def self_play(weights: Weights, this_round: Round, rng: np.random.Generator) -> Examples:
    """Plays many games side by side, and returns training examples from them.

    Most games are soon hopeless and teach little about winning. So after each row the games are resampled in
    proportion to their win chances: a promising game continues several times, each with its own shuffle of
    the stock. The resampling does not look at the stock, so the targets stay unbiased.
    """
    games, rounds_done, total = this_round
    td_lambda = FIRST_TD_LAMBDA + (LAST_TD_LAMBDA - FIRST_TD_LAMBDA) * rounds_done / total
    boards: list[Piles] = [METHOD.empty_board] * games
    stocks = np.tile(np.array(list(CARD_CODE.values()), np.uint8), (games, 1))
    parents = np.arange(games)
    rows = list[_PlayedRow]()
    while True:
        stocks = rng.permuted(stocks[parents], axis=1)
        cards = stocks[:, :4].tolist()
        stocks = stocks[:, 4:]
        boards = [dealt(boards[parent], row) for parent, row in zip(parents.tolist(), cards, strict=True)]
        if not stocks.size:
            scores = np.array([best_final_score(board, CLASSIC) for board in boards])
            return _training_examples(
                rows, np.column_stack([scores == WINNING_SCORE, scores]), parents, td_lambda
            )
        rows.append(_play_row(weights, boards, stocks, parents, rng))
        boards = rows[-1].boards
        parents = _resample(rows[-1].best[:, 0] + RESAMPLING_FLOOR, rng)


def estimates(outputs: ForwardPass) -> Array:
    """The chance and the score of each board."""
    return np.column_stack([0.5 + 0.5 * np.tanh(outputs.log_odds / 2), outputs.scores])


def _play_row(
    weights: Weights, boards: list[Piles], stocks: Array, parents: Array, rng: np.random.Generator
) -> _PlayedRow:
    games = np.arange(len(boards))
    unseen = unseen_flags(stocks)
    choices = [row_ends(board, CLASSIC, last_row=False) for board in boards]
    counts = np.array([len(ends) for ends in choices])
    ends = [end for ends in choices for end in ends]
    game = games.repeat(counts)
    values = np.vstack(
        [estimates(batch) for batch in in_batches(weights, extract_features, ends, unseen[game])]
    )
    last = np.cumsum(counts) - 1
    best = np.lexsort((values[:, 1], np.maximum(values[:, 0], MIN_CHANCE), game))[last]
    chosen = np.where(rng.random(len(games)) < EXPLORATION_RATE, last - rng.integers(counts), best)
    return _PlayedRow(
        [ends[index] for index in chosen.tolist()], unseen, values[best], chosen == best, parents
    )


def _resample(shares: Array, rng: np.random.Generator) -> Array:
    """Systematic resampling: picks `len(shares)` indices, each in proportion to its share."""
    bounds = np.cumsum(shares, dtype=np.float64)
    marks = (np.arange(len(shares)) + rng.random()) / len(shares) * bounds[-1]
    drawn: Array = np.searchsorted(bounds, marks)
    return drawn


def _training_examples(rows: list[_PlayedRow], outcomes: Array, parents: Array, td_lambda: float) -> Examples:
    """Computes targets from the last row backwards: the mean outcome of the games that continue a board."""
    boards = list[Piles]()
    unseen = []
    targets = []
    for row in reversed(rows):
        children = np.bincount(parents, minlength=len(row.boards))
        totals = np.zeros_like(outcomes, float)
        np.add.at(totals, parents, outcomes)
        means = totals / np.maximum(children, 1)[:, None]
        went_on = children > 0
        boards += [row.boards[game] for game in np.flatnonzero(went_on).tolist()]
        unseen.append(row.unseen[went_on])
        targets.append(means[went_on])
        outcomes = row.best + td_lambda * (means - row.best) * (went_on & row.greedy)[:, None]
        parents = row.parents
    return Examples(boards, np.vstack(unseen), np.vstack(targets).astype(np.float32))


def _output_gradients(outputs: ForwardPass, targets: Array) -> Array:
    """The loss's gradient for each output: cross-entropy for the chance, and squared error for the score."""
    output_gradients: Array = estimates(outputs) - targets
    output_gradients[:, 1] *= SCORE_WEIGHT / SCORE_SPREAD
    return output_gradients


METHOD = TrainingMethod(
    empty_board=(b"",) * 4,
    extract_features=extract_features,
    self_play=self_play,
    output_gradients=_output_gradients,
    passes=1,
    learning_rate=0.0015,
    rounds=5500,
    games_per_round=1000,
    weights_file=CLASSIC_WEIGHTS,
)
