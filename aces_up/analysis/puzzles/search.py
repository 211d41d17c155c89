"""The whole search of a classic ending, slides included: its odds, and its plainest win.

The solver stops at the first win that it finds, so it can give neither.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from aces_up.analysis.fast.piles import Piles, codes, dealt, final_score, row_ends, swept, table_of, unordered
from aces_up.core.moves import PILES, Deal, Fill, Move
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC

_CACHED_ENDINGS = 10_000
_FILLS = [[Fill(pile, gap) for gap in PILES] for pile in PILES]


class Endgame(NamedTuple):
    """A table with no beaten card, and the stock."""

    table: Piles
    stock: bytes

    @classmethod
    def of(cls, position: Position) -> "Endgame":
        return cls(swept(table_of(position.piles)), codes(position.stock))

    def after_deal(self) -> "Endgame":
        return Endgame(dealt(self.table, self.stock[:4]), self.stock[4:])


class Route(NamedTuple):
    """Moves into gaps and deals, without the discards between them."""

    slides: int
    moves: tuple[Move, ...]


@lru_cache(_CACHED_ENDINGS)
def odds(start: Endgame) -> float:
    """The chance of a win if each row ends on any of its tables, picked evenly."""
    if start.stock:
        ends = list(ways_to_end_row(start))
    else:
        ends = [Endgame(table, b"") for table in row_ends(start.table, CLASSIC, last_row=True)]
    return sum(map(odds_after_row, ends)) / len(ends)


def odds_after_row(end: Endgame) -> float:
    return odds(end.after_deal()) if end.stock else float(final_score(end.table) == WINNING_SCORE)


@lru_cache(_CACHED_ENDINGS)
def winning_route(start: Endgame) -> Route | None:
    """The win with the fewest slides, and then the fewest moves.

    What is left of it after a move is again such a win, so hints that follow it cannot go in circles.
    """
    wins = []
    for end, route in ways_to_end_row(start).items():
        if not odds_after_row(end):
            continue
        if not end.stock:
            return route
        if rest := winning_route(end.after_deal()):
            wins.append(Route(route.slides + rest.slides, (*route.moves, Deal(), *rest.moves)))
    return min(wins, key=lambda route: (route.slides, len(route.moves)), default=None)


def ways_to_end_row(start: Endgame) -> dict[Endgame, Route]:
    """Where the row can end, each with its plainest route, plainest first: Dijkstra's search."""
    ends: dict[Endgame, Route] = {}
    seen: set[Piles] = set()
    turn = count()  # breaks ties
    queue: list[tuple[int, int, int, Piles, tuple[Move, ...]]] = [(0, 0, next(turn), start.table, ())]
    while queue:
        slides, length, _, table, moves = heappop(queue)
        if (key := table if start.stock else unordered(table)) in seen:
            continue
        seen.add(key)
        gaps = [pile for pile in PILES if not table[pile]]
        if not gaps or max(map(len, table)) == 1:
            ends[Endgame(table, start.stock)] = Route(slides, moves)
        for gap in gaps:
            for pile, cards in enumerate(table):
                if not cards:
                    continue
                piles = list(table)
                piles[pile], piles[gap] = cards[:-1], cards[-1:]
                is_slide = len(cards) == 1
                after = tuple(piles) if is_slide else swept(piles)
                if after not in seen:
                    line = (*moves, _FILLS[pile][gap])
                    heappush(queue, (slides + is_slide, length + 1, next(turn), after, line))
    return ends
