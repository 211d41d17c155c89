from datetime import date
from hashlib import sha256
from zlib import crc32

import pytest

from aces_up.analysis.puzzles import GRADES, catalogue
from aces_up.analysis.puzzles.daily import daily_five, daily_puzzle
from aces_up.model.game_kind import GameKind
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


@pytest.mark.parametrize(
    ("day", "last_digits", "checksum"),
    [
        (date(2000, 1, 1), [79, 3, 13, 0, 4], 744786206),
        (date(2026, 12, 25), [7, 20, 2, 4, 1], 524310426),
        (date(2040, 2, 29), [121, 4, 3, 26, 3], 2393970066),
    ],
)
def test_firing_squads_five_never_change_and_are_last_rows_from_easy_to_hard(day, last_digits, checksum):
    five = daily_five(day, GameKind.FIRING_SQUAD)
    deals = [f"40{day:%Y%m%d}{grade}{digits:05}" for grade, digits in enumerate(last_digits, 2)]
    assert [puzzle.record.deck.number for puzzle in five] == deals
    assert crc32("".join(str(puzzle.record) for puzzle in five).encode()) == checksum
    assert [(puzzle.grade, puzzle.rows) for puzzle in five] == [(grade, 0) for grade in range(2, 7)]
