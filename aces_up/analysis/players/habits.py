"""Computer players of Firing Squad. Each adds one habit of docs/strategy.md to the player before it.

Each is a function from a board to the board on which it ends the row. All of them search the last row for the
best score. Firing Squad's levels, puzzles and dailies are defined by these players, so a player must never
change.
"""

from aces_up.analysis.coach.planners import ClassicPlanner, Plan
from aces_up.analysis.fast import piles
from aces_up.analysis.fast.cells import (
    RESERVE,
    Cells,
    final_score,
    has_ace_in_every_pile,
    is_over,
    shifted,
    swept,
    unordered,
)
from aces_up.analysis.fast.reserve_rows import row_endings, useful_shifts
from aces_up.analysis.players.playing import RowPlayer
from aces_up.core.rules import CLASSIC


def keep_reserve_free(board: Cells, unseen: bytes) -> Cells:
    """Fills gaps so as to leave the fewest cards, and does not use the reserve before the last row."""
    if not unseen:
        return _best_finish_without_waiting(board)
    plan = plan_without_reserve(piles.swept(board[:RESERVE]))
    return (*plan.end, board[RESERVE])


def borrow(board: Cells, unseen: bytes) -> Cells:
    """Also uses the reserve, if it can be emptied again in the same row. Discards beaten cards at once."""
    if not unseen:
        return _best_finish_without_waiting(board)
    return min(_boards_without_waiting(board), key=_fewest_cards_key)


def wait(board: Cells, unseen: bytes) -> Cells:
    """Also postpones a discard when the beaten card can first beat another card."""
    if not unseen:
        return _best_finish(board)
    return min(_row_ends(board), key=_fewest_cards_key)


def keep_piles_short(board: Cells, unseen: bytes) -> Cells:
    """Also prefers the fewest cards in the two shortest piles, and only then the fewest cards in all."""
    if not unseen:
        return _best_finish(board)
    return min(_row_ends(board), key=_shortest_piles_key)


def keep_a_pile_free_of_aces(board: Cells, unseen: bytes) -> Cells:
    """Also leaves a pile with no ace in it, or a gap. That comes before keeping two piles short."""
    if not unseen:
        return _best_finish(board)
    return min(_row_ends(board), key=_ace_free_key)


# Each player, under the name of the habit that it adds.
HABIT_PLAYERS: dict[str, RowPlayer] = {
    "free-reserve": keep_reserve_free,
    "borrow": borrow,
    "wait": wait,
    "short-piles": keep_piles_short,
    "ace-free": keep_a_pile_free_of_aces,
}


def plan_without_reserve(board: piles.Piles) -> Plan:
    """How `keep_reserve_free` plays a row before the last, from four piles with no beaten card."""
    return min(
        ClassicPlanner(CLASSIC).plans(board, last_row=False), key=lambda plan: piles.card_count(plan.end)
    )


def _row_ends(board: Cells) -> list[Cells]:
    """The boards on which the row can end, those that take the fewest moves first."""
    return [end for end, _ in row_endings(board, last_row=False)]


def _best_finish(board: Cells) -> Cells:
    return max((end for end, _ in row_endings(board, last_row=True)), key=final_score)


def _best_finish_without_waiting(board: Cells) -> Cells:
    return max(filter(is_over, _boards_without_waiting(board)), key=final_score)


def _fewest_cards_key(board: Cells) -> tuple[int, int]:
    """A sort key: an empty reserve first, then the fewest cards."""
    return len(board[RESERVE]), piles.card_count(board)


def _shortest_piles_key(board: Cells) -> tuple[int, int, int]:
    """A sort key: an empty reserve first, then the fewest cards in the two shortest piles, then in all."""
    shortest, next_shortest, *_ = sorted(map(len, board[:RESERVE]))
    return len(board[RESERVE]), shortest + next_shortest, piles.card_count(board)


def _ace_free_key(board: Cells) -> tuple[int, ...]:
    """A sort key: an empty reserve first, then a pile with no ace, and then as `_shortest_piles_key`."""
    return len(board[RESERVE]), has_ace_in_every_pile(board), *_shortest_piles_key(board)


def _boards_without_waiting(start: Cells) -> list[Cells]:
    """Every board that a player who always discards at once can reach, by the fewest moves first."""
    boards = [swept(start)]
    seen = {unordered(boards[0])}
    for board in boards:
        for shift in useful_shifts(board):
            after = swept(shifted(board, *shift))
            if unordered(after) not in seen:
                seen.add(unordered(after))
                boards.append(after)
    return boards
