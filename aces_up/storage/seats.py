"""Which window has which game in progress. The column `seat` holds that window's number."""

import sqlite3
from contextlib import suppress

from aces_up.model.merging import origin_of
from aces_up.model.storage_errors import StorageError
from aces_up.storage.copies import IS_FIRST_COPY, OF_ORIGIN
from aces_up.storage.database import Database
from aces_up.storage.play_order import LAST_MOVED
from aces_up.storage.rows import SELECT_GAMES
from aces_up.storage.window_lock import NO_WINDOW, WindowLock

# Releases any game that still has this window's number, so that another window can resume it.
RELEASE_GAMES = f"UPDATE games SET seat = {NO_WINDOW} WHERE seat = ?"
_SELECT_GAMES_IN_PROGRESS = f"""{SELECT_GAMES} WHERE seat IS NOT NULL AND {IS_FIRST_COPY}
    AND NOT (superseded AND daily NOTNULL) ORDER BY begun DESC, {LAST_MOVED} DESC"""


def is_open_elsewhere(database: Database, window: WindowLock, uid: str) -> bool:
    """Whether another open window has this game, or a copy of it, in progress."""
    with suppress(StorageError):
        found = database.read(f"SELECT seat FROM games WHERE {OF_ORIGIN}", {"origin": origin_of(uid)})
        return any(window.is_held_by_other_window(seat) for (seat,) in found)
    return False


def claim_latest_game(database: Database, window: WindowLock) -> sqlite3.Row | None:
    """Take over the latest game in progress that is not open in another window, and return its row."""

    def latest_free(found: list[sqlite3.Row]) -> sqlite3.Row | None:
        return next((row for row in found if not window.is_held_by_other_window(row["seat"])), None)

    def claim(connection: sqlite3.Connection) -> sqlite3.Row | None:
        connection.execute("UPDATE puzzles SET seat = NULL WHERE seat = ?", (window.number,))
        if row := latest_free(connection.execute(_SELECT_GAMES_IN_PROGRESS).fetchall()):
            connection.execute(RELEASE_GAMES, (window.number,))
            connection.execute("UPDATE games SET seat = ? WHERE id = ?", (window.number, row["id"]))
        return row

    row = database.write(claim)
    if database.failure is None:
        return row
    with suppress(StorageError):  # The game cannot be claimed, but it can still be read and played on.
        return latest_free(database.read(_SELECT_GAMES_IN_PROGRESS))
    return None
