"""A planner lists the boards on which a row can end, each with the shortest way to reach it.

The order of the list breaks ties between boards of equal worth. It depends only on the boards, so the coach
keeps the same goal from move to move. The order also decides par (the coach's score on a deal), which is
saved with games, so it must not change.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from aces_up.analysis.fast import cells, piles
from aces_up.analysis.fast.reserve_rows import row_endings
from aces_up.analysis.fast.rules import Board
from aces_up.core.moves import Fill, Move
from aces_up.core.position import Position
from aces_up.core.rules import Rules


class Plan(NamedTuple):
    """A board on which the row can end, and the moves that lead to it."""

    end: Board
    moves: tuple[Move, ...]  # A planner may leave discards out, and put them back in `all_moves`.


class Planner(Protocol):
    def plans(self, board: Board, *, last_row: bool) -> list[Plan]:
        """One plan for each end of the row. Boards that differ only in the order of piles count as one."""

    def all_moves(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        """The plan with every discard filled in, as moves that the core can play. The deal is left out."""


@dataclass(frozen=True)
class ClassicPlanner:
    """For the rules without a reserve. It discards at once, even where the rules let a discard wait."""

    rules: Rules

    def plans(self, board: Board, *, last_row: bool) -> list[Plan]:
        if not piles.uncovering(board, self.rules):  # No card can usefully move, as in most rows.
            return [Plan(board, ())]
        shortest = self._shortest_plans(board)
        ends = piles.row_ends(board, self.rules, last_row=last_row)
        return [shortest[end] for end in sorted(ends, reverse=True)]

    def all_moves(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        return piles.with_discards(position, plan.moves)

    def _shortest_plans(self, start: Board) -> dict[Board, Plan]:
        """The shortest plan to each reachable board, ignoring pile order. A breadth-first search."""
        shortest = {piles.unordered(start): Plan(start, ())}
        queue = list(shortest.values())
        for board, fills in queue:
            for pile in piles.uncovering(board, self.rules):
                after = piles.filled(board, pile)
                if (key := piles.unordered(after)) not in shortest:
                    shortest[key] = Plan(after, (*fills, Fill(pile, gap=board.index(b""))))
                    queue.append(shortest[key])
        return shortest


class FiringSquadPlanner:
    """Plans rows of Firing Squad. No plan leaves a beaten card, or both a gap and a full reserve."""

    def plans(self, board: Board, *, last_row: bool) -> list[Plan]:
        plans = [Plan(end, moves) for end, moves in row_endings(board, last_row=last_row)]
        if last_row:  # Only the final score matters now. Among equal scores, prefer the fewest moves.
            return sorted(plans, key=lambda plan: (-cells.final_score(plan.end), len(plan.moves)))
        # Many ends of row 12 win for certain. The hints then lead to the one that the habits would.
        return sorted(
            plans,
            key=lambda plan: (
                len(plan.end[cells.RESERVE]),
                -cells.final_score(plan.end),
                cells.unordered(plan.end),
            ),
        )

    def all_moves(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        return plan.moves
