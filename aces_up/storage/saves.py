"""One window's hold on the saved games. No two windows have the same game in progress."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from aces_up.storage.database import Database
from aces_up.storage.errors import DamagedGame, OpenElsewhere, StorageError
from aces_up.storage.game import SavedGame
from aces_up.storage.window_lock import NOBODY, WindowLock

T = TypeVar("T")


class Saves:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self._seat = WindowLock(path.parent / "windows")
        self._unsaved: dict[str, dict[str, object]] = {}  # kept until a write succeeds

    def resume(self) -> SavedGame | None:
        """Take over the latest unfinished game that no other window has."""
        tried = set()
        while (row := self._claim("seat IS NOT NULL")) and row["id"] not in tried:
            tried.add(row["id"])
            try:
                game = SavedGame.from_row(row)
                if not game.state.position.is_over:
                    return game
            except DamagedGame as damage:
                self.database.notices.append(damage)
            self._release(row)
        return None

    def reopen(self, uid: str) -> SavedGame:
        """Take over a game from the history."""
        row = self._claim("uid = ?", uid)
        if not row:
            raise self.database.failure or OpenElsewhere
        try:
            return SavedGame.from_row(row)
        except DamagedGame:
            self._release(row)
            raise

    def reopen_daily(self, day: date) -> SavedGame | None:
        """Take over the day's daily deal, if it was left unfinished."""
        query = "SELECT uid FROM games WHERE daily = ? AND begun AND outcome IS NULL ORDER BY updated DESC"
        for (uid,) in self._read(query, day.isoformat()):
            with suppress(StorageError):
                return self.reopen(uid)
        return None

    def save(self, game: SavedGame) -> None:
        self._store(game, self._seat.number)

    def leave(self, game: SavedGame) -> None:
        """Put a game into the history. If it is unfinished, it now counts as a loss."""
        self._store(game, None)

    def is_first_visit(self) -> bool:
        return not self._read("SELECT 1 FROM games WHERE begun LIMIT 1")

    def close(self) -> None:
        if self._unsaved:
            self._write(lambda connection: None, patient=True)
        self.database.close()
        self._seat.leave()

    def _store(self, game: SavedGame, seat: int | None) -> None:
        self._unsaved[game.uid] = game.to_row() | {"seat": seat, "updated": time.time()}
        self._write(lambda connection: None)

    def _write(self, work: Callable[[sqlite3.Connection], T], patient: bool = False) -> T | None:
        """Whatever is unsaved goes first, so that no work sees a game that is out of date."""

        def flush_and_work(connection: sqlite3.Connection) -> T:
            self._flush(connection)
            return work(connection)

        result = self.database.write(flush_and_work, patient=patient)
        if not self.database.failure:
            self._unsaved.clear()
        return result

    def _flush(self, connection: sqlite3.Connection) -> None:
        for row in self._unsaved.values():
            if row["seat"] is None and not (row["begun"] or row["helped"]):  # only looked at
                connection.execute("DELETE FROM games WHERE uid = :uid", row)
                continue
            connection.execute(
                f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)}) "
                f"ON CONFLICT (uid) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in row)}",
                row,
            )

    def _claim(self, condition: str, *values: str) -> sqlite3.Row | None:
        """The latest game that meets a condition and is not open in another window, now at this seat."""
        query = f"SELECT * FROM games WHERE {condition} ORDER BY begun DESC, updated DESC"

        def latest_free(rows: list[sqlite3.Row]) -> sqlite3.Row | None:
            return next((row for row in rows if not self._seat.is_anothers(row["seat"])), None)

        def claim(connection: sqlite3.Connection) -> sqlite3.Row | None:
            row = latest_free(connection.execute(query, values).fetchall())
            if row:
                # An earlier window at this seat may have left a game, which others must be free to take.
                connection.execute("UPDATE games SET seat = ? WHERE seat = ?", (NOBODY, self._seat.number))
                connection.execute("UPDATE games SET seat = ? WHERE id = ?", (self._seat.number, row["id"]))
            return row

        row = self._write(claim)
        return latest_free(self._read(query, *values)) if self.database.failure else row

    def _release(self, row: sqlite3.Row) -> None:
        statement = "UPDATE games SET seat = NULL WHERE id = ?"
        self._write(lambda connection: connection.execute(statement, (row["id"],)))

    def _read(self, query: str, *values: str) -> list[sqlite3.Row]:
        with suppress(StorageError):  # The next write fails too, and that one is reported.
            return self.database.read(query, values)
        return []
