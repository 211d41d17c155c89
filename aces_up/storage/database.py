"""The SQLite file. Play goes on even if it is damaged, of another format, or cannot be written."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from aces_up.model.storage_errors import NewerData, NoLocks, NotSaving, SetAside, StorageError, Unreadable
from aces_up.storage import schema

T = TypeVar("T")
Values = Sequence[object] | Mapping[str, object]
Change = Callable[[sqlite3.Connection], object]

# `UnicodeDecodeError` is raised when SQLite's error message quotes damaged text.
_STORAGE_EXCEPTIONS = (sqlite3.Error, OSError, UnicodeDecodeError)
_TIMEOUT = 2.0  # seconds to wait for another writer
_RETRY_TIMEOUT = 0.02  # seconds to wait once an earlier wait has failed


class Database:
    def __init__(self, path: Path, *, can_lock: bool = True) -> None:
        self.path = path
        self._log = Path(f"{path}-wal")
        self._can_lock = can_lock
        self.failure: StorageError | None = None  # why the last write failed
        self.notices: list[StorageError] = []  # problems to report; `Saves.take_new_errors` empties it
        self._queue: dict[Hashable, Change] = {}
        self._has_waited = False  # True if a wait for the file has failed since the last successful write.
        self._connection: sqlite3.Connection | None = None
        self._memory_copy: sqlite3.Connection | None = (
            # An in-memory copy of the file with the queued changes applied, for reads while writing fails.
            None
        )
        self._inode: int | None = None

    def queue(self, key: Hashable, change: Change) -> None:
        """Keep a change until a write succeeds. It replaces any queued change with the same key.

        Reads see the queued changes.
        """
        self._queue.pop(key, None)
        self._queue[key] = change
        if self._memory_copy:
            change(self._memory_copy)

    def queue_statement(self, key: Hashable, statement: str, *values: object) -> None:
        self.queue(key, lambda connection: connection.execute(statement, values))

    def flush(self, *, wait: bool = False) -> None:
        if self._queue:
            self.write(lambda connection: None, wait=wait)

    def write(self, work: Callable[[sqlite3.Connection], T], *, wait: bool = False) -> T | None:
        """Make the queued changes and do the work, in one transaction. If that fails, `failure` says why.

        After a failure every move tries again, so a busy file is then waited for only briefly, unless `wait`
        is true.
        """
        timeout = _TIMEOUT if wait else self._timeout()
        for is_retry in (False, True):
            try:
                with self._connection_for_writing(timeout) as connection:
                    connection.execute(f"PRAGMA busy_timeout = {1000 * timeout:.0f}")
                    connection.execute("BEGIN IMMEDIATE")
                    self._refuse_newer(connection)  # A newer release may be open in another window.
                    self._apply_queue(connection)
                    result = work(connection)
            except (NewerData, NoLocks) as error:
                self.failure = error
            except _STORAGE_EXCEPTIONS as error:
                if not is_retry and _is_damage(error) and self._set_aside():
                    continue
                self.failure = NotSaving(getattr(error, "strerror", None) or str(error))
            else:
                self.failure, self._has_waited = None, False
                self._queue.clear()
                self._drop_memory_copy()
                return result
            break
        self._has_waited = True
        self._disconnect()
        return None

    def checkpoint(self) -> None:
        """Move the write-ahead log into the file, so that a copy of the file alone is complete.

        This is slow.
        """
        if self._connection:
            with suppress(sqlite3.Error):  # If this fails, the data is still safe in the log.
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def read(self, query: str, values: Values = ()) -> list[sqlite3.Row]:
        """The rows of a query. Raises a `StorageError` if there is a file and it cannot be read."""
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def read_or_nothing(self, query: str, values: Values = ()) -> list[sqlite3.Row]:
        """Like `read`, but a file that cannot be read has no rows. The next write reports the failure."""
        with suppress(StorageError):
            return self.read(query, values)
        return []

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection for reading, with the tables in the current format.

        The file is never migrated by this.
        """
        try:
            if self._queue:
                yield self._copy_with_queued_changes()
            elif self._connection:
                self._refuse_newer(self._connection)
                yield self._connection
            else:
                with self._connection_for_reading() as connection:
                    yield connection
        except (sqlite3.Error, UnicodeDecodeError) as error:
            # Only a process that writes to the file sets it aside. `aces-up stats`, for example, does not.
            if self._connection and _is_damage(error):
                self._set_aside()
            raise Unreadable(self.path, str(error)) from error

    def close(self) -> None:
        self._disconnect()
        self._drop_memory_copy()

    def _timeout(self) -> float:
        """A locked file is waited for once, and not again by every read and write that follows."""
        return _RETRY_TIMEOUT if self._has_waited else _TIMEOUT

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _apply_queue(self, connection: sqlite3.Connection) -> None:
        for change in self._queue.values():
            change(connection)

    def _copy_with_queued_changes(self) -> sqlite3.Connection:
        if not self._memory_copy:
            try:
                with self._connection_for_reading() as source:
                    draft = _connect(":memory:")
                    source.backup(draft)
                self._apply_queue(draft)
            # The file cannot be read, so the copy holds only what this run has played.
            except (StorageError, *_STORAGE_EXCEPTIONS):
                draft = _connect(":memory:")
                schema.migrate(draft)
                self._apply_queue(draft)
            self._memory_copy = draft
        return self._memory_copy

    def _drop_memory_copy(self) -> None:
        if self._memory_copy:
            self._memory_copy.close()
            self._memory_copy = None

    def _connection_for_writing(self, timeout: float) -> sqlite3.Connection:
        if not self._can_lock:
            raise NoLocks
        # Another window may have set the file aside, or the player removed it.
        if self._connection and self._inode == self._inode_now():
            return self._connection
        self._disconnect()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite would create read-only log files, which would block writing later too.
        if self._is_read_only():
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # SQLite would treat an empty file as new, and delete the log with its data.
        if _file_size(self._log) and _file_size(self.path) == 0:
            self._inode = self._inode_now()
            raise schema.NotOurTables
        connection = self._connection = _connect(_sqlite_uri(self.path), timeout)
        self._inode = self._inode_now()
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            self._refuse_newer(connection)
            schema.migrate(connection)
        # With a write-ahead log, a commit survives a killed process without waiting for the disk.
        connection.execute(f"PRAGMA busy_timeout = {1000 * _RETRY_TIMEOUT:.0f}")
        with suppress(sqlite3.OperationalError):  # Another window may be switching the log on at this moment.
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    @contextmanager
    def _connection_for_reading(self) -> Iterator[sqlite3.Connection]:
        with ExitStack() as stack:
            try:
                connection = stack.enter_context(closing(self._opened_to_read(stack)))
            except OSError as error:
                raise Unreadable(self.path, error.strerror or "") from error
            self._refuse_newer(connection)
            if schema.version_of(connection) < schema.VERSION:
                copy = stack.enter_context(closing(_connect("")))  # a temporary file
                connection.backup(copy)
                schema.migrate(copy)
                connection = copy
            yield connection

    def _opened_to_read(self, stack: ExitStack) -> sqlite3.Connection:
        if not self.path.exists():
            return _connect(":memory:")
        if self._can_lock and _file_size(self.path) and (_file_size(self._log) or not self._is_read_only()):
            connection = _connect(_sqlite_uri(self.path, "mode=rw"), self._timeout())
            with suppress(sqlite3.Error):  # A read-only disk has no room for the log's index.
                schema.declared_version(connection)
                return connection
            connection.close()
            self._has_waited = True
        if _file_size(self.path) and _file_size(self._log):
            # Opening the file as immutable would ignore its log, so we read a copy of both.
            return _connect(_sqlite_uri(self._copy_to_temporary_folder(stack)))
        return _connect(_sqlite_uri(self.path, "immutable=1"))

    def _copy_to_temporary_folder(self, stack: ExitStack) -> Path:
        from shutil import copyfile
        from tempfile import TemporaryDirectory

        folder = Path(stack.enter_context(TemporaryDirectory()))
        for path in (self.path, self._log):
            copyfile(path, folder / path.name)
        return folder / self.path.name

    def _is_read_only(self) -> bool:
        return self.path.exists() and not os.access(self.path, os.W_OK)

    def _refuse_newer(self, connection: sqlite3.Connection) -> None:
        if schema.declared_version(connection) > schema.VERSION:
            raise NewerData(self.path)

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None

    def _set_aside(self) -> bool:
        """Rename a damaged database, so that a new one can be begun. Returns whether it is out of the way."""
        self._disconnect()
        if self._inode != self._inode_now():
            return True  # Another window has already set the file aside.
        stem = f"{self.path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        aside = self.path.with_name(stem)
        number = 0
        while aside.exists():
            number += 1
            aside = self.path.with_name(f"{stem}-{number}")
        try:
            for suffix in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        except OSError:
            return False
        self.notices.append(SetAside(aside))
        return True


def _sqlite_uri(path: Path, query: str = "") -> str:
    # Slashes are escaped too, or SQLite would take the server of a Windows network path for a URI's host.
    return f"file:{quote(os.fsencode(path), safe='')}?{query}"


def _connect(address: str, timeout: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    # Damaged text is let through here, and is refused when its game is loaded.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _file_size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return None


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, UnicodeDecodeError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
