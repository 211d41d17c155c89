"""Tells which windows are open. Each holds a numbered lock, which the system frees even after `kill -9`.

A window is one running copy of the game. The locks are SQLite's, since those work the same on every platform.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

NO_WINDOW = 0  # the window number of a game that waits to be resumed


class WindowLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock: sqlite3.Connection | None = None
        self.number = NO_WINDOW
        self.can_lock = True
        # If the lock file cannot be made, saving fails too, and that is reported.
        with suppress(OSError, sqlite3.Error):
            folder.mkdir(parents=True, exist_ok=True)
            number = 1
            while not (lock := _try_to_lock(self._lock_path(number))):
                if not self._locks_work():
                    self.can_lock = False
                    return
                number += 1
            self._lock, self.number = lock, number

    def is_held_by_other_window(self, number: object) -> bool:
        """Whether another window that is still open has this number."""
        if not self.can_lock or not isinstance(number, int) or number in (NO_WINDOW, self.number):
            return False
        with suppress(OSError, sqlite3.Error):
            return self._lock_path(number).exists() and not _is_free(self._lock_path(number))
        return False

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    def _locks_work(self) -> bool:
        """Whether this drive supports locks. If it does not, SQLite says "busy" even for a brand-new file."""
        path = self._lock_path(os.urandom(8).hex())
        try:
            return _is_free(path)
        finally:
            path.unlink(missing_ok=True)

    def _lock_path(self, name: int | str) -> Path:
        return self._folder / f"{name}.lock"


def _is_free(path: Path) -> bool:
    if lock := _try_to_lock(path):
        lock.close()
    return lock is not None


def _try_to_lock(path: Path) -> sqlite3.Connection | None:
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return lock
