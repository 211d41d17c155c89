"""Players of Firing Squad who have learned its habits, one more at each step. See docs/strategy.md.

Each looks through the whole row and never miscounts, and each searches the last row for the best score.
The levels and the puzzles of Firing Squad are defined by how they play, so a change here changes those.
"""

from aces_up.analysis.coach.planners import ClassicPlanner, Plan
from aces_up.analysis.fast import piles
from aces_up.analysis.fast.cells import RESERVE, Cells, final_score, is_over, shifted, swept, unordered
from aces_up.analysis.fast.reserve_rows import endings, useful_shifts
from aces_up.analysis.players.playing import RowPlayer
from aces_up.core.rules import CLASSIC


def keep_reserve_free(table: Cells, unseen: bytes) -> Cells:
    """Fills the gaps for the fewest cards, and does not touch the reserve before the last row."""
    if not unseen:
        return _best_finish_without_waiting(table)
    plan = plan_without_reserve(piles.swept(table[:RESERVE]))
    return (*plan.end, table[RESERVE])


def borrow(table: Cells, unseen: bytes) -> Cells:
    """Also uses the reserve, if its card comes back in the same row. Beaten cards go at once."""
    if not unseen:
        return _best_finish_without_waiting(table)
    return min(_tables_without_waiting(table), key=_fewest_cards)


def wait(table: Cells, unseen: bytes) -> Cells:
    """Also lets a beaten card wait until it has beaten another."""
    if not unseen:
        return _best_finish(table)
    return min(_row_ends(table), key=_fewest_cards)


def keep_piles_short(table: Cells, unseen: bytes) -> Cells:
    """Also counts the cards of the two shortest piles before it counts the whole table."""
    if not unseen:
        return _best_finish(table)
    return min(_row_ends(table), key=_shortest_piles)


# By the name of the habit that each adds to those before it.
HABIT_PLAYERS: dict[str, RowPlayer] = {
    "free-reserve": keep_reserve_free,
    "borrow": borrow,
    "wait": wait,
    "short-piles": keep_piles_short,
}


def plan_without_reserve(table: piles.Piles) -> Plan:
    """How `keep_reserve_free` plays a row before the last, from four piles with no beaten card."""
    return min(ClassicPlanner(CLASSIC).plans(table, last_row=False), key=lambda plan: piles.size(plan.end))


def _row_ends(table: Cells) -> list[Cells]:
    """The nearest first."""
    return [end for end, _ in endings(table, last_row=False)]


def _best_finish(table: Cells) -> Cells:
    return max((end for end, _ in endings(table, last_row=True)), key=final_score)


def _best_finish_without_waiting(table: Cells) -> Cells:
    return max(filter(is_over, _tables_without_waiting(table)), key=final_score)


def _fewest_cards(table: Cells) -> tuple[int, int]:
    return len(table[RESERVE]), piles.size(table)


def _shortest_piles(table: Cells) -> tuple[int, int, int]:
    shortest, next_shortest, *_ = sorted(map(len, table[:RESERVE]))
    return len(table[RESERVE]), shortest + next_shortest, piles.size(table)


def _tables_without_waiting(start: Cells) -> list[Cells]:
    """Every table within reach of a player who discards after each move, the nearest first."""
    tables = [swept(start)]
    seen = {unordered(tables[0])}
    for table in tables:
        for shift in useful_shifts(table):
            after = swept(shifted(table, *shift))
            if unordered(after) not in seen:
                seen.add(unordered(after))
                tables.append(after)
    return tables
