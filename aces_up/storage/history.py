"""Read-only queries about past games and puzzles."""

import sqlite3
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.model.game import Game, accuracy_of
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import PuzzleResult
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage.copies import IS_FIRST_COPY
from aces_up.storage.database import Database
from aces_up.storage.play_order import LAST_MOVED
from aces_up.storage.row_checks import VALID_GAME, VALID_PUZZLE
from aces_up.storage.rows import SELECT_GAMES, game_of, undamaged

# The second part matches a record that was opened and not played on.
PLAYED = "(begun OR ((helped OR practice) AND cursor))"

# The SQL condition for a game that is left out of the statistics.
PRACTICE = "(practice OR spare)"

# The games in the statistics: those that have ended, and those that were abandoned, which are losses.
COUNTS_IN_STATISTICS = f"begun AND (outcome IS NOT NULL OR seat IS NULL) AND NOT {PRACTICE} AND {VALID_GAME}"
CLEAN = "(clean AND NOT retried)"
# The game that has its deal's first ending. It is the one in the statistics, unless another won later.
ENDED_FIRST = "NOT (practice OR retried)"
# The games that count towards accuracy, par and the habits. Check `VALID_GAME` too.
JUDGED = f"(skill_par IS NOT NULL AND NOT first_helped AND {ENDED_FIRST})"


class PastGame(NamedTuple):
    uid: str
    when: datetime
    rules: str
    deal: str | None
    level: str
    score: int
    seconds: float
    result: str  # won, lost, abandoned or playing
    clean: bool
    practice: bool = False
    par: int | None = None
    accuracy: float | None = None
    stake: float = 0.0
    helped: bool = False  # Its first ending had help, so its accuracy is not among the statistics.
    late: bool = False
    first_score: int | None = None
    is_spare: bool = False  # It is practice only because another game of its deal counts.


def recent(database: Database, count: int, skip: int = 0, game: GameKind | None = None) -> list[PastGame]:
    """The latest games, latest first. With `game`, only those of its rule sets."""
    rule_sets = game.rule_sets if game else tuple(RULE_SETS)
    rows = database.read(
        f"SELECT *, {PRACTICE} AS is_practice, {CLEAN} AS is_clean FROM games WHERE begun AND {VALID_GAME} "
        f"AND rules IN ({', '.join('?' * len(rule_sets))}) ORDER BY {LAST_MOVED} DESC, uid LIMIT ? OFFSET ?",
        (*rule_sets, count, skip),
    )
    return [
        PastGame(
            row["uid"],
            datetime.fromtimestamp(row["updated"]),
            row["rules"],
            row["deal"],
            row["level"],
            row["score"],
            row["seconds"],
            row["outcome"] or ("abandoned" if row["seat"] is None else "playing"),
            bool(row["is_clean"]),
            bool(row["is_practice"]),
            row["skill_par"],
            accuracy_of(row["skill_cost"], row["skill_stake"]),
            row["skill_stake"] or 0.0,
            bool(row["first_helped"] or row["retried"]),
            bool(row["late"]),
            row["first_score"],
            bool(row["spare"] and not row["practice"]),
        )
        for row in rows
    ]


def attempts(database: Database, rules: str = CLASSIC.name) -> list[PuzzleResult]:
    """The decided attempts at puzzles and at the daily five, oldest first. A skipped one is not rated."""
    rows = database.read(
        f"""SELECT puzzle, grade, rated AND verdict != 'skipped', solved, verdict = 'first-try', kind = 'five'
        FROM puzzles WHERE kind IN ('puzzle', 'five') AND rules = ?
            AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE}
        ORDER BY decided, uid""",
        (rules,),
    )
    return [PuzzleResult(puzzle, grade, *map(bool, flags)) for puzzle, grade, *flags in rows]


def latest_row(database: Database) -> sqlite3.Row | None:
    """The row of the game played last. A deal with no moves is returned only if there is no other game."""
    for condition in (f"{PLAYED} AND ({IS_FIRST_COPY} OR NOT spare)", "1"):
        query = f"{SELECT_GAMES} WHERE {condition} AND is_valid ORDER BY {LAST_MOVED} DESC, id DESC LIMIT 1"
        if found := database.read(query):
            return found[0]
    return None


def every_game(database: Database) -> Iterator[Game]:
    """All games, oldest first. If any are damaged, `DamagedGame` is raised after the last good one."""
    damaged: list[DamagedGame] = []
    with database.reading() as connection:
        yield from undamaged(
            connection.execute(f"{SELECT_GAMES} WHERE {PLAYED} ORDER BY id"), game_of, damaged
        )
    if damaged:
        raise damaged[0]
