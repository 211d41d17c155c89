"""Computes the player's puzzle grade, and picks the next puzzle.

Both depend only on the list of attempts, oldest first. Classic and Firing Squad have separate grades, so pass
the attempts of one game only.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count

from aces_up.analysis.puzzles.catalogue import puzzle_at
from aces_up.analysis.puzzles.puzzle import GRADES, Puzzle, puzzle_of
from aces_up.core.errors import BadInput
from aces_up.formats.records import stored_record
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import PuzzleResult

_POINTS_PER_GRADE = 24
# the points gained for a solved puzzle, indexed by the number of failures so far
_POINTS_FOR_SOLVING = (18, 12, 8, 6, 5, 4)
_FAILURE_FACTOR = 2  # A failure loses twice that, so the grade settles where two puzzles in three are solved.
# a failed puzzle returns after this many others; each further failure doubles the wait
_PUZZLES_BEFORE_FIRST_RETRY = 5


def grade_after(attempts: Sequence[PuzzleResult]) -> int:
    """The player's grade. A repeated puzzle does not count, since the player may remember its solution."""
    points = failures = 0
    attempted: set[str] = set()
    for attempt in attempts:
        if attempt.puzzle not in attempted and _tells_of_grade(attempt, _grade_at(points)):
            if not attempt.first_try:
                failures += 1
            step = _POINTS_FOR_SOLVING[min(failures, len(_POINTS_FOR_SOLVING) - 1)]
            if attempt.is_daily and attempt.first_try:
                step = _step_towards(attempt.grade, points, step)
            points += step if attempt.first_try else -_FAILURE_FACTOR * step
            points = min(max(points, 0), len(GRADES) * _POINTS_PER_GRADE - 1)
        attempted.add(attempt.puzzle)
    return _grade_at(points)


def _step_towards(grade: int, points: int, usual_step: int) -> int:
    """One of the five also takes the player half of the way up to its grade, but never past that grade."""
    gap = (grade - GRADES[0]) * _POINTS_PER_GRADE - points
    return min(usual_step + max(gap, 0) // 2, gap + _POINTS_PER_GRADE - 1)


def _grade_at(points: int) -> int:
    return GRADES[points // _POINTS_PER_GRADE]


def _tells_of_grade(attempt: PuzzleResult, grade: int) -> bool:
    """Of the daily five, solving an easier puzzle says nothing, and neither does missing a harder one."""
    if not attempt.is_daily:
        return attempt.rated
    return attempt.grade >= grade if attempt.first_try else attempt.grade <= grade


def next_puzzle(
    attempts: Sequence[PuzzleResult],
    grade: int | None = None,
    game: GameKind = GameKind.CLASSIC,
    find: Callable[[GameKind, int, int], Puzzle] = puzzle_at,
) -> Puzzle:
    """A failed puzzle that is due again, or else a new one of `grade`, by default the player's own.

    `find` takes the place of the slow `puzzle_at`, for a caller that has searched ahead of time.
    """
    due = _failed_puzzles_due([attempt for attempt in attempts if not attempt.is_daily])
    if grade is None:
        grade = grade_after(attempts)
        # A failed puzzle whose grade the player chose returns only once the player has reached that grade.
        rated = {attempt.puzzle for attempt in attempts if attempt.rated}
        due = [attempt for attempt in due if attempt.puzzle in rated or attempt.grade <= grade]
    else:
        due = [attempt for attempt in due if attempt.grade == grade]
    for attempt in due:
        with suppress(BadInput):  # A history that was edited by hand may hold anything.
            return puzzle_of(stored_record(attempt.puzzle))
    met = puzzles_met(attempts, grade)
    # Skip as many puzzles as the player has met, so that we need not build each one just to reject it.
    puzzles = (find(game, grade, index) for index in count(len(met)))
    return next(puzzle for puzzle in puzzles if str(puzzle.record) not in met)


def puzzles_met(attempts: Sequence[PuzzleResult], grade: int) -> set[str]:
    return {attempt.puzzle for attempt in attempts if attempt.grade == grade and not attempt.is_daily}


def _failed_puzzles_due(attempts: Sequence[PuzzleResult]) -> list[PuzzleResult]:
    """The failed puzzles that are due again, oldest first. There are none right after a repeated puzzle."""
    tries = Counter(attempt.puzzle for attempt in attempts)
    if attempts and tries[attempts[-1].puzzle] > 1:
        return []
    latest = {attempt.puzzle: index for index, attempt in enumerate(attempts)}
    due = []
    for puzzle, index in latest.items():
        attempts_since = len(attempts) - 1 - index
        wait = _PUZZLES_BEFORE_FIRST_RETRY * 2 ** (tries[puzzle] - 1)
        if not attempts[index].first_try and attempts_since >= wait:
            due.append(attempts[index])
    return due
