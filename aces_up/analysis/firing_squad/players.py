"""The three players under Firing Squad. `simple` and `random` discard whatever they can."""

import random
from collections.abc import Callable

from aces_up.analysis.fast.cells import (
    RESERVE,
    Cells,
    cells_of,
    dealt,
    final_score,
    has_gap,
    shifted,
    swept,
)
from aces_up.analysis.fast.piles import codes, is_ace
from aces_up.core.moves import PILES
from aces_up.core.position import Position


def play_out(player: str, position: Position) -> int:
    cells, stock = cells_of(position.piles, position.reserve), codes(position.stock)
    if player == "coach":
        from aces_up.analysis.firing_squad.coach import play_row  # loads numpy

        return _play(cells, stock, play_row)

    choices = by_thumb if player == "simple" else at_random
    fraction = random.Random(b"|".join([*cells, stock])).random  # stable across versions, unlike choice()

    def make_moves(cells: Cells, stock: bytes) -> Cells:
        cells = swept(cells)
        while tables := choices(cells, not stock):
            cells = tables[int(fraction() * len(tables))]
        return cells

    return _play(cells, stock, make_moves)


def at_random(cells: Cells, _last_row: bool) -> list[Cells]:
    """The tables after each move that uncovers a card or frees the reserve, and its discards."""
    if not has_gap(cells):
        return _uncovering(cells, RESERVE)
    gap = cells.index(b"")
    leaving = [swept(shifted(cells, RESERVE, gap))] if cells[RESERVE] else []
    return _uncovering(cells, gap) + _uncovering(cells, RESERVE) + leaving


def by_thumb(cells: Cells, last_row: bool) -> list[Cells]:
    """A gap frees the reserve, else takes an ace, else the card that frees the most discards.

    The reserve takes a card only if that opens a gap for it, or after the last row.
    """
    if not has_gap(cells):
        tables = _uncovering(cells, RESERVE)
        return _best([table for table in tables if has_gap(table)] or (tables if last_row else []))
    gap = cells.index(b"")
    if cells[RESERVE]:
        return [swept(shifted(cells, RESERVE, gap))]
    aces = [pile for pile in PILES if len(cells[pile]) > 1 and is_ace(cells[pile][-1])]
    return _best([swept(shifted(cells, pile, gap)) for pile in aces] or _uncovering(cells, gap))


def _play(cells: Cells, stock: bytes, play_row: Callable[[Cells, bytes], Cells]) -> int:
    cells = play_row(cells, stock)
    while stock:
        row, stock = stock[:4], stock[4:]
        cells = play_row(dealt(cells, row), stock)
    return final_score(cells)


def _uncovering(cells: Cells, target: int) -> list[Cells]:
    if cells[target]:
        return []
    return [swept(shifted(cells, pile, target)) for pile in PILES if len(cells[pile]) > 1]


def _best(tables: list[Cells]) -> list[Cells]:
    most = max(map(final_score, tables), default=0)
    return [table for table in tables if final_score(table) == most]
