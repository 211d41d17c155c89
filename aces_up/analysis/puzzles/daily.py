"""A day's five: classic puzzles of grades 2 to 6, the same for everyone.

They must never change in a later release, and the tests pin some dates. Each is a deal as it lies, since
reordering a stock compares floats, which another Python could round in another way.
"""

from datetime import date
from itertools import count

from aces_up.analysis.puzzles.catalogue import NEW_DEALS
from aces_up.analysis.puzzles.making import Recipe, cuts_by_grade
from aces_up.analysis.puzzles.puzzle import Puzzle, puzzle_of
from aces_up.core.deals import Deck

DAILY_GRADES = range(2, 7)

_DAILY_DEALS = 3 * NEW_DEALS  # beyond all the deals of the ordinary puzzles


def daily_five(day: date) -> list[Puzzle]:
    """The easiest first. It is for the caller to refuse a day to come."""
    return [daily_puzzle(day, grade) for grade in DAILY_GRADES]


def daily_puzzle(day: date, grade: int) -> Puzzle:
    """From the first deal, counting from 30YYYYMMDDG00000, that has a puzzle of this grade with a stock.

    Puzzles without a stock are so small that two deals can end in the same one.
    """
    day_number = day.year * 10_000 + day.month * 100 + day.day
    deals = count(_DAILY_DEALS + day_number * 1_000_000 + grade * 100_000)
    deal = next(deal for deal in deals if _has_puzzle_with_stock(deal, grade))
    return puzzle_of(Recipe(deal).record(grade))


def _has_puzzle_with_stock(deal: int, grade: int) -> bool:
    cuts = cuts_by_grade(Deck.numbered(deal))
    if grade not in cuts:
        return False
    start, _ = cuts[grade]
    return bool(start.stock)
