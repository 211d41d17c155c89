from dataclasses import replace

import pytest

from aces_up import GameState
from aces_up.model.puzzle import PuzzleResult
from tests.support.games import WIN
from tests.support.history import execute, puzzle

WON = GameState.replaying(WIN)


@pytest.fixture(params=["on disk", "in memory"])
def saves(request, window, home):
    if request.param == "in memory":
        home.write_text("a file, where the folder should be")
    return window()


def test_the_latest_puzzle_resumes_until_it_is_solved_or_left(saves):
    saves.save_puzzle(latest := puzzle(played=2, begun=True, slipped=True))
    assert saves.resume_puzzle() == latest
    saves.save_puzzle(latest.with_state(WON))
    assert saves.resume_puzzle() is None
    saves.save_puzzle(another := puzzle())
    saves.leave_puzzle(another)
    assert saves.resume_puzzle() is None
    assert saves.is_first_visit()


def test_attempts(saves):
    saves.save_puzzle(puzzle(grade=1).with_state(WON))
    saves.save_puzzle(puzzle(grade=2, helped=True).with_state(WON))
    saves.save_puzzle(puzzle(grade=3, begun=True, slipped=True))
    saves.leave_puzzle(puzzle(grade=4, begun=True))
    saves.leave_puzzle(puzzle(grade=5))
    saves.save_puzzle(puzzle(grade=6, rated=False).with_state(WON))
    saves.save_puzzle(puzzle(grade=7, begun=True))
    text = str(puzzle().record)
    assert saves.attempts() == [
        PuzzleResult(text, 1, rated=True, solved=True, first_try=True),
        PuzzleResult(text, 2, rated=True, solved=True, first_try=False),
        PuzzleResult(text, 3, rated=True, solved=False, first_try=False),
        PuzzleResult(text, 4, rated=True, solved=False, first_try=False),
        PuzzleResult(text, 5, rated=False, solved=False, first_try=False),
        PuzzleResult(text, 6, rated=False, solved=True, first_try=True),
    ]


def test_watching_the_solution_afterwards_costs_nothing(saves):
    saves.save_puzzle(solved := puzzle().with_state(WON))
    saves.save_puzzle(replace(solved, helped=True))
    saves.leave_puzzle(replace(solved, helped=True))
    assert [attempt.first_try for attempt in saves.attempts()] == [True]


def test_what_was_told_is_remembered(saves):
    for name in ("slides", "pace", "slides"):
        saves.note_seen(name)
    assert saves.seen() == {"slides", "pace"}


def test_a_bad_value_costs_one_puzzle(window):
    saves = window()
    for grade in (1, 2):
        saves.save_puzzle(puzzle(grade=grade, slipped=True))
    execute("UPDATE puzzles SET grade = x'00' WHERE grade = 2")
    assert [attempt.grade for attempt in saves.attempts()] == [1]
    assert saves.resume_puzzle().grade == 1
