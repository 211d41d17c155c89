"""A planner lists the tables on which a row can end, each with the shortest way to it.

It lists them in the order in which the coach prefers tables of equal worth. That order depends on the tables
alone, so that the coach's aim stays the same from move to move. It also decides par, which is stored, so it
must not change.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from aces_up.analysis.fast import cells, piles
from aces_up.analysis.fast.reserve_rows import endings
from aces_up.analysis.fast.rules import Table
from aces_up.core.moves import Fill, Move
from aces_up.core.position import Position
from aces_up.core.rules import Rules


class Plan(NamedTuple):
    end: Table
    moves: tuple[Move, ...]  # A planner may leave discards out, and put them back in `all_moves`.


class Planner(Protocol):
    def plans(self, table: Table, *, last_row: bool) -> list[Plan]:
        """One plan for each end of the row. Tables that differ only in the order of piles count as one."""

    def all_moves(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        """The plan as moves that the core can play, without the deal."""


@dataclass(frozen=True)
class ClassicPlanner:
    """For the rules without a reserve. It discards at once, even where the rules let a discard wait."""

    rules: Rules

    def plans(self, table: Table, *, last_row: bool) -> list[Plan]:
        if not piles.uncovering(table, self.rules):  # most rows
            return [Plan(table, ())]
        shortest = self._shortest_plans(table)
        ends = piles.row_ends(table, self.rules, last_row=last_row)
        return [shortest[end] for end in sorted(ends, reverse=True)]

    def all_moves(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        return piles.with_discards(position, plan.moves)

    def _shortest_plans(self, start: Table) -> dict[Table, Plan]:
        """For each unordered table within reach, by breadth-first search."""
        shortest = {piles.unordered(start): Plan(start, ())}
        queue = list(shortest.values())
        for table, fills in queue:
            for pile in piles.uncovering(table, self.rules):
                after = piles.filled(table, pile)
                if (key := piles.unordered(after)) not in shortest:
                    shortest[key] = Plan(after, (*fills, Fill(pile, gap=table.index(b""))))
                    queue.append(shortest[key])
        return shortest


class FiringSquadPlanner:
    """It never ends a row with a beaten card, or with a card in the reserve beside a gap."""

    def plans(self, table: Table, *, last_row: bool) -> list[Plan]:
        plans = [Plan(end, moves) for end, moves in endings(table, last_row=last_row)]
        if last_row:  # No row follows, so any table of the same score will do, and the nearest is best.
            return sorted(plans, key=lambda plan: (-cells.final_score(plan.end), len(plan.moves)))
        return sorted(plans, key=lambda plan: (-cells.final_score(plan.end), cells.unordered(plan.end)))

    def all_moves(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        return plan.moves
