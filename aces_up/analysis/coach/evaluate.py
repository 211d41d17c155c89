"""What a table promises at the end of a row: counted where that is cheap, and estimated before that."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import permutations

import numpy as np

from aces_up.analysis.coach.evaluation import Evaluation
from aces_up.analysis.coach.features import describe
from aces_up.analysis.coach.network import LEAST_CHANCE, Pass, load
from aces_up.analysis.fast.piles import Piles, best_finish, dealt, final_score
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import Rules

_weights = cache(load)


def prospects(tables: Sequence[Piles], unseen: frozenset[int], rules: Rules) -> list[Evaluation]:
    if not unseen:
        return [_mean([final_score(table)]) for table in tables]
    if len(unseen) == 4:  # the last row can fall in only 24 ways
        rows = list(permutations(unseen))
        return [_mean([best_finish(dealt(table, row), rules) for row in rows]) for table in tables]
    return _estimated(tables, unseen)


def _mean(scores: list[int]) -> Evaluation:
    return Evaluation(scores.count(WINNING_SCORE) / len(scores), sum(scores) / len(scores))


def _estimated(tables: Sequence[Piles], unseen: frozenset[int]) -> list[Evaluation]:
    flags = np.zeros((len(tables), 64), bool)
    flags[:, list(unseen)] = True
    run = Pass(_weights(), describe(tables, flags))
    return [
        Evaluation(min(max(0.5 + 0.5 * math.tanh(log_odds / 2), LEAST_CHANCE), 1 - LEAST_CHANCE), score)
        for log_odds, score in zip(run.log_odds.tolist(), run.scores.tolist(), strict=True)
    ]
