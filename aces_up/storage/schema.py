"""The tables of the database, and the migrations between its formats."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain

from aces_up.storage.earlier_formats import complete_older_games

# Step n takes the format from version n to n + 1. A released step is never changed: add another.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            uid TEXT NOT NULL UNIQUE,
            rules TEXT NOT NULL,
            deal TEXT,
            cards TEXT NOT NULL,
            moves TEXT NOT NULL,  -- undone ones too; a + joins a move to the undo step before it
            cursor INTEGER NOT NULL,
            second_guessed INTEGER NOT NULL,
            level TEXT NOT NULL,
            daily TEXT,
            seconds REAL NOT NULL,
            begun INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            practice INTEGER NOT NULL,
            score INTEGER NOT NULL,
            outcome TEXT,
            ended REAL,
            clean INTEGER NOT NULL,
            seat INTEGER,  -- while in progress, the window that has or last had it
            updated REAL NOT NULL
        )""",
        "CREATE INDEX games_by_cards ON games (cards)",
        "CREATE INDEX games_by_time ON games (updated)",
        "CREATE INDEX games_in_progress ON games (seat) WHERE seat IS NOT NULL",
    ),
    (
        # A game's first ending. Games that ended in format 1 have none.
        "ALTER TABLE games ADD COLUMN first_moves TEXT",
        "ALTER TABLE games ADD COLUMN first_score INTEGER",
        "ALTER TABLE games ADD COLUMN first_helped INTEGER",
        "ALTER TABLE games ADD COLUMN first_ended REAL",
        # How well that ending was played, once the coach has judged it.
        "ALTER TABLE games ADD COLUMN skill_par INTEGER",
        "ALTER TABLE games ADD COLUMN skill_cost REAL",
        "ALTER TABLE games ADD COLUMN skill_stake REAL",
        "ALTER TABLE games ADD COLUMN skill_marks TEXT",
        "CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL",
        "CREATE INDEX games_judged ON games (first_ended) WHERE skill_par IS NOT NULL",
        "CREATE INDEX games_unjudged ON games (first_ended) WHERE first_ended NOTNULL AND skill_par ISNULL",
        """CREATE TABLE puzzles (
            id INTEGER PRIMARY KEY,
            uid TEXT NOT NULL UNIQUE,
            rules TEXT NOT NULL,
            deal TEXT,
            cards TEXT NOT NULL,
            moves TEXT NOT NULL,
            cursor INTEGER NOT NULL,
            second_guessed INTEGER NOT NULL,
            start INTEGER NOT NULL,
            puzzle TEXT NOT NULL,  -- as it was set, so that listing the tries replays nothing
            grade INTEGER NOT NULL,
            rated INTEGER NOT NULL,
            begun INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            slipped INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            given_up INTEGER NOT NULL,
            updated REAL NOT NULL
        )""",
        "CREATE INDEX puzzles_by_time ON puzzles (updated)",
        "CREATE TABLE seen (name TEXT PRIMARY KEY)",
    ),
    (
        "ALTER TABLE games ADD COLUMN skill_choices TEXT",
        "ALTER TABLE games ADD COLUMN skill_worst REAL",  # the cost of its costliest mistake or blunder
        "ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN reopened INTEGER NOT NULL DEFAULT 0",
        # These two follow from the other copies of the game, and the other games of its day.
        "ALTER TABLE games ADD COLUMN spare INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_by_mistake ON games (skill_worst, first_ended) WHERE skill_worst NOTNULL",
        "DROP INDEX IF EXISTS games_unjudged",
        """CREATE INDEX games_unjudged ON games (first_ended)
        WHERE first_ended NOTNULL AND skill_choices ISNULL""",
        "ALTER TABLE puzzles ADD COLUMN kind TEXT NOT NULL DEFAULT 'puzzle'",
        "ALTER TABLE puzzles ADD COLUMN day TEXT",
        "ALTER TABLE puzzles ADD COLUMN subject TEXT",
        "ALTER TABLE puzzles ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE puzzles ADD COLUMN verdict TEXT",
        "ALTER TABLE puzzles ADD COLUMN decided REAL",
        "ALTER TABLE puzzles ADD COLUMN spare INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE puzzles ADD COLUMN seat INTEGER",
        """UPDATE puzzles SET decided = updated, verdict = CASE
            WHEN solved AND NOT (helped OR slipped) THEN 'first-try'
            WHEN begun OR helped OR slipped THEN 'missed'
            ELSE 'skipped' END
        WHERE solved OR helped OR slipped OR given_up""",
        "CREATE INDEX puzzles_by_cards ON puzzles (cards)",
        "CREATE INDEX puzzles_by_day ON puzzles (kind, day)",
        "CREATE INDEX puzzles_by_decision ON puzzles (decided)",
        "CREATE INDEX puzzles_open ON puzzles (seat) WHERE seat IS NOT NULL",
        "CREATE TABLE seen_decks (cards TEXT PRIMARY KEY)",
    ),
    (
        # Like `spare` and `superseded`, this follows from the other games of its deal.
        "ALTER TABLE games ADD COLUMN retried INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN counts_apart INTEGER NOT NULL DEFAULT 0",  # See `from_earlier_format`.
        # Added to the game's times, it gives the order of play, even if the clock has been set back.
        "ALTER TABLE games ADD COLUMN clock_shift REAL NOT NULL DEFAULT 0",
        "DROP INDEX IF EXISTS games_by_time",
        "CREATE INDEX games_by_time ON games (updated + clock_shift)",
        "DROP INDEX IF EXISTS games_judged",
        "CREATE INDEX games_judged ON games (first_ended + clock_shift) WHERE skill_par IS NOT NULL",
        # Earlier releases judged Firing Squad without the habit `ace-free`, and did not count its row 12.
        "ALTER TABLE games ADD COLUMN skill_outdated INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET skill_outdated = 1 WHERE rules = 'firing-squad' AND skill_choices NOTNULL",
        "DROP INDEX IF EXISTS games_unjudged",
        """CREATE INDEX games_unjudged ON games (first_ended)
        WHERE first_ended NOTNULL AND (skill_choices ISNULL OR skill_outdated)""",
        "ALTER TABLE puzzles ADD COLUMN decided_late INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE seen_records (cards TEXT, moves TEXT, PRIMARY KEY (cards, moves))",
        """CREATE TABLE friends_games (
            cards TEXT, rules TEXT, moves TEXT, received REAL, PRIMARY KEY (cards, rules)
        )""",
    ),
)
VERSION = len(MIGRATIONS)


class NotOurTables(sqlite3.DatabaseError):
    """The file is an SQLite database, but not one of ours. It is treated as damaged."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT

    def __str__(self) -> str:
        return "its tables are not those of Aces Up"


def declared_version(connection: sqlite3.Connection) -> int:
    """The format that the file says it has. A dump and restore leaves 0 here."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def version_of(connection: sqlite3.Connection) -> int:
    """The format, as worked out from the tables. Extra tables and columns are ignored."""
    found = _tables_and_columns(connection)
    version = next(version for version in range(VERSION, -1, -1) if found >= _columns_of_version(version))
    if version < declared_version(connection) or (found and not version):
        raise NotOurTables
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, inside the caller's transaction."""
    version = version_of(connection)
    for statement in chain(*MIGRATIONS[version:]):
        connection.execute(statement)
    if 0 < version < VERSION:
        complete_older_games(connection)
    if declared_version(connection) != VERSION:
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _tables_and_columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return {(table, column) for table, column in connection.execute(query)}


@cache
def _columns_of_version(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*MIGRATIONS[:version]):
            model.execute(statement)
        return _tables_and_columns(model)
