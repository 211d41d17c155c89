"""An evaluator says what a table promises if the row ends on it. Loads numpy."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Protocol

import numpy as np

from aces_up.analysis.coach.evaluation import Evaluation
from aces_up.analysis.fast.piles import best_finish, dealt, final_score
from aces_up.analysis.fast.rules import Table
from aces_up.analysis.network import features, model, reserve_features
from aces_up.analysis.network.features import Array, Features
from aces_up.analysis.network.model import LEAST_CHANCE, LOG_ODDS_OFFSET, ForwardPass
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import Rules

_load_once = cache(model.load)


class Evaluator(Protocol):
    def evaluate(self, tables: Sequence[Table], unseen: bytes) -> list[Evaluation]:
        """`unseen` has the cards of the stock, of which there is at least a row. Their order is ignored."""


@dataclass(frozen=True)
class ClassicEvaluator:
    """For the rules without a reserve. It counts before the last row, and asks the network before that."""

    rules: Rules

    def evaluate(self, tables: Sequence[Table], unseen: bytes) -> list[Evaluation]:
        if len(unseen) == 4:  # The last row can fall in only 24 ways.
            return [self._count(table, unseen) for table in tables]
        outputs = _run_network(model.CLASSIC_WEIGHTS, features.describe, tables, unseen)
        return [Evaluation(_chance(log_odds), score) for log_odds, score in outputs]

    def _count(self, table: Table, last_row: bytes) -> Evaluation:
        scores = [best_finish(dealt(table, row), self.rules) for row in permutations(last_row)]
        return Evaluation(scores.count(WINNING_SCORE) / len(scores), sum(scores) / len(scores))


class FiringSquadEvaluator:
    """Its network gives the score of a lost game, so that a likely win leaves little room for error."""

    def evaluate(self, tables: Sequence[Table], unseen: bytes) -> list[Evaluation]:
        outputs = _run_network(model.FIRING_SQUAD_WEIGHTS, reserve_features.describe, tables, unseen)
        evaluations = []
        for table, (log_odds, losing_score) in zip(tables, outputs, strict=True):
            chance = _chance(log_odds + LOG_ODDS_OFFSET)
            score_so_far = final_score(table) - len(unseen)
            losing_score = min(max(losing_score, score_so_far), WINNING_SCORE - 1)
            evaluations.append(Evaluation(chance, chance * WINNING_SCORE + (1 - chance) * losing_score))
        return evaluations


def _run_network(
    weights_file: Path,
    describe: Callable[[Sequence[Table], Array], Features],
    tables: Sequence[Table],
    unseen: bytes,
) -> list[tuple[float, float]]:
    """The log odds of a win and the score, for each table."""
    flags = np.zeros((len(tables), 64), bool)
    flags[:, list(unseen)] = True
    outputs = ForwardPass(_load_once(weights_file), describe(tables, flags))
    return list(zip(outputs.log_odds.tolist(), outputs.scores.tolist(), strict=True))


def _chance(log_odds: float) -> float:
    """An estimate is never certain, so this is never quite 0 or 1."""
    chance = 0.5 + 0.5 * math.tanh(log_odds / 2)
    return min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
