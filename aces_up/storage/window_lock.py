"""Tells which windows are open. Each holds a numbered lock, which the system frees even after `kill -9`.

The locks are SQLite's own, since those work the same on every platform.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

NOBODY = 0  # the seat of a game that waits to be resumed


class WindowLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock: sqlite3.Connection | None = None
        self.number = NOBODY
        with suppress(OSError, sqlite3.Error):  # A disk that takes no lock takes no game either.
            folder.mkdir(parents=True, exist_ok=True)
            number = 1
            while not (lock := self._take(number)):
                number += 1
            self._lock, self.number = lock, number

    def is_anothers(self, number: int | None) -> bool:
        """Whether another window that is still open has this seat."""
        if not isinstance(number, int) or number in (NOBODY, self.number):
            return False
        with suppress(sqlite3.Error):
            if not (lock := self._take(number)):
                return True
            lock.close()
        return False

    def leave(self) -> None:
        if self._lock:
            self._lock.close()

    def _take(self, number: int) -> sqlite3.Connection | None:
        lock = sqlite3.connect(self._folder / f"{number}.lock", timeout=0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return None
        return lock
