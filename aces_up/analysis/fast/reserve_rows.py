"""The ways to play one row of Firing Squad."""

from collections.abc import Callable, Iterator

from aces_up.analysis.fast.cells import (
    DISCARD,
    RESERVE,
    SHIFT,
    Cells,
    Moves,
    beaten,
    beats_any,
    discarded,
    final_score,
    has_gap,
    is_over,
    shifted,
    shifts,
    unordered,
)
from aces_up.core.moves import PILES, Pile
from aces_up.core.position import WINNING_SCORE


def row_endings(
    start: Cells, *, last_row: bool, on_step: Callable[[], None] = lambda: None
) -> list[tuple[Cells, Moves]]:
    """Each board on which the row can sensibly end, ignoring pile order, with the shortest way to it.

    Sensibly means that no card is beaten, and that the reserve is empty if there is a gap. After the last row
    the game is over on each board, and the best possible score is among them. Of two equally short ways, the
    one that discards earlier is returned. `on_step` is called for each board visited, and may stop the search
    by raising an exception.
    """
    seen = set[Cells]()
    queue = list[tuple[Cells, Moves]]()
    ends = list[tuple[Cells, Moves]]()

    # All ways to a board make the same discards, so only the other moves count towards a way's length.
    # `visit` therefore follows discards at once, and the breadth-first queue handles the other moves.
    def visit(cells: Cells, moves: Moves) -> None:
        # First discard every beaten card that is not worth keeping. `piles` is left with the others.
        while piles := beaten(cells):
            for pile in piles:
                if not _is_worth_keeping(cells, pile):
                    cells = discarded(cells, pile)
                    moves = (*moves, DISCARD[pile])
                    break
            else:
                break
        if (key := unordered(cells)) in seen:
            return
        seen.add(key)
        for pile in piles:
            visit(discarded(cells, pile), (*moves, DISCARD[pile]))
        queue.append((cells, moves))
        is_end = is_over(cells) if last_row else not (piles or (cells[RESERVE] and has_gap(cells)))
        if is_end:
            ends.append((cells, moves))

    visit(start, ())
    for cells, moves in queue:
        on_step()
        for shift in useful_shifts(cells):
            visit(shifted(cells, *shift), (*moves, SHIFT[shift]))
    return ends


def every_row_ending(start: Cells) -> Iterator[tuple[Cells, Moves]]:
    """Every board that the row can reach, sensible or not, with the shortest way to it. Nearest first."""
    seen = {unordered(start)}
    queue: list[tuple[Cells, Moves]] = [(start, ())]
    for cells, moves in queue:
        yield cells, moves
        steps = [(discarded(cells, pile), DISCARD[pile]) for pile in beaten(cells)]
        for after, move in (*steps, *((shifted(cells, *shift), SHIFT[shift]) for shift in shifts(cells))):
            if (key := unordered(after)) not in seen:
                seen.add(key)
                queue.append((after, (*moves, move)))


def best_final_score(start: Cells) -> int:
    """The highest final score that can be reached once the last row has been dealt.

    It equals the best of `row_endings`, but is found several times as fast: the search goes depth first,
    keeps no moves, and stops at a win.
    """
    seen = set[Cells]()
    stack = [start]
    best = 0
    while stack and best < WINNING_SCORE:
        cells = stack.pop()
        piles = beaten(cells)
        while plain := [pile for pile in piles if not _is_worth_keeping(cells, pile)]:
            cells = discarded(cells, plain[0])
            piles = beaten(cells)
        if (key := unordered(cells)) not in seen:
            seen.add(key)
            best = max(best, final_score(cells))
            stack += [shifted(cells, *shift) for shift in useful_shifts(cells)]
            stack += [discarded(cells, pile) for pile in piles]
    return best


def _is_worth_keeping(cells: Cells, pile: Pile) -> bool:
    """Whether this beaten card might beat a lower one while the card that beats it is in the reserve.

    A card that is alone on its pile is never worth keeping, since the higher card can take its place.
    """
    cards = cells[pile]
    return len(cards) > 1 and beats_any(cards[-1], b"".join(cells[:pile] + cells[pile + 1 : RESERVE]))


def useful_shifts(cells: Cells) -> list[tuple[int, int]]:
    """The shifts worth searching, as (source cell, target cell).

    It leaves out slides and every gap but the leftmost. A lone card may go to the reserve only if there is no
    gap yet.
    """
    if not has_gap(cells):
        return [] if cells[RESERVE] else [(pile, RESERVE) for pile in PILES]
    gap = cells.index(b"")
    covering = [pile for pile in PILES if len(cells[pile]) > 1]
    fills = [(pile, gap) for pile in covering]
    if cells[RESERVE]:
        return [(RESERVE, gap), *fills]
    return fills + [(pile, RESERVE) for pile in covering]
