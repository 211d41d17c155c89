"""The results of the daily fives, and the one streak that all the dailies share."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from aces_up.model.clock import Clock
from aces_up.model.days import PUZZLES_A_DAY, Calendar, DailyFiveResult, streak_lengths
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import TryVerdict
from aces_up.model.storage_errors import StorageError
from aces_up.storage.database import Database
from aces_up.storage.row_checks import VALID_GAME, VALID_PUZZLE

_SELECT_FIVES = f"""SELECT rules, day, subject, verdict, late, decided_late FROM puzzles
    WHERE kind = 'five' AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE}"""
_SELECT_DAYS_OF_DEALS_ON_TIME = f"""SELECT daily FROM games
    WHERE daily NOTNULL AND outcome NOTNULL AND NOT (late OR practice) AND {VALID_GAME}"""


class Dailies:
    """A history that cannot be read has no results."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def calendar(self) -> Calendar:
        with suppress(StorageError):
            return calendar(self._database, self._clock.now())
        return Calendar({}, {}, self._clock.now())

    def five(self, day: date, game: GameKind = GameKind.CLASSIC) -> DailyFiveResult:
        return self.calendar().five(day, game)


def calendar(database: Database, now: float) -> Calendar:
    attempts = defaultdict[tuple[str, str], list[sqlite3.Row]](list)
    for row in database.read(_SELECT_FIVES):
        attempts[row["day"], row["rules"]].append(row)
    fives = [_five_of(of_day) for of_day in attempts.values()]
    days = {date.fromisoformat(day) for (day,) in database.read(_SELECT_DAYS_OF_DEALS_ON_TIME)}
    days.update(five.day for five in fives if five.is_finished and not five.late)
    return Calendar({(five.day, five.game): five for five in fives}, streak_lengths(days), now)


def _five_of(attempts: Sequence[sqlite3.Row]) -> DailyFiveResult:
    marks = {row["subject"]: row["verdict"] == TryVerdict.FIRST_TRY for row in attempts}
    # Format 3 stored only whether an attempt was begun late, and its results keep their marks.
    late = all(row["late"] for row in attempts) or any(row["decided_late"] for row in attempts)
    return DailyFiveResult(
        date.fromisoformat(attempts[0]["day"]),
        tuple(marks.get(str(number + 1)) for number in range(PUZZLES_A_DAY)),
        late,
        game=GameKind.of(attempts[0]["rules"]),
    )
