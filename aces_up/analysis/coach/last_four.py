"""Row 12 of Firing Squad, counted exactly: the last four cards can come in only 24 orders."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations

from aces_up.analysis.coach.evaluation import POINTS_FOR_A_WIN, Evaluation, average_of
from aces_up.analysis.coach.planners import Plan
from aces_up.analysis.fast.cells import Cells, dealt, unordered
from aces_up.analysis.fast.reserve_rows import best_final_score
from aces_up.core.position import WINNING_SCORE

# The hints of a row, and its review, ask about the same boards after every move. This holds a large row.
_cached_best_final_score = lru_cache(10_000)(best_final_score)


def evaluate(board: Cells, last_four: bytes) -> Evaluation:
    return average_of(list(_final_scores(board, last_four)))


def best_plan(plans: Iterable[Plan], last_four: bytes) -> Plan:
    """The first of the plans with the most worth. It stops at a sure win, since nothing is better."""
    best = None
    least_loss = math.inf
    for plan in plans:
        loss = _loss_up_to(least_loss, plan.end, last_four)
        if loss < least_loss:
            best, least_loss = plan, loss
        if least_loss == 0:
            break
    assert best, "a row always has an end"
    return best


def _loss_up_to(limit: float, board: Cells, last_four: bytes) -> int:
    """How much worth all the orders together fall short of winning. It stops counting at `limit`."""
    loss = 0
    for score in _final_scores(board, last_four):
        if score < WINNING_SCORE:
            loss += WINNING_SCORE - score + POINTS_FOR_A_WIN
        if loss >= limit:
            break
    return loss


def _final_scores(board: Cells, last_four: bytes) -> Iterator[int]:
    """The best score for each order of the last four cards."""
    for order in permutations(last_four):
        yield _cached_best_final_score(unordered(dealt(board, bytes(order))))
