"""The ways to play one row of Firing Squad."""

from collections.abc import Callable

from aces_up.analysis.fast.cells import (
    DISCARD,
    RESERVE,
    SHIFT,
    Cells,
    Moves,
    beaten,
    beats_any,
    discarded,
    has_gap,
    is_over,
    shifted,
    unordered,
)
from aces_up.core.moves import PILES, Pile


def endings(
    start: Cells, *, last_row: bool, step: Callable[[], None] = lambda: None
) -> list[tuple[Cells, Moves]]:
    """Each table on which the row can sensibly end, whatever the order of its piles, and the shortest way.

    No card on it is beaten, and the reserve holds no card beside a gap. After the last row the game is over
    on each, and the best that the rules allow is among them. Of equal ways, one that discards early is taken.
    `step` is called for each table met, and may stop the search by raising.
    """
    seen = set[Cells]()
    queue = list[tuple[Cells, Moves]]()
    ends = list[tuple[Cells, Moves]]()

    # Every way to a table makes the same discards, so the search is breadth first in the other moves alone.
    def reach(cells: Cells, moves: Moves) -> None:
        while piles := beaten(cells):
            for pile in piles:
                if not _may_wait(cells, pile):
                    cells, moves = discarded(cells, pile), (*moves, DISCARD[pile])
                    break
            else:
                break
        if (key := unordered(cells)) in seen:
            return
        seen.add(key)
        for pile in piles:
            reach(discarded(cells, pile), (*moves, DISCARD[pile]))
        queue.append((cells, moves))
        if is_over(cells) if last_row else not (piles or (cells[RESERVE] and has_gap(cells))):
            ends.append((cells, moves))

    reach(start, ())
    for cells, moves in queue:
        step()
        for shift in useful_shifts(cells):
            reach(shifted(cells, *shift), (*moves, SHIFT[shift]))
    return ends


def _may_wait(cells: Cells, pile: Pile) -> bool:
    """Whether this beaten card could be needed to beat a lower one, while its own beater is in the reserve.

    One that is alone on its pile never is: its beater can take its place.
    """
    cards = cells[pile]
    return len(cards) > 1 and beats_any(cards[-1], b"".join(cells[:pile] + cells[pile + 1 : RESERVE]))


def useful_shifts(cells: Cells) -> list[tuple[int, int]]:
    """No slide, only the leftmost gap, and a lone card goes to the reserve only to make the first gap."""
    if not has_gap(cells):
        return [] if cells[RESERVE] else [(pile, RESERVE) for pile in PILES]
    gap, covering = cells.index(b""), [pile for pile in PILES if len(cells[pile]) > 1]
    fills = [(pile, gap) for pile in covering]
    return [(RESERVE, gap), *fills] if cells[RESERVE] else fills + [(pile, RESERVE) for pile in covering]
