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
    saves.puzzles.save(latest := puzzle(played=2, begun=True, slipped=True))
    assert saves.puzzles.resume() == latest
    saves.puzzles.save(latest.with_state(WON))
    assert saves.puzzles.resume() is None
    saves.puzzles.save(another := puzzle())
    saves.puzzles.leave(another)
    assert saves.puzzles.resume() is None
    assert saves.past.is_first_visit()


def test_attempts(saves):
    saves.puzzles.save(puzzle(grade=1).with_state(WON))
    saves.puzzles.save(puzzle(grade=2, helped=True).with_state(WON))
    saves.puzzles.save(puzzle(grade=3, begun=True, slipped=True))
    saves.puzzles.leave(puzzle(grade=4, begun=True))
    saves.puzzles.leave(puzzle(grade=5))
    saves.puzzles.save(puzzle(grade=6, rated=False).with_state(WON))
    saves.puzzles.save(puzzle(grade=7, begun=True))
    text = str(puzzle().record)
    assert saves.puzzles.results() == [
        PuzzleResult(text, 1, rated=True, solved=True, first_try=True),
        PuzzleResult(text, 2, rated=True, solved=True, first_try=False),
        PuzzleResult(text, 3, rated=True, solved=False, first_try=False),
        PuzzleResult(text, 4, rated=True, solved=False, first_try=False),
        PuzzleResult(text, 5, rated=False, solved=False, first_try=False),
        PuzzleResult(text, 6, rated=False, solved=True, first_try=True),
    ]


def test_watching_the_solution_afterwards_costs_nothing(saves):
    saves.puzzles.save(solved := puzzle().with_state(WON))
    saves.puzzles.save(replace(solved, helped=True))
    saves.puzzles.leave(replace(solved, helped=True))
    assert [attempt.first_try for attempt in saves.puzzles.results()] == [True]


def test_what_was_told_is_remembered(saves):
    for name in ("slides", "pace", "slides"):
        saves.seen.add(name)
    assert saves.seen.names() == {"slides", "pace"}


def test_a_bad_value_costs_one_puzzle(window):
    saves = window()
    for grade in (1, 2):
        saves.puzzles.save(puzzle(grade=grade, slipped=True))
    execute("UPDATE puzzles SET grade = x'00' WHERE grade = 2")
    assert [attempt.grade for attempt in saves.puzzles.results()] == [1]
    assert saves.puzzles.resume().grade == 1
