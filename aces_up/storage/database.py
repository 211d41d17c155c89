"""The SQLite file: its format, and how play goes on when it is damaged, newer or cannot be written."""

import itertools
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from aces_up.storage.troubles import NewerData, NotSaving, SetAside, Trouble, Unreadable

T = TypeVar("T")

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
            level TEXT,
            daily TEXT,
            seconds REAL NOT NULL,
            begun INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            score INTEGER NOT NULL,
            outcome TEXT,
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

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)  # the last: not our tables
_PATIENCE = 2.0  # seconds to wait for another writer


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: Trouble | None = None  # why the last write failed
        self.notices: list[Trouble] = []  # for the player, who takes them from here
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def write(self, work: Callable[[sqlite3.Connection], T], *, retry: bool = True) -> T | None:
        """Do the work in one transaction. If that fails, `failure` says why."""
        try:
            with self._writable() as connection:
                connection.execute("BEGIN IMMEDIATE")
                result = work(connection)
        except NewerData as newer:
            self.failure = newer
        except (sqlite3.Error, OSError) as error:
            if retry and _is_damage(error) and self._set_aside():
                return self.write(work, retry=False)
            self.failure = NotSaving(getattr(error, "strerror", None) or str(error))
        else:
            self.failure = None
            return result
        self.close()
        return None

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows of a query. Raises a `Trouble` if there is a file and it cannot be read."""
        try:
            if self._connection:
                return self._connection.execute(query, values).fetchall()
            if not self.path.exists():
                return []
            with closing(self._readable()) as connection:
                return connection.execute(query, values).fetchall() if self._version(connection) else []
        except (sqlite3.Error, OSError) as error:
            # Only a game, which has the file open for writing, moves it; a report leaves it where it is.
            if self._connection and _is_damage(error) and self._set_aside():
                return []
            raise Unreadable(self.path, str(error)) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _writable(self) -> sqlite3.Connection:
        # Another window may have set the file aside, or the player removed it.
        if self._connection and self._inode == self._inode_now():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # After a failure every move tries again, and must not wait long each time.
        connection = self._connection = _connect(str(self.path), _PATIENCE / (100 if self.failure else 1))
        self._inode = self._inode_now()
        if self._version(connection) < VERSION:
            self._migrate(connection)
        # With a write-ahead log, a commit survives a killed process without waiting for the disk.
        with suppress(sqlite3.OperationalError):  # another window is switching it on at this moment
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement in itertools.chain(*MIGRATIONS[self._version(connection) :]):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {VERSION}")

    def _readable(self) -> sqlite3.Connection:
        connection = _connect(f"{self.path.as_uri()}?mode=rw", _PATIENCE)
        try:
            connection.execute("PRAGMA user_version")
        except sqlite3.OperationalError:  # A read-only disk has no room for the log's index.
            connection.close()
            return _connect(f"{self.path.as_uri()}?immutable=1", _PATIENCE)
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise NewerData(self.path)
        return version

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None

    def _set_aside(self) -> bool:
        self.close()
        if self._inode != self._inode_now():
            return True  # Another window has done it.
        stem = f"{self.path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        names = (self.path.with_name(stem + (f"-{n}" if n else "")) for n in itertools.count())
        aside = next(path for path in names if not path.exists())
        try:
            for suffix in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        except OSError:
            return False
        self.notices.append(SetAside(aside))
        return True


def _connect(address: str, patience: float) -> sqlite3.Connection:
    connection = sqlite3.connect(address, patience, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")  # The core refuses a damaged game.
    return connection


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
