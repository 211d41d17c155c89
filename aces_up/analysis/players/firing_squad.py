"""The moves that `simple` and `random` pick among in Firing Squad, as the tables after them."""

from aces_up.analysis.fast.cells import RESERVE, Cells, final_score, has_gap, shifted, swept
from aces_up.analysis.fast.piles import is_ace
from aces_up.core.moves import PILES
from aces_up.core.rules import Rules


def random_moves(cells: Cells, rules: Rules, *, last_row: bool) -> list[Cells]:
    """Each move that uncovers a card or frees the reserve."""
    if not has_gap(cells):
        return _uncovering(cells, RESERVE)
    gap = cells.index(b"")
    leaving = [swept(shifted(cells, RESERVE, gap))] if cells[RESERVE] else []
    return _uncovering(cells, gap) + _uncovering(cells, RESERVE) + leaving


def simple_moves(cells: Cells, rules: Rules, *, last_row: bool) -> list[Cells]:
    """A gap frees the reserve, else takes an ace, else the card that frees the most discards.

    The reserve takes a card only if that opens a gap for it, or after the last row.
    """
    if not has_gap(cells):
        tables = _uncovering(cells, RESERVE)
        return _most_discards([table for table in tables if has_gap(table)] or (tables if last_row else []))
    gap = cells.index(b"")
    if cells[RESERVE]:
        return [swept(shifted(cells, RESERVE, gap))]
    aces = [pile for pile in PILES if len(cells[pile]) > 1 and is_ace(cells[pile][-1])]
    return _most_discards([swept(shifted(cells, pile, gap)) for pile in aces] or _uncovering(cells, gap))


def _uncovering(cells: Cells, target: int) -> list[Cells]:
    if cells[target]:
        return []
    return [swept(shifted(cells, pile, target)) for pile in PILES if len(cells[pile]) > 1]


def _most_discards(tables: list[Cells]) -> list[Cells]:
    most = max(map(final_score, tables), default=0)
    return [table for table in tables if final_score(table) == most]
