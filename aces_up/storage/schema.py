"""The format of the database."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain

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
)
VERSION = len(MIGRATIONS)


class NotOurTables(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT

    def __str__(self) -> str:
        return "its tables are not those of Aces Up"


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = version_of(connection)  # Another window may just have done this.
        check(connection, version)
        for statement in chain(*MIGRATIONS[version:]):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {max(version, VERSION)}")


def check(connection: sqlite3.Connection, version: int) -> None:
    """Raise unless the file has the tables of its version. An index that the player added does no harm."""
    found = _definitions(connection)
    if not (found >= _expected(version) if version > 0 else not found):
        raise NotOurTables


def _definitions(connection: sqlite3.Connection) -> set[str]:
    return {row[0] for row in connection.execute("SELECT sql FROM sqlite_master")}


@cache
def _expected(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*MIGRATIONS[:version]):
            model.execute(statement)
        return _definitions(model)
