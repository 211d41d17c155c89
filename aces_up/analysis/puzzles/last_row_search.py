"""Searches the last row of Firing Squad for its shortest win, and for the share of endings that win."""

from aces_up.analysis.fast.cells import (
    Cells,
    Moves,
    beaten,
    discarded,
    final_score,
    is_over,
    shifted,
    shifts,
    unordered,
)
from aces_up.analysis.fast.reserve_rows import row_endings
from aces_up.core.moves import Discard
from aces_up.core.position import WINNING_SCORE


def length_of(moves: Moves) -> int:
    """The number of moves, not counting discards. This is the length that the player is told."""
    return sum(not isinstance(move, Discard) for move in moves)


def shortest_win(start: Cells) -> Moves | None:
    """The win with the fewest moves, not counting discards, or None."""
    wins = [moves for end, moves in row_endings(start, last_row=True) if final_score(end) == WINNING_SCORE]
    return min(wins, key=length_of, default=None)


def odds(start: Cells) -> float:
    """The share of wins among all the boards on which the game can end, in any order of their piles."""
    boards = [unordered(start)]
    seen = set(boards)
    scores = []
    for board in boards:
        if is_over(board):
            scores.append(final_score(board))
            continue
        after_discards = [discarded(board, pile) for pile in beaten(board)]
        after_shifts = [shifted(board, *shift) for shift in shifts(board)]
        new_boards = set(map(unordered, after_discards + after_shifts)) - seen
        seen |= new_boards
        boards += new_boards
    return scores.count(WINNING_SCORE) / len(scores)
