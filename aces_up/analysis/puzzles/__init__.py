"""Puzzles: classic endings with the stock face up, and last rows of Firing Squad."""

from aces_up.analysis.puzzles.errors import (
    AlreadyOver,
    CannotBeWon,
    NotAPuzzle,
    NothingToGetWrong,
    OtherRules,
    TooMuchStock,
)
from aces_up.analysis.puzzles.player_grade import grade_after, next_puzzle
from aces_up.analysis.puzzles.puzzle import (
    GRADES,
    MAX_STOCK_ROWS,
    Puzzle,
    puzzle_from_lost_game,
    puzzle_of,
    winning_line,
)

__all__ = [
    "GRADES",
    "MAX_STOCK_ROWS",
    "AlreadyOver",
    "CannotBeWon",
    "NotAPuzzle",
    "NothingToGetWrong",
    "OtherRules",
    "Puzzle",
    "TooMuchStock",
    "grade_after",
    "next_puzzle",
    "puzzle_from_lost_game",
    "puzzle_of",
    "winning_line",
]
