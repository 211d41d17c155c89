"""An exhaustive search of a classic ending, slides included, for its odds and its simplest win.

The solver stops at the first win that it finds, so it can give neither.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from aces_up.analysis.fast.piles import Piles, board_of, codes, dealt, final_score, row_ends, swept, unordered
from aces_up.core.moves import PILES, Deal, Fill, Move
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC

_MOST_CACHED_ENDINGS = 10_000
_FILL_BY_PILE_AND_GAP = [[Fill(pile, gap) for gap in PILES] for pile in PILES]


class Endgame(NamedTuple):
    """A late position in compact form: a board with no beaten card, and the stock in its order."""

    board: Piles
    stock: bytes

    @classmethod
    def of(cls, position: Position) -> "Endgame":
        return cls(swept(board_of(position.piles)), codes(position.stock))

    def after_deal(self) -> "Endgame":
        return Endgame(dealt(self.board, self.stock[:4]), self.stock[4:])


class Route(NamedTuple):
    """A sequence of moves into gaps and deals, without the discards, and how many of them are slides."""

    slides: int
    moves: tuple[Move, ...]


@lru_cache(_MOST_CACHED_ENDINGS)
def odds(start: Endgame) -> float:
    """The chance of winning by random play, where each way to end a row is equally likely."""
    if start.stock:
        ends = list(ways_to_end_row(start))
    else:
        ends = [Endgame(board, b"") for board in row_ends(start.board, CLASSIC, last_row=True)]
    return sum(map(odds_after_row, ends)) / len(ends)


def odds_after_row(end: Endgame) -> float:
    """The same as `odds`, for a board on which a row has just ended."""
    return odds(end.after_deal()) if end.stock else float(final_score(end.board) == WINNING_SCORE)


@lru_cache(_MOST_CACHED_ENDINGS)
def winning_route(start: Endgame) -> Route | None:
    """The win with the fewest slides, and then the fewest moves.

    After its first move, the rest is again the best win, so hints that follow it cannot go in circles.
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
    """Each way to end the row, with its route: fewest slides first, then fewest moves (Dijkstra)."""
    ends: dict[Endgame, Route] = {}
    seen: set[Piles] = set()
    tie_breaker = count()
    queue: list[tuple[int, int, int, Piles, tuple[Move, ...]]] = [(0, 0, next(tie_breaker), start.board, ())]
    while queue:
        slides, length, _, board, moves = heappop(queue)
        key = board if start.stock else unordered(board)  # Pile order matters only while rows remain.
        if key in seen:
            continue
        seen.add(key)
        gaps = [pile for pile in PILES if not board[pile]]
        if not gaps or max(map(len, board)) == 1:
            ends[Endgame(board, start.stock)] = Route(slides, moves)
        for gap in gaps:
            for pile, cards in enumerate(board):
                if not cards:
                    continue
                piles = list(board)
                piles[pile], piles[gap] = cards[:-1], cards[-1:]
                is_slide = len(cards) == 1
                after = tuple(piles) if is_slide else swept(piles)
                if after not in seen:
                    line = (*moves, _FILL_BY_PILE_AND_GAP[pile][gap])
                    heappush(queue, (slides + is_slide, length + 1, next(tie_breaker), after, line))
    return ends
