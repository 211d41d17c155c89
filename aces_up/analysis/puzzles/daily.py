"""The daily five: for each game, a puzzle of each grade from 2 to 6, the same for everyone on a given day.

They must never change in a later release, and the tests pin some dates. They use deals in their original
order, because reordering a stock compares floats, which another Python version could round differently.
"""

from datetime import date
from itertools import count

from aces_up.analysis.puzzles import last_row_making
from aces_up.analysis.puzzles.catalogue import FIRST_NEW_DEAL
from aces_up.analysis.puzzles.classic_making import Recipe, starts_by_grade
from aces_up.analysis.puzzles.puzzle import Puzzle, puzzle_of
from aces_up.core.deals import Deck
from aces_up.model.game_kind import GameKind

DAILY_GRADES = range(2, 7)

# These are above every deal number that the ordinary puzzles use.
_FIRST_DEAL = {GameKind.CLASSIC: 3 * FIRST_NEW_DEAL, GameKind.FIRING_SQUAD: 4 * FIRST_NEW_DEAL}


def daily_five(day: date, game: GameKind = GameKind.CLASSIC) -> list[Puzzle]:
    """The day's puzzles, easiest first. It accepts any date: the caller must refuse a future one."""
    return [daily_puzzle(day, grade, game) for grade in DAILY_GRADES]


def daily_puzzle(day: date, grade: int, game: GameKind = GameKind.CLASSIC) -> Puzzle:
    """The day's puzzle of this grade.

    It comes from the first deal, counting up from 30YYYYMMDDG00000 (G is the grade), that has such a puzzle
    with a stock. Puzzles without a stock are so small that two deals could give the same one. In Firing
    Squad it is the first last row of that grade, counting up from 40YYYYMMDDG00000.
    """
    day_number = day.year * 10_000 + day.month * 100 + day.day
    deals = count(_FIRST_DEAL[game] + day_number * 1_000_000 + grade * 100_000)
    if game is GameKind.FIRING_SQUAD:
        return puzzle_of(last_row_making.record_of(next(last_row_making.deals_of_grade(deals, grade))))
    deal = next(deal for deal in deals if _has_puzzle_with_stock(deal, grade))
    return puzzle_of(Recipe(deal).record(grade))


def _has_puzzle_with_stock(deal: int, grade: int) -> bool:
    starts = starts_by_grade(Deck.numbered(deal))
    if grade not in starts:
        return False
    start, _ = starts[grade]
    return bool(start.stock)
