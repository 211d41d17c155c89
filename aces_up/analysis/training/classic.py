"""Self-play under classic rules: the tables that the network meets, and what it should have said of them."""

from typing import NamedTuple

import numpy as np

from aces_up.analysis.fast.piles import CODE, Piles, best_finish, dealt, row_ends
from aces_up.analysis.network.features import Array, describe, unseen_flags
from aces_up.analysis.network.model import CLASSIC_WEIGHTS, LEAST_CHANCE, SCORE_SPREAD, ForwardPass, Weights
from aces_up.analysis.training.fitting import Examples, Round, TrainingMethod, in_batches
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import CLASSIC

# How much of a later surprise is passed back one row. A low TD lambda learns fast, but the best of several
# estimates is too hopeful, and only real outcomes correct that. So it rises evenly from round to round.
FIRST_TD_LAMBDA, LAST_TD_LAMBDA = 0.3, 0.7
EXPLORING = 0.1  # the share of rows that end on a random table, since a review must value bad moves too
ATTENTION = 0.01  # added to each chance when games are picked to go on, so that lost games are learned too
SCORE_WEIGHT = 0.1  # the score is the lesser aim, and must not take the network over


class _Row(NamedTuple):
    """One row of every game."""

    tables: list[Piles]  # on which the row ended
    unseen: Array
    best: Array  # the chance and the score of the best table, even if the game went on from another
    greedy: Array  # whether the game went on from the best
    parents: Array  # the game in the row before that each one continues


def self_play(weights: Weights, this_round: Round, rng: np.random.Generator) -> Examples:
    """Play many games side by side.

    Most games are soon hopeless and teach little about winning. So after each row the games are drawn anew,
    in proportion to their chances: a promising one goes on several times, each with its own shuffle of the
    stock. The draw does not look at the stock, so the targets stay unbiased.
    """
    games, done, total = this_round
    td_lambda = FIRST_TD_LAMBDA + (LAST_TD_LAMBDA - FIRST_TD_LAMBDA) * done / total
    tables: list[Piles] = [METHOD.empty_table] * games
    stocks = np.tile(np.array(list(CODE.values()), np.uint8), (games, 1))
    parents, rows = np.arange(games), list[_Row]()
    while True:
        stocks = rng.permuted(stocks[parents], axis=1)
        cards, stocks = stocks[:, :4].tolist(), stocks[:, 4:]
        tables = [dealt(tables[parent], row) for parent, row in zip(parents.tolist(), cards, strict=True)]
        if not stocks.size:
            scores = np.array([best_finish(table, CLASSIC) for table in tables])
            return _examples(rows, np.column_stack([scores == WINNING_SCORE, scores]), parents, td_lambda)
        rows.append(_play_row(weights, tables, stocks, parents, rng))
        tables, parents = rows[-1].tables, _draw(rows[-1].best[:, 0] + ATTENTION, rng)


def estimates(outputs: ForwardPass) -> Array:
    """The chance and the score of each table."""
    return np.column_stack([0.5 + 0.5 * np.tanh(outputs.log_odds / 2), outputs.scores])


def _play_row(
    weights: Weights, tables: list[Piles], stocks: Array, parents: Array, rng: np.random.Generator
) -> _Row:
    games = np.arange(len(tables))
    unseen = unseen_flags(stocks)
    choices = [row_ends(table, CLASSIC, last_row=False) for table in tables]
    counts = np.array([len(ends) for ends in choices])
    ends, game = [end for ends in choices for end in ends], games.repeat(counts)
    values = np.vstack([estimates(batch) for batch in in_batches(weights, describe, ends, unseen[game])])
    last = np.cumsum(counts) - 1
    best = np.lexsort((values[:, 1], np.maximum(values[:, 0], LEAST_CHANCE), game))[last]
    chosen = np.where(rng.random(len(games)) < EXPLORING, last - rng.integers(counts), best)
    return _Row([ends[index] for index in chosen.tolist()], unseen, values[best], chosen == best, parents)


def _draw(shares: Array, rng: np.random.Generator) -> Array:
    """As many indices as there are shares, each in proportion to its share, with the least randomness."""
    bounds = np.cumsum(shares, dtype=np.float64)
    marks = (np.arange(len(shares)) + rng.random()) / len(shares) * bounds[-1]
    drawn: Array = np.searchsorted(bounds, marks)
    return drawn


def _examples(rows: list[_Row], outcomes: Array, parents: Array, td_lambda: float) -> Examples:
    """Work back from the last row. A table's target is the mean outcome of the games that went on from it."""
    tables, unseen, targets = list[Piles](), [], []
    for row in reversed(rows):
        children = np.bincount(parents, minlength=len(row.tables))
        totals = np.zeros_like(outcomes, float)
        np.add.at(totals, parents, outcomes)
        means, went_on = totals / np.maximum(children, 1)[:, None], children > 0
        tables += [row.tables[game] for game in np.flatnonzero(went_on).tolist()]
        unseen.append(row.unseen[went_on])
        targets.append(means[went_on])
        outcomes = row.best + td_lambda * (means - row.best) * (went_on & row.greedy)[:, None]
        parents = row.parents
    return Examples(tables, np.vstack(unseen), np.vstack(targets).astype(np.float32))


def _errors(outputs: ForwardPass, targets: Array) -> Array:
    """The slopes of cross-entropy for the chance, and of squared error for the score."""
    errors: Array = estimates(outputs) - targets
    errors[:, 1] *= SCORE_WEIGHT / SCORE_SPREAD
    return errors


METHOD = TrainingMethod(
    empty_table=(b"",) * 4,
    describe=describe,
    self_play=self_play,
    errors=_errors,
    passes=1,
    learning_rate=0.0015,
    rounds=5500,
    games_a_round=1000,
    weights_file=CLASSIC_WEIGHTS,
)
