"""Evaluators give the win chance and expected score of a board at the end of a row. Loads numpy."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Protocol

import numpy as np

from aces_up.analysis.coach import last_four
from aces_up.analysis.coach.evaluation import Evaluation, average_of
from aces_up.analysis.fast.piles import best_final_score, dealt, final_score
from aces_up.analysis.fast.rules import Board
from aces_up.analysis.network import features, model, reserve_features
from aces_up.analysis.network.features import Array, Features
from aces_up.analysis.network.model import LOG_ODDS_OFFSET, MIN_CHANCE, ForwardPass
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import Rules

_load_once = cache(model.load)


class Evaluator(Protocol):
    def evaluate(self, boards: Sequence[Board], unseen: bytes) -> list[Evaluation]:
        """Evaluates each board. `unseen` holds the stock's cards, four or more, in any order."""


@dataclass(frozen=True)
class ClassicEvaluator:
    """For rules without a reserve. It is exact when one row is left, and uses the network before that."""

    rules: Rules

    def evaluate(self, boards: Sequence[Board], unseen: bytes) -> list[Evaluation]:
        if len(unseen) == 4:  # The last four cards have only 24 orders, so we try them all.
            return [self._evaluate_exactly(board, unseen) for board in boards]
        outputs = _run_network(model.CLASSIC_WEIGHTS, features.extract_features, boards, unseen)
        return [Evaluation(_chance_from_log_odds(log_odds), score) for log_odds, score in outputs]

    def _evaluate_exactly(self, board: Board, last_row: bytes) -> Evaluation:
        """The exact evaluation: the average over every order in which the last row can be dealt."""
        return average_of([best_final_score(dealt(board, row), self.rules) for row in permutations(last_row)])


class FiringSquadEvaluator:
    """Evaluates boards of Firing Squad: exactly when one row is left, and before that with its own network.

    That network predicts the win chance and the score if the game is lost. The expected score is made from
    those two, which keeps its error small when a win is likely.
    """

    def evaluate(self, boards: Sequence[Board], unseen: bytes) -> list[Evaluation]:
        if len(unseen) == 4:
            return [last_four.evaluate(board, unseen) for board in boards]
        outputs = _run_network(model.FIRING_SQUAD_WEIGHTS, reserve_features.extract_features, boards, unseen)
        evaluations = []
        for board, (log_odds, losing_score) in zip(boards, outputs, strict=True):
            chance = _chance_from_log_odds(log_odds + LOG_ODDS_OFFSET)
            score_so_far = final_score(board) - len(unseen)
            losing_score = min(max(losing_score, score_so_far), WINNING_SCORE - 1)
            evaluations.append(Evaluation(chance, chance * WINNING_SCORE + (1 - chance) * losing_score))
        return evaluations


def _run_network(
    weights_file: Path,
    extract_features: Callable[[Sequence[Board], Array], Features],
    boards: Sequence[Board],
    unseen: bytes,
) -> list[tuple[float, float]]:
    """The log odds of a win and the score, for each board."""
    flags = np.zeros((len(boards), 64), bool)
    flags[:, list(unseen)] = True
    outputs = ForwardPass(_load_once(weights_file), extract_features(boards, flags))
    return list(zip(outputs.log_odds.tolist(), outputs.scores.tolist(), strict=True))


def _chance_from_log_odds(log_odds: float) -> float:
    """Converts log odds to a probability that is never quite 0 or 1, since it is only an estimate."""
    chance = 0.5 + 0.5 * math.tanh(log_odds / 2)
    return min(max(chance, MIN_CHANCE), 1 - MIN_CHANCE)
