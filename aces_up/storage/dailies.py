"""The results of the daily five."""

from collections import defaultdict
from contextlib import suppress
from datetime import date

from aces_up.model.clock import Clock
from aces_up.model.days import PUZZLES_A_DAY, DailyFiveResult, streak_lengths
from aces_up.model.puzzle import AttemptKind, TryVerdict
from aces_up.model.storage_errors import StorageError
from aces_up.storage.database import Database
from aces_up.storage.row_checks import VALID_PUZZLE

_IS_DECIDED_OF_KIND = f"kind = ? AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE}"


class Dailies:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def five(self, day: date) -> DailyFiveResult:
        """How far the player has come with a day's five."""
        with suppress(StorageError):
            return daily_five_results(self._database).get(day, DailyFiveResult(day))
        return DailyFiveResult(day)


def daily_five_results(database: Database) -> dict[date, DailyFiveResult]:
    """The result of each day on which at least one of the five puzzles has been tried."""
    marks = defaultdict[date, dict[str, bool]](dict)
    begun_on_time, ended_late = set[date](), set[date]()
    query = f"SELECT day, subject, verdict, late, decided_late FROM puzzles WHERE {_IS_DECIDED_OF_KIND}"
    for text, subject, verdict, late, decided_late in database.read(query, (AttemptKind.FIVE,)):
        day = date.fromisoformat(text)
        marks[day][subject] = verdict == TryVerdict.FIRST_TRY
        if not late:
            begun_on_time.add(day)
        if decided_late:
            ended_late.add(day)
    on_time = begun_on_time - ended_late
    results = [
        DailyFiveResult(
            day, tuple(of_day.get(str(n + 1)) for n in range(PUZZLES_A_DAY)), late=day not in on_time
        )
        for day, of_day in marks.items()
    ]
    runs = streak_lengths([result.day for result in results if result.is_finished and not result.late])
    return {result.day: result._replace(streak=runs.get(result.day, 0)) for result in results}
