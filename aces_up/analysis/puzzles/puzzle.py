"""What a puzzle is, and which records are puzzles."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from aces_up.analysis.fast.cells import Moves, cells_of
from aces_up.analysis.fast.piles import with_discards
from aces_up.analysis.puzzles import errors, last_row_search
from aces_up.analysis.puzzles.classic_search import (
    Endgame,
    odds,
    odds_after_row,
    ways_to_end_row,
    winning_route,
)
from aces_up.core.moves import Deal
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import MOST_STOCK_ROWS, TOP_GRADE

GRADES = range(1, TOP_GRADE + 1)
MAX_STOCK_ROWS = MOST_STOCK_ROWS[GameKind.CLASSIC]


@dataclass(frozen=True)
class Puzzle:
    """A position from which the player must find a win, with the stock face up."""

    record: Record  # the game up to the puzzle
    grade: int
    odds: float  # the chance of winning by random play
    solution: Moves

    @property
    def rows(self) -> int:
        """How many rows of stock lie face up."""
        return self.record.end().rows_left

    @property
    def needs_slide(self) -> bool:
        if not self.rows:  # With no row to come, the order of the piles cannot matter.
            return False
        route = winning_route(Endgame.of(self.record.end()))
        return bool(route and route.slides)


def grade_of(chance: float) -> int:
    """The grade of a classic puzzle that random play wins with this chance. It may lie outside `GRADES`."""
    return round(-math.log2(chance))


def grade_of_win(moves: Moves) -> int:
    """The grade of a puzzle of Firing Squad with this shortest win. It is 0 if discards alone win."""
    return min(last_row_search.length_of(moves), GRADES[-1])


def puzzle_of(record: Record) -> Puzzle:
    """The puzzle at the end of a record. Raises `NotAPuzzle`."""
    kind = _KINDS[GameKind.of(record.rules)]
    swept = replace(record, moves=(*record.moves, *record.end().sweep()))
    if kind.starts_after_discards:
        record = swept
    position = record.end()
    solution = winning_line(position)
    if position.is_over or swept.end().status is Status.WON:
        raise errors.AlreadyOver(swept.end().status)
    if solution is None:
        raise errors.CannotBeWon
    return Puzzle(record, *kind.grade_and_odds(position, solution), solution)


@lru_cache(256)
def winning_line(position: Position) -> Moves | None:
    """The simplest moves that win, or None if none do. For a game that is already won it is `()`.

    Raises `NotAPuzzle` for house rules, or for more stock than a puzzle may have.
    """
    game = GameKind.of(position.rules)
    if position.rules != game.usual_rules:
        raise errors.OtherRules(position.rules.name)
    if position.rows_left > MOST_STOCK_ROWS[game]:
        raise errors.TooMuchStock(position.rows_left, MOST_STOCK_ROWS[game])
    return _KINDS[game].simplest_win(position)


def puzzle_from_lost_game(record: Record) -> Puzzle | None:
    """The puzzle that starts at the row in which a game was lost, or None if that was too early."""
    game = GameKind.of(record.rules)
    if record.rules != game.usual_rules or record.end().status is not Status.LOST:
        return None
    return _KINDS[game].from_lost_game(record)


def _win_with_fewest_slides(position: Position) -> Moves | None:
    route = winning_route(Endgame.of(position))
    return None if route is None else with_discards(position, route.moves)


def _win_with_fewest_moves(position: Position) -> Moves | None:
    return last_row_search.shortest_win(cells_of(position.piles, position.reserve))


def _graded_by_odds(position: Position, _solution: Moves) -> tuple[int, float]:
    start = Endgame.of(position)
    if all(map(odds_after_row, ways_to_end_row(start))):
        raise errors.NothingToGetWrong
    return min(max(grade_of(odds(start)), GRADES[0]), GRADES[-1]), odds(start)


def _graded_by_length(position: Position, solution: Moves) -> tuple[int, float]:
    chance = last_row_search.odds(cells_of(position.piles, position.reserve))
    if chance == 1:
        raise errors.NothingToGetWrong
    return grade_of_win(solution), chance


def _puzzle_from_last_winnable_row(record: Record) -> Puzzle | None:
    positions = record.positions()
    starts: dict[int, int] = {}  # for each late row, how many moves were played before its first choice
    for played, position in enumerate(positions):
        if position.rows_left <= MAX_STOCK_ROWS and not position.beaten:
            starts.setdefault(position.row, played)
    for played in reversed(starts.values()):
        if odds(Endgame.of(positions[played])):
            return puzzle_of(replace(record, moves=record.moves[:played]))
    return None


def _puzzle_from_last_row(record: Record) -> Puzzle | None:
    last_deal = max(index for index, move in enumerate(record.moves) if move == Deal())
    try:
        puzzle = puzzle_of(replace(record, moves=record.moves[: last_deal + 1]))
    except errors.NotAPuzzle:
        return None
    return puzzle if puzzle.grade in GRADES else None


class _PuzzleKind(NamedTuple):
    """What differs between the puzzles of the two games."""

    starts_after_discards: bool
    simplest_win: Callable[[Position], Moves | None]
    grade_and_odds: Callable[[Position, Moves], tuple[int, float]]  # may raise `NothingToGetWrong`
    from_lost_game: Callable[[Record], Puzzle | None]


_KINDS = {
    GameKind.CLASSIC: _PuzzleKind(
        starts_after_discards=True,
        simplest_win=_win_with_fewest_slides,
        grade_and_odds=_graded_by_odds,
        from_lost_game=_puzzle_from_last_winnable_row,
    ),
    GameKind.FIRING_SQUAD: _PuzzleKind(
        starts_after_discards=False,  # A win may need a beaten card.
        simplest_win=_win_with_fewest_moves,
        grade_and_odds=_graded_by_length,
        from_lost_game=_puzzle_from_last_row,
    ),
}
