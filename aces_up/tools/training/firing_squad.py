"""Self-play in Firing Squad, which produces boards and their target values for training."""

import numpy as np

from aces_up.analysis.coach.evaluation import POINTS_FOR_A_WIN
from aces_up.analysis.fast.cells import Cells, beaten, dealt, discarded, final_score, shifted, shifts
from aces_up.analysis.fast.piles import CARD_CODE
from aces_up.analysis.fast.reserve_rows import row_endings
from aces_up.analysis.network.features import Array, unseen_flags
from aces_up.analysis.network.model import (
    FIRING_SQUAD_WEIGHTS,
    LOG_ODDS_OFFSET,
    SCORE_SPREAD,
    ForwardPass,
    Weights,
)
from aces_up.analysis.network.reserve_features import extract_features
from aces_up.core.position import WINNING_SCORE
from aces_up.tools.training.fitting import Examples, Round, TrainingMethod, in_batches

TD_LAMBDA = 0.5  # how far a target follows the game's later outcome rather than the next estimate
SCORE_WEIGHT = 0.3  # the weight of the score in the loss
# The share of rows that are played at random. Each game gets one of these rates, because the review must be
# able to evaluate the boards of both good and careless players.
EXPLORATION_RATES = (0.05, 0.1, 0.2, 0.5)


def self_play(weights: Weights, this_round: Round, rng: np.random.Generator) -> Examples:
    """Plays many games side by side."""
    games = this_round.games
    stocks = rng.permuted(np.tile(np.array(list(CARD_CODE.values()), np.uint8), (games, 1)), axis=1)
    exploration_rates = rng.choice(EXPLORATION_RATES, games)
    boards = [METHOD.empty_board] * games
    rows = []
    while True:
        starts = [dealt(board, row.tobytes()) for board, row in zip(boards, stocks[:, :4], strict=True)]
        stocks = stocks[:, 4:]
        choices = [[end for end, _ in row_endings(start, last_row=not stocks.size)] for start in starts]
        if not stocks.size:
            break
        unseen = unseen_flags(stocks)
        boards, best = _best_row_ends(weights, choices, unseen)
        explored = rng.random(games) < exploration_rates
        for game in np.flatnonzero(explored).tolist():
            boards[game] = _random_row_end(starts[game], choices[game], rng)
        rows.append((boards, unseen, best, explored))

    scores = np.array([max(map(final_score, ends)) for ends in choices])
    outcomes = np.column_stack([scores == WINNING_SCORE, scores])
    targets = list[Array]()
    for _, _, best, explored in reversed(rows):
        targets.insert(0, outcomes)
        outcomes = best + TD_LAMBDA * (outcomes - best) * ~explored[:, None]
    visited = [board for row in rows for board in row[0]]
    return Examples(visited, np.vstack([row[1] for row in rows]), np.vstack(targets).astype(np.float32))


def _best_row_ends(weights: Weights, choices: list[list[Cells]], unseen: Array) -> tuple[list[Cells], Array]:
    """For each game, the board of most worth, and its chance and score."""
    counts = list(map(len, choices))
    ends = [end for ends in choices for end in ends]
    game = np.arange(len(choices)).repeat(counts)
    values = np.vstack(
        [_chances_and_scores(batch) for batch in in_batches(weights, extract_features, ends, unseen[game])]
    )
    best = np.lexsort((values[:, 1] + POINTS_FOR_A_WIN * values[:, 0], game))[np.cumsum(counts) - 1]
    return [ends[index] for index in best.tolist()], values[best]


def _random_row_end(start: Cells, ends: list[Cells], rng: np.random.Generator) -> Cells:
    """A random end of the row: usually a sensible one, and otherwise the board after a few random moves."""
    if rng.random() < 0.6:
        return ends[rng.integers(len(ends))]
    for _ in range(rng.integers(7)):
        discards = [discarded(start, pile) for pile in beaten(start)]
        moved = [shifted(start, *shift) for shift in shifts(start)]
        prefers_discard = rng.random() < 0.8
        if not prefers_discard:
            discards = []
        boards = discards or moved or [start]
        start = boards[rng.integers(len(boards))]
    return start


def _chances_and_scores(outputs: ForwardPass) -> Array:
    """The chance and the score of each board."""
    chance = 0.5 + 0.5 * np.tanh((outputs.log_odds + LOG_ODDS_OFFSET) / 2)
    return np.column_stack([chance, chance * WINNING_SCORE + (1 - chance) * outputs.scores])


def _output_gradients(outputs: ForwardPass, targets: Array) -> Array:
    """The loss's gradient for each output: cross-entropy for the chance, squared error for the score."""
    chance, score = targets.T
    too_high = chance * WINNING_SCORE + (1 - chance) * outputs.scores - score
    return np.column_stack(
        [_chances_and_scores(outputs)[:, 0] - chance, too_high * SCORE_WEIGHT / SCORE_SPREAD]
    )


METHOD = TrainingMethod(
    empty_board=(b"",) * 5,
    extract_features=extract_features,
    self_play=self_play,
    output_gradients=_output_gradients,
    passes=2,  # Self-play takes far longer than fitting, so each example is used twice.
    learning_rate=0.002,
    rounds=100,
    games_per_round=500,
    weights_file=FIRING_SQUAD_WEIGHTS,
)
