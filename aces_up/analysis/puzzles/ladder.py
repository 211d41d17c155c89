"""The player's grade, and the puzzle that comes next.

Both follow from the attempts alone, oldest first. Each game has a grade of its own, so give these functions
the attempts at one game's puzzles.
"""

import io
from collections import Counter
from collections.abc import Sequence

from aces_up.analysis.puzzles.catalogue import in_order
from aces_up.analysis.puzzles.puzzle import GRADES, Puzzle, puzzle_of
from aces_up.core.rules import CLASSIC, Rules
from aces_up.formats.records import read_record
from aces_up.model.puzzle import PuzzleResult

_POINTS_A_GRADE = 24
_STEPS = (18, 12, 8, 6, 5, 4)  # the points for a solved puzzle, by the number of failures so far
_FALL = 2  # A failure costs two steps, so the grade rests where two in three are solved.
_FIRST_WAIT = 5  # puzzles before a failed one comes back; each further failure doubles it


def grade_after(attempts: Sequence[PuzzleResult]) -> int:
    """A puzzle that comes back moves nothing, since the player may remember its solution."""
    points = failures = 0
    met: set[str] = set()
    for attempt in attempts:
        if attempt.rated and attempt.puzzle not in met:
            failures += not attempt.first_try
            step = _STEPS[min(failures, len(_STEPS) - 1)]
            points += step if attempt.first_try else -_FALL * step
            points = min(max(points, 0), len(GRADES) * _POINTS_A_GRADE - 1)
        met.add(attempt.puzzle)
    return GRADES[points // _POINTS_A_GRADE]


def next_puzzle(attempts: Sequence[PuzzleResult], grade: int | None = None, rules: Rules = CLASSIC) -> Puzzle:
    """A failed puzzle whose wait is over, or else a new one of this grade, by default the player's."""
    due = _due(attempts)
    if grade is None:
        grade = grade_after(attempts)
        # One that the player picked for themselves waits until they have reached its grade.
        rated = {attempt.puzzle for attempt in attempts if attempt.rated}
        due = [attempt for attempt in due if attempt.puzzle in rated or attempt.grade <= grade]
    else:
        due = [attempt for attempt in due if attempt.grade == grade]
    if due:
        return puzzle_of(read_record(io.BytesIO(due[0].puzzle.encode())))
    met = {attempt.puzzle for attempt in attempts if attempt.grade == grade}
    # Starting from the count spares making every earlier puzzle, only to pass over it.
    return puzzle_of(next(record for record in in_order(grade, len(met), rules) if str(record) not in met))


def _due(attempts: Sequence[PuzzleResult]) -> list[PuzzleResult]:
    """The failures that may come back now, oldest first. Two never come in a row."""
    tries = Counter(attempt.puzzle for attempt in attempts)
    if attempts and tries[attempts[-1].puzzle] > 1:
        return []
    latest = {attempt.puzzle: index for index, attempt in enumerate(attempts)}
    return [
        attempts[index]
        for puzzle, index in latest.items()
        if not attempts[index].first_try and len(attempts) - 1 - index >= _FIRST_WAIT << (tries[puzzle] - 1)
    ]
