"""What a puzzle is, and which records are puzzles."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from aces_up.analysis.fast.cells import cells_of
from aces_up.analysis.fast.piles import with_discards
from aces_up.analysis.puzzles import errors, last_row
from aces_up.analysis.puzzles.search import Endgame, odds, odds_after_row, ways_to_end_row, winning_route
from aces_up.core.moves import Deal, Move
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, Rules

GRADES = range(1, 9)
MAX_STOCK_ROWS = 3  # the most rows of stock in a classic puzzle; a puzzle of Firing Squad has no stock


@dataclass(frozen=True)
class Puzzle:
    """A position from which the player must find a win, with the stock face up."""

    record: Record  # the game up to the puzzle
    grade: int
    odds: float  # the chance of winning by random play
    solution: tuple[Move, ...]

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


def puzzle_rules(rules: Rules) -> Rules:
    """The rules of the puzzles that a player of these rules is given: Firing Squad or classic."""
    return FIRING_SQUAD if rules.reserve else CLASSIC


def grade_of(chance: float) -> int:
    """The grade of a classic puzzle that random play wins with this chance. It may lie outside `GRADES`."""
    return round(-math.log2(chance))


def grade_of_win(moves: tuple[Move, ...]) -> int:
    """The grade of a puzzle of Firing Squad with this shortest win. It is 0 if discards alone win."""
    return min(last_row.length_of(moves), GRADES[-1])


def puzzle_of(record: Record) -> Puzzle:
    """The puzzle at the end of a record. Raises `NotAPuzzle`.

    A classic puzzle starts after its discards. In Firing Squad they stay, as a win may need them.
    """
    swept = replace(record, moves=(*record.moves, *record.end().sweep()))
    if not record.rules.reserve:
        record = swept
    position = record.end()
    solution = winning_line(position)
    if position.is_over or swept.end().status is Status.WON:
        raise errors.AlreadyOver(swept.end().status)
    if solution is None:
        raise errors.CannotBeWon
    if record.rules.reserve:
        grade = grade_of_win(solution)
        chance = last_row.odds(cells_of(position.piles, position.reserve))
        can_go_wrong = chance < 1
    else:
        start = Endgame.of(position)
        chance = odds(start)
        grade = min(max(grade_of(chance), GRADES[0]), GRADES[-1])
        can_go_wrong = not all(map(odds_after_row, ways_to_end_row(start)))
    if not can_go_wrong:
        raise errors.NothingToGetWrong
    return Puzzle(record, grade, chance, solution)


@lru_cache(256)
def winning_line(position: Position) -> tuple[Move, ...] | None:
    """The simplest moves that win, or None if none do. For a game that is already won it is `()`.

    Simplest means the fewest slides in a classic game, and the fewest moves in Firing Squad. Raises
    `NotAPuzzle` for other rules, or for more stock than a puzzle may have.
    """
    if position.rules != puzzle_rules(position.rules):
        raise errors.OtherRules(position.rules.name)
    most_rows = 0 if position.rules.reserve else MAX_STOCK_ROWS
    if position.rows_left > most_rows:
        raise errors.TooMuchStock(position.rows_left, most_rows)
    if position.rules.reserve:
        return last_row.shortest_win(cells_of(position.piles, position.reserve))
    route = winning_route(Endgame.of(position))
    return None if route is None else with_discards(position, route.moves)


def puzzle_from_lost_game(record: Record) -> Puzzle | None:
    """The puzzle that starts at the row in which a game was lost, or None if that was too early."""
    if record.rules not in (CLASSIC, FIRING_SQUAD) or record.end().status is not Status.LOST:
        return None
    if record.rules.reserve:
        return _puzzle_from_last_row(record)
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
