"""The dailies' days: when one is over, the result of its five puzzles, and the streak."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta
from typing import NamedTuple

from aces_up.core.state import GameState
from aces_up.model.game_kind import GameKind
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
    game: GameKind = GameKind.CLASSIC

    @property
    def next_index(self) -> int | None:
        """The index of the next puzzle to play, or None when all have been tried."""
        return self.marks.index(None) if None in self.marks else None

    @property
    def is_finished(self) -> bool:
        return None not in self.marks


class Calendar(NamedTuple):
    """The player's dailies, as they stand at one moment."""

    fives: Mapping[tuple[date, GameKind], DailyFiveResult]  # those of which a puzzle has been tried
    # For each day on which any daily was finished on time, how many such days in a row end with it.
    runs: Mapping[date, int]
    now: float

    @property
    def streak(self) -> Streak:
        """A streak lives for as long as the next day's dailies can end on time.

        It may also end tomorrow, after the player has moved to an earlier time zone.
        """
        earliest, latest = first_open_day(self.now) - _DAY, date.fromtimestamp(self.now) + _DAY
        last_day = max((day for day in self.runs if earliest <= day <= latest), default=None)
        return Streak(self.runs[last_day] if last_day else 0, max(self.runs.values(), default=0))

    def five(self, day: date, game: GameKind) -> DailyFiveResult:
        result = self.fives.get((day, game), DailyFiveResult(day, game=game))
        if not result.is_finished:
            return result._replace(late=result.late or is_late(day, self.now))
        return result._replace(streak=0 if result.late else self.runs[day])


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
    game = GameKind.of(state.rules)
    uid = f"five-{day}-{index + 1}"
    return PuzzleAttempt(
        state,
        start=state.cursor,
        grade=grade,
        rated=False,
        uid=uid if game is GameKind.CLASSIC else f"{uid}-{game}",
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
