"""The SQLite file, and how play goes on when it is damaged, newer or cannot be written."""

import errno
import itertools
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from aces_up.storage import schema
from aces_up.storage.errors import NewerData, NotSaving, SetAside, StorageError, Unreadable

T = TypeVar("T")

_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)  # the last, if SQLite quotes damaged text
_PATIENCE = 2.0  # seconds to wait for another writer


class Database:
    def __init__(self, path: Path) -> None:
        self.path, self._log = path, Path(f"{path}-wal")
        self.failure: StorageError | None = None  # why the last write failed
        self.notices: list[StorageError] = []  # for the player, who takes them from here
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def write(self, work: Callable[[sqlite3.Connection], T], *, patient: bool = False) -> T | None:
        """Do the work in one transaction. If that fails, `failure` says why.

        After a failure every move tries again, so only a `patient` write then waits long for a busy file.
        """
        patience = _PATIENCE if patient or not self.failure else 0.02
        for is_retry in (False, True):
            try:
                with self._writable(patience) as connection:
                    connection.execute(f"PRAGMA busy_timeout = {1000 * patience:.0f}")
                    connection.execute("BEGIN IMMEDIATE")
                    self._version(connection)  # A newer release may be open in another window.
                    result = work(connection)
            except NewerData as newer:
                self.failure = newer
            except _FAILURES as error:
                if not is_retry and _is_damage(error) and self._set_aside():
                    continue
                self.failure = NotSaving(getattr(error, "strerror", None) or str(error))
            else:
                self.failure = None
                return result
            break
        self.close()
        return None

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows of a query. Raises a `StorageError` if there is a file and it cannot be read."""
        try:
            if self._connection:
                self._version(self._connection)
                return self._connection.execute(query, values).fetchall()
            if not self.path.exists():
                return []
            with closing(self._readable()) as connection:
                schema.check(connection, version := self._version(connection))
                return connection.execute(query, values).fetchall() if version else []
        except _FAILURES as error:
            # Only a game, which has the file open for writing, moves it; a report leaves it where it is.
            if self._connection and _is_damage(error) and self._set_aside():
                return []
            raise Unreadable(self.path, str(error)) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _writable(self, patience: float) -> sqlite3.Connection:
        # Another window may have set the file aside, or the player removed it.
        if self._connection and self._inode == self._inode_now():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._is_read_only():  # SQLite would leave read-only logs, which outlast the cause.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if _size(self._log) and _size(self.path) == 0:  # SQLite would begin anew, and delete the log.
            self._inode = self._inode_now()
            raise schema.NotOurTables
        connection = self._connection = _connect(self.path.as_uri(), patience)
        self._inode = self._inode_now()
        if self._version(connection) < schema.VERSION:
            schema.migrate(connection)
        schema.check(connection, self._version(connection))
        # With a write-ahead log, a commit survives a killed process without waiting for the disk.
        with suppress(sqlite3.OperationalError):  # another window is switching it on at this moment
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _readable(self) -> sqlite3.Connection:
        if _size(self.path) and (_size(self._log) or not self._is_read_only()):
            connection = _connect(f"{self.path.as_uri()}?mode=rw", _PATIENCE)
            with suppress(sqlite3.Error):  # A read-only disk has no room for the log's index.
                schema.version_of(connection)
                return connection
            connection.close()
        return _connect(f"{self.path.as_uri()}?immutable=1", _PATIENCE)

    def _is_read_only(self) -> bool:
        return self.path.exists() and not os.access(self.path, os.W_OK)

    def _version(self, connection: sqlite3.Connection) -> int:
        if (version := schema.version_of(connection)) > schema.VERSION:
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
    connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")  # The core refuses a damaged game.
    return connection


def _size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return None


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, UnicodeDecodeError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
