"""The evaluation of a board, and the single number by which the coach and the review compare boards."""

from typing import NamedTuple

from aces_up.core.moves import Move

POINTS_FOR_A_WIN = 50  # how many points of score a win is worth; any value from 25 to 100 plays equally well


def worth(chance: float, score: float) -> float:
    """Combines a win chance and an expected score into one number for ranking. Players never see it."""
    return score + POINTS_FOR_A_WIN * chance


class Evaluation(NamedTuple):
    chance: float  # of a win
    score: float  # the expected final score

    @property
    def worth(self) -> float:
        return worth(self.chance, self.score)


class RowEnd(NamedTuple):
    """One way to end a row: the moves up to the next deal, and the evaluation of the board after them."""

    moves: tuple[Move, ...]
    chance: float
    score: float

    @property
    def worth(self) -> float:
        return worth(self.chance, self.score)
