"""Depth-first search over the core's moves."""

import time

from aces_up.analysis.solver.answers import Limit, Result, Solution
from aces_up.core.moves import PILES, Deal, Discard, Fill, Move
from aces_up.core.position import WINNING_SCORE, Position

Table = tuple[tuple[int, ...], ...]


def solve(position: Position, limit: Limit = Limit(), *, best: bool = False) -> Solution:  # noqa: B008
    rules, started = position.rules, time.monotonic()
    stock, *piles = (
        tuple("CDHS".index(card.suit) * 32 + card.rank for card in cards)
        for cards in (position.stock, *position.piles)
    )
    seen: set[tuple[Table, int]] = set()
    fewest, line = 53, tuple[Move, ...]()

    def visit(table: Table, dealt: int, moves: tuple[Move, ...]) -> None:
        nonlocal fewest, line
        if fewest == 4 or (table, dealt) in seen:
            return
        seen.add((table, dealt))
        if len(seen) % 256 == 1 and (
            (limit.seconds is not None and time.monotonic() - started > limit.seconds)
            or len(seen) > limit.megabytes * 2500
            or (limit.cancelled and limit.cancelled())
        ):
            raise TimeoutError
        tops = [cards[-1] for cards in table if cards]
        beaten = [p for p in PILES if table[p] and any(0 < top - table[p][-1] < 16 for top in tops)]
        for p in beaten:
            visit((*table[:p], table[p][:-1], *table[p + 1 :]), dealt, (*moves, Discard(p)))
            if rules.must_discard:
                return
        gaps = [p for p in PILES if not table[p]]
        movable = [p for p in PILES if gaps and table[p] and (not rules.aces_only or table[p][-1] % 32 == 14)]
        uncovering = [p for p in movable if len(table[p]) > 1]
        if dealt == len(stock) and not beaten and not uncovering:
            if sum(map(len, table)) < fewest:
                fewest, line = sum(map(len, table)), moves
            return
        if dealt < len(stock) and not (rules.must_fill and uncovering):
            visit(tuple((*table[p], stock[dealt + p]) for p in PILES), dealt + 4, (*moves, Deal()))
        for p in movable if rules.slides and dealt < len(stock) else uncovering:
            for gap in gaps:
                after = list(table)
                after[p], after[gap] = table[p][:-1], table[p][-1:]
                visit(tuple(after), dealt, (*moves, Fill(p, gap)))

    try:
        visit(tuple(piles), 0, ())
    except TimeoutError:
        return Solution(Result.UNKNOWN, None, None)
    if fewest == 4:
        return Solution(Result.WINNABLE, WINNING_SCORE, line)
    return Solution(Result.UNWINNABLE, 52 - fewest, line) if best else Solution(Result.UNWINNABLE, None, None)
