import random
from collections import Counter
from itertools import count
from statistics import fmean

import pytest

from aces_up.analysis.puzzles import catalogue, grade_after, next_puzzle, puzzle_of
from aces_up.model.puzzle import PuzzleResult
from aces_up.tools.puzzles import PUZZLES_PER_GRADE
from tests.support.puzzles import attempt_at, check, first_meetings

NAMES = map(str, count())


def results(text, rated=True):
    """Attempts at different puzzles: + is solved at the first try, and - is solved later."""
    return [PuzzleResult(next(NAMES), 1, rated, True, sign == "+") for sign in text]


def played(text, grade=None, attempts=()):
    attempts = list(attempts)
    for sign in text:
        attempts.append(attempt_at(next_puzzle(attempts, grade), sign == "+", rated=grade is None))
    return attempts


def places_of(attempt, attempts):
    return [index for index, other in enumerate(attempts) if other.puzzle == attempt.puzzle]


def test_the_grade_starts_at_one_and_rises_fast():
    assert [grade_after(results("+" * solved)) for solved in range(12)] == [
        1,
        1,
        2,
        3,
        4,
        4,
        5,
        6,
        7,
        7,
        8,
        8,
    ]


def test_points_do_not_pile_up_below_the_lowest_grade_or_above_the_highest():
    assert grade_after(results("-" * 50)) == 1
    assert grade_after(results("-" * 50 + "+" * 6)) == 2
    assert grade_after(results("+" * 50 + "-")) == 7


def test_only_the_first_meeting_with_a_rated_puzzle_moves_the_grade():
    attempts = results("+++")
    assert grade_after(attempts + results("-----", rated=False) + attempts) == grade_after(attempts) == 3


@pytest.mark.parametrize(("lines", "grade"), [(4, 2), (18, 4), (70, 6)])
def test_a_player_of_fixed_strength_settles_where_two_in_three_are_solved(lines, grade):
    assert 1 - (1 - 2**-grade) ** lines == pytest.approx(2 / 3, abs=0.025)
    luck, attempts = random.Random(1), []
    for _ in range(
        400
    ):  # The player tries so many random lines of play in a puzzle with the odds of its grade.
        now = grade_after(attempts)
        is_solved = luck.random() > (1 - 2**-now) ** lines
        attempts.append(PuzzleResult(next(NAMES), now, True, is_solved, is_solved))
    settled = attempts[20:]
    assert fmean(attempt.first_try for attempt in settled) == pytest.approx(2 / 3, abs=0.06)
    assert fmean(attempt.grade for attempt in settled) == pytest.approx(grade, abs=0.5)
    assert fmean(abs(attempt.grade - grade) <= 1 for attempt in settled) > 0.9


@pytest.mark.parametrize("outcomes", ["++++", "----", "+-+-", "++-+"])
def test_the_first_puzzles_are_short_and_need_no_slide(outcomes):
    for done in range(len(outcomes)):
        puzzle = next_puzzle(played(outcomes[:done]))
        assert puzzle.rows <= 1
        assert not puzzle.needs_slide


def test_a_failed_puzzle_comes_back_until_it_is_solved_and_no_other_does():
    attempts = played("+-+++++-" + "+" * 35)
    assert places_of(attempts[1], attempts) == [1, 7, 18]
    assert Counter(Counter(attempt.puzzle for attempt in attempts).values()) == {1: 40, 3: 1}


def test_a_player_who_fails_everything_still_meets_new_puzzles():
    assert len(first_meetings(played("-" * 30))) > 15


def test_a_chosen_grade_holds_for_failures_too():
    attempts = played("+" * 8, grade=5, attempts=played("-"))
    assert {attempt.grade for attempt in attempts[1:]} == {5}
    assert str(next_puzzle(attempts).record) == attempts[0].puzzle


def test_a_hard_puzzle_of_the_players_own_choice_waits_for_its_grade():
    attempts = played("+" * 11, attempts=played("-", grade=8))
    assert places_of(attempts[0], attempts) == [0, 11]


def test_a_puzzle_from_a_friend_is_not_set_again():
    attempts = [attempt_at(puzzle_of(next(catalogue.in_order(4, 2))), rated=False)]
    assert len(first_meetings(played("++++", 4, attempts))) == 5


def test_a_grade_that_is_used_up_goes_on_with_new_puzzles():
    attempts = [PuzzleResult(next(NAMES), 4, True, True, True) for _ in range(PUZZLES_PER_GRADE - 1)]
    puzzles = []
    for _ in range(3):
        puzzles.append(next_puzzle(attempts, 4))
        check(puzzles[-1], 4)
        attempts.append(attempt_at(puzzles[-1]))
    assert len({puzzle.record.deck.cards[:40] for puzzle in puzzles}) == 3
    assert next_puzzle(attempts[:-1], 4) == puzzles[-1]
