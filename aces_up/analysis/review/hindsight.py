"""What the solver, which sees the stock, can prove about a game within a time limit."""

import time
from collections.abc import Sequence
from dataclasses import replace

from aces_up.analysis.review.results import BestLine
from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.core.position import WINNING_SCORE, Position, Status
from aces_up.core.record import Record

_STEP_SHARE = 0.3  # the share of the remaining time that one step of a binary search may use


class _SharedLimit:
    """Runs several searches within one time limit, giving each a share of the time that is left."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._started = time.monotonic()

    def solve(self, position: Position, share: float, best: bool = False) -> Solution:
        limit = self._limit
        if limit.seconds is not None:
            limit = replace(limit, seconds=share * max(0, limit.seconds - (time.monotonic() - self._started)))
        return solve(position, limit, best=best)


class Hindsight:
    """Finds the best score of the deal, and the move that lost the game."""

    def __init__(self, positions: Sequence[Position], limit: Limit, coach_wins: bool) -> None:
        self._positions = positions
        self._solver = _SharedLimit(limit)
        # A lost game stays lost, so it is enough to track the last winnable and the first lost position.
        self.last_winnable = 0 if coach_wins else -1
        self.first_lost = len(positions)
        if positions[-1].status == Status.WON:
            self.last_winnable = len(positions) - 1
        elif positions[-1].status == Status.LOST:
            self.first_lost = len(positions) - 1
        self._find_losing_move()
        self.best_score = WINNING_SCORE if self.last_winnable >= 0 else self._best_from_the_start()

    @property
    def lost_at(self) -> int | None:
        proven = self.first_lost == self.last_winnable + 1 and self.first_lost < len(self._positions)
        return self.first_lost if proven else None

    def _find_losing_move(self) -> None:
        """A binary search that starts from the end. After a timeout it tries only later, easier positions."""
        low = self.last_winnable
        index = self.first_lost - 1
        while low < index:
            result = self._solver.solve(self._positions[index], _STEP_SHARE).result
            if result == Result.WINNABLE:
                self.last_winnable = index
            if result == Result.UNWINNABLE:
                self.first_lost = index
            else:
                low = index
            index = (low + self.first_lost) // 2

    def _best_from_the_start(self) -> int | None:
        solution = self._solver.solve(self._positions[0], share=1, best=True)
        if solution.result == Result.WINNABLE:
            self.last_winnable = 0
            return WINNING_SCORE
        if solution.result == Result.UNWINNABLE:
            self.first_lost = 0
        return solution.best_score


def find_best_line(record: Record, limit: Limit) -> BestLine | None:
    """The best game that follows the player's moves for as long as possible.

    A binary search finds the last position from which the best score could still be reached.
    """
    positions = record.positions()
    solver = _SharedLimit(limit)
    if positions[-1].status == Status.WON:
        return BestLine(record, len(record.moves))
    whole = solver.solve(positions[0], share=0.7, best=True)
    # If the opening is too hard to solve, we look for a win from a later position.
    goal = WINNING_SCORE if whole.best_score is None else whole.best_score
    moves = whole.moves
    low = 0
    high = len(positions)
    while low < (index := (low + high) // 2):
        rest = solver.solve(positions[index], _STEP_SHARE, best=goal < WINNING_SCORE)
        if rest.best_score == goal and rest.moves is not None:
            low = index
            moves = record.moves[:index] + rest.moves
        elif rest.result == Result.UNKNOWN:
            low = index  # later positions are easier
        else:
            high = index
    if moves is None:
        return None
    shared_moves = 0
    for best_move, played_move in zip(moves, record.moves, strict=False):
        if best_move != played_move:
            break
        shared_moves += 1
    return BestLine(replace(record, moves=moves), shared_moves)
