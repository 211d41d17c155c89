"""Keeps SQLite's write-ahead log empty, so that the database file by itself holds the whole history.

A move is written to the log, which needs no wait for the disk. A thread then moves it into the file. That
does wait for the disk, so that a power cut cannot damage the file.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from aces_up.storage.connecting import connect, file_size, is_damage, sqlite_uri

_SECONDS_TO_PAINT = 0.03  # The thread leaves a write alone for this long, so that the move is painted first.
_MOST_IDLE_SECONDS = 30.0  # After this long the thread ends, and the next write starts another.


class WriteAheadLog:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.path = Path(f"{database}-wal")
        self._thread: threading.Thread | None = None
        self._write_lock = threading.Lock()
        self._written_at = 0.0
        self._has_changes = False
        self._is_stopping = threading.Event()
        # The file's size and time when the log was last emptied. None while a write is on its way there.
        self._file_as_left: tuple[int, int] | None = None

    @property
    def is_empty(self) -> bool:
        return not file_size(self.path)

    def file_was_changed_by_others(self) -> bool:
        """Whether another window has written to the file, or the player has copied another over it."""
        as_left = self._file_as_left
        return as_left is not None and as_left != self._file_now()

    def is_of_another_file(self) -> bool:
        """Whether the file is sound by itself, and this log would damage it or take games from it.

        A process that is killed just after a write leaves a log, and SQLite applies it to whatever file has
        the database's name. The check changes neither of them.
        """
        with suppress(sqlite3.Error):  # The file is locked, for example, which is reported when it is used.
            if not self.is_empty and (alone := self._deals_played("immutable=1")) is not None:
                with_log = self._deals_played("mode=ro")
                return with_log is None or not with_log >= alone
        return False

    @contextmanager
    def writing(self, connection: sqlite3.Connection) -> Iterator[None]:
        """Goes round a transaction, and has its changes moved into the file soon after it."""
        with self._write_lock:
            # When SQLite starts a log again it waits for the disk, so that a power cut cannot mix old entries
            # with new ones. An empty log has no old entries.
            if self.is_empty and connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal":
                connection.execute("PRAGMA synchronous = OFF")
            self._file_as_left = None
            try:
                yield
            finally:
                connection.execute("PRAGMA synchronous = NORMAL")
            self._written_at, self._has_changes = time.monotonic(), True
            if not self._thread:
                self._thread = threading.Thread(target=self._keep_empty, name="write-ahead log", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        """End the thread. SQLite itself empties the log when its last connection closes."""
        if thread := self._thread:
            self._is_stopping.set()
            thread.join()
            self._is_stopping.clear()
        self._thread = self._file_as_left = None

    def _keep_empty(self) -> None:
        # The thread looks by itself, since on a busy computer waking it would delay the move.
        while not self._is_stopping.wait(_SECONDS_TO_PAINT):
            with self._write_lock:
                written_at = self._written_at
                age = time.monotonic() - written_at
                if age > _MOST_IDLE_SECONDS and not self._has_changes:
                    self._thread = None
                    return
            if self._has_changes and age >= _SECONDS_TO_PAINT:
                try:
                    self._move_into_file(written_at)
                except (
                    sqlite3.Error,
                    OSError,
                ):  # The changes are safe in the log, and are moved with the next.
                    self._has_changes = self._written_at != written_at

    def _move_into_file(self, written_at: float) -> None:
        with closing(connect(sqlite_uri(self._database, "mode=rw"))) as connection:
            # This step waits for the disk, and lets the next move be written meanwhile.
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            with self._write_lock:
                if self._written_at != written_at:
                    return
                # Another process may be in the way, as a long export is.
                is_busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                if not is_busy:
                    self._has_changes, self._file_as_left = False, self._file_now()

    def _file_now(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self._database.stat()
            return status.st_size, status.st_mtime_ns
        return None

    def _deals_played(self, how_to_open: str) -> set[object] | None:
        """None if the database is damaged."""
        try:
            with closing(connect(sqlite_uri(self._database, how_to_open))) as connection:
                if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok":
                    return {cards for (cards,) in connection.execute("SELECT cards FROM games WHERE begun")}
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not is_damage(error):
                raise
        return None
