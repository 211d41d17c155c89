"""What a table promises, and the one number by which the coach and the review compare tables."""

from typing import NamedTuple

from aces_up.core.moves import Move

POINTS_FOR_A_WIN = 50  # anything from 25 to 100 plays as well


def worth(chance: float, score: float) -> float:
    """A yardstick. Players are shown what it is made of, and never the number itself."""
    return score + POINTS_FOR_A_WIN * chance


class Evaluation(NamedTuple):
    chance: float  # of a win
    score: float  # to expect at the end of the game

    @property
    def worth(self) -> float:
        return worth(self.chance, self.score)


class RowEnd(NamedTuple):
    """A table on which a row can end: the moves that lead to it, without the deal, and what it promises."""

    moves: tuple[Move, ...]
    chance: float
    score: float

    @property
    def worth(self) -> float:
        return worth(self.chance, self.score)
