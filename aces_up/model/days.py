"""A day's five puzzles, and days in a row."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from aces_up.core.state import GameState
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt

PUZZLES_A_DAY = 5
_DAY = timedelta(days=1)


class Streak(NamedTuple):
    days: int = 0
    best: int = 0


class FiveResult(NamedTuple):
    day: date
    marks: tuple[bool | None, ...] = (None,) * PUZZLES_A_DAY  # solved at the first try; None if still to try
    late: bool = False  # None of them was begun on its day.
    streak: int = 0  # days in a row that end with this one; 0 if it is late or unfinished

    @property
    def next_index(self) -> int | None:
        """Which of them to play, from 0. None when each has had its try."""
        return self.marks.index(None) if None in self.marks else None

    @property
    def is_finished(self) -> bool:
        return None not in self.marks


def five_attempt(day: date, index: int, state: GameState, grade: int, today: date) -> PuzzleAttempt:
    """The one try at one of a day's five, from `state`. It has the same uid in every window and folder."""
    return PuzzleAttempt(
        state,
        start=state.cursor,
        grade=grade,
        rated=False,
        uid=f"five-{day}-{index + 1}",
        kind=AttemptKind.FIVE,
        day=day,
        subject=str(index + 1),
        late=day < today,
    )


def streak_lengths(days: Collection[date]) -> dict[date, int]:
    """For each of these days, how many days in a row end with it."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    return runs


def streak_of(days: Collection[date], today: date) -> Streak:
    """Yesterday's streak is alive until today has passed. After a flight west, tomorrow may be played too."""
    runs = streak_lengths(days)
    alive = runs.get(today + _DAY) or runs.get(today) or runs.get(today - _DAY, 0)
    return Streak(alive, max(runs.values(), default=0))
