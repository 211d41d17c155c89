from datetime import date
from hashlib import sha256

import pytest

from aces_up.analysis.puzzles import GRADES, catalogue
from aces_up.analysis.puzzles.daily import daily_five, daily_puzzle
from tests.support.puzzles import check

# Players compare their results for a day, so these must never change. The digest is of the five records.
PINNED = [
    (date(2026, 12, 29), [12, 18, 18, 75, 415], "2123298f11644ad3"),
    (date(2027, 1, 1), [68, 11, 148, 34, 9], "9103a0ceb3bb00ee"),
    (date(2028, 2, 29), [69, 4, 18, 23, 61], "e0186ac8b0b1afd7"),
]


@pytest.mark.parametrize(("day", "last_digits", "digest"), PINNED)
def test_a_days_five_never_change(day, last_digits, digest):
    records = [puzzle.record for puzzle in daily_five(day)]
    deals = [f"30{day:%Y%m%d}{grade}{digits:05}" for grade, digits in enumerate(last_digits, 2)]
    assert [record.deck.number for record in records] == deals
    assert sha256("".join(map(str, records)).encode()).hexdigest()[:16] == digest


def test_they_are_puzzles_of_grades_2_to_6_with_a_stock():
    for grade, puzzle in zip(range(2, 7), daily_five(date(2028, 2, 29)), strict=True):
        check(puzzle, grade)
        assert puzzle.rows > 0


def test_the_ordinary_puzzles_come_from_other_deals():
    highest_shipped = max(recipe.deal for grade in GRADES for recipe in catalogue.shipped(grade))
    lowest_daily = int(daily_puzzle(date.min, 2).record.deck.number)
    assert highest_shipped < 2 * catalogue.FIRST_NEW_DEAL < lowest_daily
