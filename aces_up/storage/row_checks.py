"""SQL conditions that tell a valid row of the database from a damaged one."""

from collections.abc import Iterable

from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import RULE_SETS
from aces_up.model.game import GAME_LEVELS
from aces_up.model.puzzle import TOP_GRADE, AttemptKind, TryVerdict

# SQL checks of a column's value, with {0} for its name. Text and blobs sort above every number, so they fail
# a range check.
_IS_TEXT = "typeof({0}) = 'text'"
_IS_FLAG = "{0} IN (0, 1)"
# 1e10 seconds is the year 2286. The + stops SQLite from using an index for this check.
_IS_AMOUNT = "+{0} BETWEEN 0 AND 1e10"
_IS_WHOLE_NUMBER = f"typeof({{0}}) = 'integer' AND {_IS_AMOUNT}"
_IS_SCORE = f"typeof({{0}}) = 'integer' AND {{0}} BETWEEN 0 AND {WINNING_SCORE}"

_IS_DATE = "{0} = date({0}, '+0 days') AND {0} BETWEEN '1969' AND '2287'"  # the days of those seconds
# A day's five and the tries at mistakes are found by their uids.
_IS_UID_OF_ITS_KIND = """CASE kind
    WHEN 'five' THEN subject GLOB '[1-5]' AND instr(uid, 'five-' || day || '-' || subject) = 1
    WHEN 'mistake' THEN instr(uid, 'mistake-' || subject || '-' || day) = 1
    ELSE NOT (uid GLOB 'five-*' OR uid GLOB 'mistake-*') END"""


def _one_of(values: Iterable[object]) -> str:
    """For an `IN` with over two values, SQLite would build a table at every query."""
    return "(" + " OR ".join(f"+{{0}} = '{value}'" for value in values) + ")"


def _optional(check: str, governing_column: str = "{0}") -> str:
    """A check for a column that must be NULL when `governing_column` is. By default it may simply be NULL."""
    return f"CASE WHEN {governing_column} IS NULL THEN {{0}} IS NULL ELSE {check} END"


def _checks_by_column(**checks: str) -> dict[str, str]:
    shared = {
        "uid": _IS_TEXT,
        "rules": _one_of(RULE_SETS),
        "deal": _optional(_IS_TEXT),
        "updated": _IS_AMOUNT,
    }
    flags = dict.fromkeys(("second_guessed", "begun", "helped", "late"), _IS_FLAG)
    return {column: check.format(column) for column, check in (shared | flags | checks).items()}


# By table and column: the SQL condition that a valid value meets.
CHECKS = {
    "games": _checks_by_column(
        level=_one_of(GAME_LEVELS),
        daily=_optional(_IS_DATE),
        seconds=_IS_AMOUNT,
        practice=_IS_FLAG,
        score=_IS_SCORE,
        outcome=_optional("{0} IN ('won', 'lost')"),
        ended=_optional(_IS_AMOUNT, "outcome"),
        clean=_IS_FLAG,
        first_score=_optional(_IS_SCORE, "first_moves"),
        first_helped=_optional(_IS_FLAG, "first_moves"),
        first_ended=_optional(_IS_AMOUNT, "first_moves"),
        skill_par=_optional(f"{_IS_SCORE} AND first_moves IS NOT NULL"),
        skill_stake=_optional(_IS_AMOUNT, "skill_par"),
        skill_cost=_optional("{0} BETWEEN -1e-6 AND skill_stake + 1e-6", "skill_par"),
        skill_marks=_optional(f"{_IS_TEXT} AND trim({{0}}, '01') = ''", "skill_par"),
        skill_choices=_optional(f"{_IS_TEXT} AND skill_par IS NOT NULL"),
        skill_outdated=_IS_FLAG,
        skill_worst=_optional(f"{_IS_AMOUNT} AND skill_choices IS NOT NULL"),
        reopened=_IS_WHOLE_NUMBER,
        clock_shift=_IS_AMOUNT,
        counts_apart=_IS_FLAG,
    ),
    "puzzles": _checks_by_column(
        start=f"{_IS_WHOLE_NUMBER} AND start <= cursor",
        puzzle=_IS_TEXT,
        grade=f"{_IS_WHOLE_NUMBER} AND grade <= {TOP_GRADE}",
        kind=_one_of([AttemptKind.PUZZLE, AttemptKind.FIVE, AttemptKind.MISTAKE]),
        day=f"CASE kind WHEN '{AttemptKind.PUZZLE}' THEN day IS NULL ELSE {_IS_DATE} END",
        subject=_optional(_IS_TEXT, "day"),
        uid=f"{_IS_TEXT} AND {_IS_UID_OF_ITS_KIND}",
        verdict=_optional(_one_of(TryVerdict)),
        decided=_optional(_IS_AMOUNT, "verdict"),
        **dict.fromkeys(("rated", "slipped", "solved", "given_up", "decided_late"), _IS_FLAG),
    ),
}

# A row that fails a check is damaged. It is kept, and left out of every sum and list.
VALID_GAME, VALID_PUZZLE = (f"({' AND '.join(CHECKS[table].values())})" for table in ("games", "puzzles"))
