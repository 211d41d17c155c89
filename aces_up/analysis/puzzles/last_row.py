"""The search of a last row of Firing Squad: its shortest win, and its odds."""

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
from aces_up.analysis.fast.reserve_rows import endings
from aces_up.core.moves import Discard
from aces_up.core.position import WINNING_SCORE


def length_of(moves: Moves) -> int:
    """How many moves a win is said to take. Discards are not counted."""
    return sum(not isinstance(move, Discard) for move in moves)


def shortest_win(start: Cells) -> Moves | None:
    """The win with the fewest moves, not counting discards, or None."""
    wins = [moves for end, moves in endings(start, last_row=True) if final_score(end) == WINNING_SCORE]
    return min(wins, key=length_of, default=None)


def odds(start: Cells) -> float:
    """The share of wins among all the tables on which the game can end, in any order of their piles."""
    tables = [unordered(start)]
    seen = set(tables)
    scores = []
    for table in tables:
        if is_over(table):
            scores.append(final_score(table))
            continue
        after_discards = [discarded(table, pile) for pile in beaten(table)]
        after_shifts = [shifted(table, *shift) for shift in shifts(table)]
        new_tables = set(map(unordered, after_discards + after_shifts)) - seen
        seen |= new_tables
        tables += new_tables
    return scores.count(WINNING_SCORE) / len(scores)
