"""The SQLite file. Play goes on even if it is damaged, of another format, or cannot be written."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import TypeVar

from aces_up.model.storage_errors import NewerData, NoLocks, NotSaving, SetAside, StorageError, Unreadable
from aces_up.storage import schema
from aces_up.storage.connecting import connect, file_size, is_damage, sqlite_uri
from aces_up.storage.write_ahead_log import WriteAheadLog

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
        self._log = WriteAheadLog(path)
        self._can_lock = can_lock
        self.failure: StorageError | None = None  # why the last write failed
        self.notices: list[StorageError] = []  # problems to report; `Saves.take_new_errors` empties it
        self._queue: dict[Hashable, Change] = {}
        self._has_waited = False  # True if a wait for the file has failed since the last successful write.
        self._connection: sqlite3.Connection | None = None
        # A copy of the file with the queued changes applied, for reads while writing fails.
        self._memory_copy: sqlite3.Connection | None = None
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
                connection = self._connection_for_writing(timeout)
                with self._log.writing(connection), connection:
                    connection.execute(f"PRAGMA busy_timeout = {1000 * timeout:.0f}")
                    connection.execute("BEGIN IMMEDIATE")
                    self._refuse_newer(connection)  # A newer release may be open in another window.
                    self._apply_queue(connection)
                    result = work(connection)
            except (NewerData, NoLocks) as error:
                self.failure = error
            except _STORAGE_EXCEPTIONS as error:
                if not is_retry and is_damage(error) and self._set_aside():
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
            elif self._connection and not self._file_was_replaced():
                self._refuse_newer(self._connection)
                yield self._connection
            else:
                self._disconnect()
                with self._connection_for_reading() as connection:
                    yield connection
        except (sqlite3.Error, UnicodeDecodeError) as error:
            # Only a process that writes to the file sets it aside. `aces-up stats`, for example, does not.
            if self._connection and is_damage(error):
                self._set_aside()
            raise Unreadable(self.path, str(error)) from error

    def close(self) -> None:
        self._disconnect()
        self._drop_memory_copy()

    def _timeout(self) -> float:
        """A locked file is waited for once, and not again by every read and write that follows."""
        return _RETRY_TIMEOUT if self._has_waited else _TIMEOUT

    def _file_was_replaced(self) -> bool:
        """Whether the connection is out of date. Another window may have set the file aside, for example."""
        return self._inode != self._inode_now() or self._log.file_was_changed_by_others()

    def _disconnect(self) -> None:
        self._log.stop()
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
                    draft = connect(":memory:")
                    source.backup(draft)
                self._apply_queue(draft)
            # The file cannot be read, so the copy holds only what this run has played.
            except (StorageError, *_STORAGE_EXCEPTIONS):
                draft = connect(":memory:")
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
        if self._connection and not self._file_was_replaced():
            return self._connection
        self._disconnect()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite would create read-only log files, which would block writing later too.
        if self._is_read_only():
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # SQLite would treat an empty file as new, and delete the log with its data.
        if not self._log.is_empty and file_size(self.path) == 0:
            self._inode = self._inode_now()
            raise schema.NotOurTables
        if self._log.is_of_another_file():
            self._rename_as_damaged("-wal", "-shm")
        connection = self._connection = connect(sqlite_uri(self.path), timeout)
        self._inode = self._inode_now()
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            self._refuse_newer(connection)
            schema.migrate(connection)
        # With a write-ahead log, a commit survives a killed process without waiting for the disk.
        connection.execute(f"PRAGMA busy_timeout = {1000 * _RETRY_TIMEOUT:.0f}")
        with suppress(sqlite3.OperationalError):  # Another window may be switching the log on at this moment.
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # Only `WriteAheadLog` moves it into the file.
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
                copy = stack.enter_context(closing(connect("")))  # a temporary file
                connection.backup(copy)
                schema.migrate(copy)
                connection = copy
            yield connection

    def _opened_to_read(self, stack: ExitStack) -> sqlite3.Connection:
        if not self.path.exists():
            return connect(":memory:")
        if self._can_lock and file_size(self.path) and self._log.is_of_another_file():
            return connect(sqlite_uri(self.path, "immutable=1"))
        if self._can_lock and file_size(self.path) and not (self._log.is_empty and self._is_read_only()):
            connection = connect(sqlite_uri(self.path, "mode=rw"), self._timeout())
            with suppress(sqlite3.Error):  # A read-only disk has no room for the log's index.
                schema.declared_version(connection)
                return connection
            connection.close()
            self._has_waited = True
        if file_size(self.path) and not self._log.is_empty:
            # Opening the file as immutable would ignore its log, so we read a copy of both.
            return connect(sqlite_uri(self._copy_to_temporary_folder(stack)))
        return connect(sqlite_uri(self.path, "immutable=1"))

    def _copy_to_temporary_folder(self, stack: ExitStack) -> Path:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        for path in (self.path, self._log.path):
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
        try:
            self.notices.append(SetAside(self._rename_as_damaged("-wal", "-shm", "-journal", "")))
        except OSError:
            return False
        return True

    def _rename_as_damaged(self, *suffixes: str) -> Path:
        """Rename the files whose names are the database's with these suffixes. Returns the new stem."""
        stem = f"{self.path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        aside = self.path.with_name(stem)
        number = 0
        while aside.exists():
            number += 1
            aside = self.path.with_name(f"{stem}-{number}")
        for suffix in suffixes:
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        return aside
