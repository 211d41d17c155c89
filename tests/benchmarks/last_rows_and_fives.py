"""Checks Firing Squad's puzzles against a plain search, and times them and the daily five in CPU time.

python -m tests.benchmarks.last_rows_and_fives [--every N] [--days N]
"""

import argparse
from datetime import date, timedelta

from aces_up.analysis.puzzles import GRADES, catalogue, puzzle_of
from aces_up.analysis.puzzles.daily import daily_five
from aces_up.model.game_kind import GameKind
from tests.benchmarks.coach_speed import measure
from tests.support.puzzles import check_last_row

NEW_PUZZLES = 10  # of each grade, beyond the catalogue
FIRST_DAY = date(2027, 1, 1)


def puzzle_at(place):
    grade, index = place
    return puzzle_of(next(catalogue.in_order(grade, index, GameKind.FIRING_SQUAD)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=10, help="take every Nth puzzle of the catalogue")
    parser.add_argument("--days", type=int, default=60)
    options = parser.parse_args()
    sizes = {grade: len(catalogue.shipped(grade, GameKind.FIRING_SQUAD)) for grade in GRADES}
    shipped = [(grade, index) for grade in GRADES for index in range(0, sizes[grade], options.every)]
    new = [(grade, sizes[grade] + index) for grade in GRADES for index in range(NEW_PUZZLES)]
    days = [FIRST_DAY + timedelta(days) for days in range(options.days)]

    print(f"{'':<16}{'count':>7}{'median ms':>11}{'worst ms':>10}{'bar ms':>8}")
    passed = [
        measure("a last row", puzzle_at, shipped, bar=0.05),
        measure("a new last row", puzzle_at, new, bar=0.25),
        measure("a day's five", daily_five, days, bar=1),
    ]
    for grade, index in shipped + new:
        check_last_row(puzzle_at((grade, index)), grade)
    print(f"{len(shipped + new)} last rows agree with plain search.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
