"""A beam search for rules with a reserve. After each row it keeps only the most promising boards.

The search is repeated with a wider and wider beam. A pass that tries every move and drops no board has seen
the whole game, which proves that its score is the best.
"""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from aces_up.analysis.fast.cells import (
    DISCARD,
    RESERVE,
    SHIFT,
    Cells,
    Moves,
    beaten,
    beats_any,
    cells_of,
    dealt,
    discarded,
    final_score,
    shifted,
    shifts,
    unordered,
)
from aces_up.analysis.fast.piles import codes
from aces_up.analysis.fast.reserve_rows import row_endings
from aces_up.analysis.solver.budget import Budget
from aces_up.core.moves import Deal
from aces_up.core.position import WINNING_SCORE, Position

_QUICK_WIDTHS = (1, 8, 64)  # beam widths of the first passes, which try only the coach's kinds of move
_WIDTH_GROWTH = 8  # each later pass is this many times wider
_FULL_RESERVE_PENALTY = 4  # a card in the reserve counts as this many extra cards on the board
_BYTES_PER_NODE = 450


class _Node(NamedTuple):
    """A board in the search, with a link to the node that it was reached from."""

    cells: Cells
    moves: Moves  # from the parent node to this one
    parent: "_Node | None"

    def line(self) -> Moves:
        parts, node = [self.moves], self
        while node.parent:
            node = node.parent
            parts.append(node.moves)
        return tuple(move for part in reversed(parts) for move in part)


def best_line(position: Position, budget: Budget) -> tuple[int, Moves]:
    """The best score and a line that reaches it."""
    passes = _pass_settings()
    while True:
        beam = _Beam(budget, *next(passes))
        end = beam.run(cells_of(position.piles, position.reserve), codes(position.stock))
        if beam.was_exhaustive or final_score(end.cells) == WINNING_SCORE:
            return final_score(end.cells), end.line()
        budget.refund(beam.stored * _BYTES_PER_NODE)


def _pass_settings() -> Iterator[tuple[int, bool]]:
    """The settings of each pass: its beam width, and whether it tries every move."""
    yield from ((width, False) for width in _QUICK_WIDTHS)
    yield from ((_QUICK_WIDTHS[-1] * _WIDTH_GROWTH**step, True) for step in count())


class _Beam:
    """One pass of the beam search."""

    def __init__(self, budget: Budget, width: int, every_move: bool) -> None:
        self._budget, self._width, self._every_move = budget, width, every_move
        self.was_exhaustive = True
        self.stored = 0

    def run(self, cells: Cells, stock: bytes) -> _Node:
        """The best end of the game that this pass finds."""
        nodes = [_Node(cells, (), None)]
        while stock:
            ends = self._all_ends(nodes, stock) if self._every_move else self._sensible_ends(nodes)
            self.was_exhaustive &= self._every_move and len(ends) <= self._width
            kept = heapq.nsmallest(self._width, ends, key=_promise_sort_key)
            nodes = [_Node(dealt(end.cells, stock[:4]), (Deal(),), end) for end in kept]
            stock = stock[4:]
        return self._play_last_row(nodes)

    def _sensible_ends(self, nodes: list[_Node]) -> list[_Node]:
        """The boards on which the row can end by the coach's kinds of move."""
        ends: dict[Cells, _Node] = {}
        for node in nodes:
            for cells, moves in row_endings(node.cells, last_row=False, on_step=self._charge_for_node):
                ends.setdefault(cells, _Node(cells, moves, node))
        return list(ends.values())

    def _all_ends(self, nodes: list[_Node], stock: bytes) -> list[_Node]:
        """Every board on which the row can end, in every pile order.

        A beaten card that has no lower card left to beat is always discarded first.
        """
        seen = {node.cells for node in nodes}
        queue = list(nodes)
        ends = list[_Node]()
        for node in queue:
            self._charge_for_node()
            cells = node.cells
            piles = beaten(node.cells)
            live = b"".join(cells) + stock
            useless = [pile for pile in piles if not beats_any(cells[pile][-1], live)]
            steps: list[tuple[Cells, Moves]] = [
                (discarded(cells, pile), (DISCARD[pile],)) for pile in useless[:1] or piles
            ]
            if not useless:
                ends.append(node)
                steps += [(shifted(cells, *shift), (SHIFT[shift],)) for shift in shifts(cells)]
            for after, moves in steps:
                if after not in seen:
                    seen.add(after)
                    queue.append(_Node(after, moves, node))
        return ends

    def _play_last_row(self, nodes: list[_Node]) -> _Node:
        """Plays the last row. Pile order no longer matters then, and the coach's kinds of move are enough."""
        finishes = []
        for node in {unordered(node.cells): node for node in nodes}.values():
            ends = row_endings(node.cells, last_row=True, on_step=self._charge_for_node)
            finishes.append(_Node(*max(ends, key=lambda end: final_score(end[0])), node))
            if final_score(finishes[-1].cells) == WINNING_SCORE:
                break
        return max(finishes, key=lambda node: final_score(node.cells))

    def _charge_for_node(self) -> None:
        """Charges the budget for one more stored node."""
        self.stored += 1
        self._budget.charge(_BYTES_PER_NODE)


def _promise_sort_key(node: _Node) -> int:
    """A sort key that puts the most promising boards first: few cards, and an empty reserve."""
    return _FULL_RESERVE_PENALTY * len(node.cells[RESERVE]) - final_score(node.cells)
