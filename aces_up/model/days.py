"""The result of a day's five puzzles, and streaks of consecutive days."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from aces_up.core.state import GameState
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt

PUZZLES_A_DAY = 5
_DAY = timedelta(days=1)
_DAY_ENDS_AT = timedelta(hours=4)  # the next morning, so that a late night still counts for its day


class Streak(NamedTuple):
    days: int = 0
    best: int = 0


class DailyFiveResult(NamedTuple):
    """How far the player has come with one day's five puzzles."""

    day: date
    # For each puzzle, whether it was solved at the first try. None if it is untried.
    marks: tuple[bool | None, ...] = (None,) * PUZZLES_A_DAY
    late: bool = False  # True if the five did not end on time, or no longer can.
    streak: int = 0  # days in a row that end with this one; 0 if it is late or unfinished

    @property
    def next_index(self) -> int | None:
        """The index of the next puzzle to play, or None when all have been tried."""
        return self.marks.index(None) if None in self.marks else None

    @property
    def is_finished(self) -> bool:
        return None not in self.marks


def first_open_day(now: float) -> date:
    """The earliest day whose dailies can still end on time: yesterday until 4 in the morning, then today."""
    return (datetime.fromtimestamp(now) - _DAY_ENDS_AT).date()


def is_late(day: date, now: float) -> bool:
    """Whether a daily of this day is late if it ends now."""
    return day < first_open_day(now)


def daily_five_attempt(day: date, index: int, state: GameState, grade: int, now: float) -> PuzzleAttempt:
    """The only attempt at one of a day's five puzzles.

    Its uid is the same in every window and data folder.
    """
    return PuzzleAttempt(
        state,
        start=state.cursor,
        grade=grade,
        rated=False,
        uid=f"five-{day}-{index + 1}",
        kind=AttemptKind.FIVE,
        day=day,
        subject=str(index + 1),
        late=is_late(day, now),
    )


def streak_lengths(days: Collection[date]) -> dict[date, int]:
    """For each of these days, how many days in a row end with it."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    return runs


def streak_of(days: Collection[date], today: date) -> Streak:
    """The current and the best streak among these days.

    A streak that ended yesterday still counts today. So does one that ends tomorrow, which can happen after
    the player moves to an earlier time zone.
    """
    runs = streak_lengths(days)
    alive = runs.get(today + _DAY) or runs.get(today) or runs.get(today - _DAY, 0)
    return Streak(alive, max(runs.values(), default=0))
