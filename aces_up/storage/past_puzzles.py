"""Lists the puzzles that the player has tried."""

from datetime import date, datetime
from typing import NamedTuple

from aces_up.core.errors import BadInput
from aces_up.core.record import Record
from aces_up.formats.records import stored_record
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage.database import Database
from aces_up.storage.row_checks import VALID_PUZZLE


class PastPuzzle(NamedTuple):
    """A puzzle that the player has tried, with all its attempts summed up."""

    text: str  # the record of the puzzle as it was set
    rules: str
    when: datetime  # the time of its latest attempt
    deal: str | None
    grade: int
    result: str  # first-try, solved, missed or skipped, over all its attempts
    day: date | None  # if it is one of a day's five

    @property
    def record(self) -> Record:
        """The puzzle's record, parsed from `text`. Raises `DamagedGame`."""
        try:
            return stored_record(self.text)
        except BadInput as error:
            raise DamagedGame from error


def past_puzzles(database: Database, rules: str | None, count: int, skip: int = 0) -> list[PastPuzzle]:
    """The puzzles that have a verdict, latest first. Open ones are left out, so they cannot be practised."""
    rows = database.read(
        f"""SELECT puzzle, rules, max(updated), deal, grade, CASE
            WHEN min(verdict = 'first-try') THEN 'first-try' WHEN max(solved) THEN 'solved'
            WHEN max(verdict = 'missed') THEN 'missed' ELSE 'skipped' END, min(day)
        FROM puzzles
        WHERE kind != 'mistake' AND rules = coalesce(?, rules)
            AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE}
        GROUP BY puzzle ORDER BY max(decided) DESC, puzzle LIMIT ? OFFSET ?""",
        (rules, count, skip),
    )
    return [
        PastPuzzle(
            text, name, datetime.fromtimestamp(when), deal, grade, result, day and date.fromisoformat(day)
        )
        for text, name, when, deal, grade, result, day in rows
    ]
