"""What a puzzle is, and which records are puzzles."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from aces_up.analysis.fast.piles import with_discards
from aces_up.analysis.puzzles import errors
from aces_up.analysis.puzzles.search import (
    Endgame,
    odds,
    odds_after_row,
    ways_to_end_row,
    winning_route,
)
from aces_up.core.moves import Move
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC

GRADES = range(1, 9)
MOST_ROWS = 3


@dataclass(frozen=True)
class Puzzle:
    record: Record  # the game up to the puzzle
    grade: int
    odds: float  # of winning at random
    solution: tuple[Move, ...]

    @property
    def rows(self) -> int:
        """How many rows of stock lie face up."""
        return self.record.end().rows_left

    @property
    def needs_slide(self) -> bool:
        route = winning_route(Endgame.of(self.record.end()))
        return bool(route and route.slides)


def grade_of(chance: float) -> int:
    """The grade of these odds, which may lie beyond the ends of `GRADES`."""
    return round(-math.log2(chance))


def puzzle_of(record: Record) -> Puzzle:
    """The puzzle at the end of a record, once its beaten cards are discarded. Raises `NotAPuzzle`."""
    record = replace(record, moves=(*record.moves, *record.end().sweep()))
    position = record.end()
    solution = winning_line(position)
    if position.is_over:
        raise errors.AlreadyOver(position.status)
    if solution is None:
        raise errors.CannotBeWon
    start = Endgame.of(position)
    if all(map(odds_after_row, ways_to_end_row(start))):
        raise errors.NothingToGetWrong
    grade = min(max(grade_of(odds(start)), GRADES[0]), GRADES[-1])
    return Puzzle(record, grade, odds(start), solution)


@lru_cache(256)
def winning_line(position: Position) -> tuple[Move, ...] | None:
    """The moves that win with the fewest slides, or None if none do. A game that is won has `()`.

    Raises `NotAPuzzle` for other rules, or more stock than a puzzle has.
    """
    if position.rules != CLASSIC:
        raise errors.OtherRules(position.rules.name)
    if position.rows_left > MOST_ROWS:
        raise errors.TooMuchStock(position.rows_left)
    route = winning_route(Endgame.of(position))
    return None if route is None else with_discards(position, route.moves)


def own_ending(record: Record) -> Puzzle | None:
    """A lost classic game from the start of the row that lost it, if that came late enough for a puzzle."""
    if record.rules != CLASSIC or record.end().status is not Status.LOST:
        return None
    positions = record.positions()
    starts: dict[int, int] = {}  # for each late row, the moves up to its first choice
    for played, position in enumerate(positions):
        if position.rows_left <= MOST_ROWS and not position.beaten:
            starts.setdefault(position.row, played)
    for played in reversed(starts.values()):
        if odds(Endgame.of(positions[played])):
            return puzzle_of(replace(record, moves=record.moves[:played]))
    return None
