"""The evaluation of a board, and the single number by which the coach and the review compare boards."""

from collections.abc import Sequence
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.position import WINNING_SCORE

POINTS_FOR_A_WIN = 50  # how many points of score a win is worth; any value from 25 to 100 plays equally well


def worth_in_points(chance: float, score: float) -> float:
    """The expected score plus the points that the win chance counts for. Players never see it."""
    return score + POINTS_FOR_A_WIN * chance


class Evaluation(NamedTuple):
    chance: float  # of a win
    score: float  # the expected final score

    @property
    def worth_in_points(self) -> float:
        return worth_in_points(self.chance, self.score)


def average_of(final_scores: Sequence[int]) -> Evaluation:
    """The exact evaluation of a board from which each of these scores is equally likely."""
    count = len(final_scores)
    return Evaluation(final_scores.count(WINNING_SCORE) / count, sum(final_scores) / count)


class RowEnd(NamedTuple):
    """One way to end a row: the moves up to the next deal, and the evaluation of the board after them."""

    moves: tuple[Move, ...]
    chance: float
    score: float

    @property
    def worth_in_points(self) -> float:
        return worth_in_points(self.chance, self.score)
