"""The `simple` and `random` players in Firing Squad.

`simple_moves` and `random_moves` return the board after each move that the player might pick.
"""

from aces_up.analysis.fast.cells import RESERVE, Cells, final_score, has_gap, shifted, swept
from aces_up.analysis.fast.piles import is_ace
from aces_up.core.moves import PILES
from aces_up.core.rules import Rules


def random_moves(cells: Cells, rules: Rules, *, last_row: bool) -> list[Cells]:
    """The board after each move that uncovers a card or empties the reserve."""
    if not has_gap(cells):
        return _boards_after_uncovering(cells, RESERVE)
    gap = cells.index(b"")
    leaving = [swept(shifted(cells, RESERVE, gap))] if cells[RESERVE] else []
    return _boards_after_uncovering(cells, gap) + _boards_after_uncovering(cells, RESERVE) + leaving


def simple_moves(cells: Cells, rules: Rules, *, last_row: bool) -> list[Cells]:
    """The board after each move that `simple` might pick.

    It fills a gap with the reserve's card, or else with an ace, or else with the card that allows the most
    discards. It puts a card in the reserve only if that opens a gap for the card, or after the last deal.
    """
    if not has_gap(cells):
        boards = _boards_after_uncovering(cells, RESERVE)
        with_gap = [board for board in boards if has_gap(board)]
        if last_row and not with_gap:
            return _boards_with_most_discards(boards)
        return _boards_with_most_discards(with_gap)
    gap = cells.index(b"")
    if cells[RESERVE]:
        return [swept(shifted(cells, RESERVE, gap))]
    aces = [pile for pile in PILES if len(cells[pile]) > 1 and is_ace(cells[pile][-1])]
    return _boards_with_most_discards(
        [swept(shifted(cells, pile, gap)) for pile in aces] or _boards_after_uncovering(cells, gap)
    )


def _boards_after_uncovering(cells: Cells, target: int) -> list[Cells]:
    """The board after each move to the cell `target` that uncovers a card, and after its discards."""
    if cells[target]:
        return []
    return [swept(shifted(cells, pile, target)) for pile in PILES if len(cells[pile]) > 1]


def _boards_with_most_discards(boards: list[Cells]) -> list[Cells]:
    most = max(map(final_score, boards), default=0)
    return [board for board in boards if final_score(board) == most]
