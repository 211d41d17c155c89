"""One window's hold on the saved games. No two windows have the same game in progress.

A game in progress has its window's number in the column `seat`. Only `start`, and a move in another game,
leave it. If the disk fails, all of this goes on in memory, and every change tries the disk again.
"""

import sqlite3
import time
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import islice
from pathlib import Path

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt, PuzzleResult
from aces_up.model.storage_errors import DamagedGame, OpenElsewhere, StorageError
from aces_up.storage import history, rows
from aces_up.storage.database import Database
from aces_up.storage.form import Form, form
from aces_up.storage.rows import SELECT_GAMES
from aces_up.storage.window_lock import NOBODY, WindowLock


class Saves:
    def __init__(self, path: Path) -> None:
        self._window = WindowLock(path.parent / "windows")
        self.database = Database(path, can_lock=self._window.can_lock)
        self._playing: str | None = None  # the game in progress; games go by their uid here
        self._moved: float | None = None  # when the player last moved in it, in this window
        self._looked_at: dict[str, float] = {}  # when each had last been played
        self._unsaved: dict[str, Game] = {}  # with moves that are not on the disk
        self._told: set[type[StorageError]] = set()

    def resume(self) -> Game | None:
        """Take over the latest unfinished game that no other window has."""
        tried = set()
        while (row := self._claim()) and row["id"] not in tried:
            tried.add(row["id"])
            try:
                game = rows.game_of(row)
                if not game.state.position.is_over:
                    self._playing, self._moved = game.uid, None
                    return game
            except DamagedGame as damage:
                self.database.notices.append(damage)
            self.database.queue(
                ("leave", row["id"]), "UPDATE games SET seat = NULL WHERE id = ?", [row["id"]]
            )
        return None

    def start(self, game: Game) -> None:
        """Leave the game in progress, which is a loss if it is unfinished, and go on with this one."""
        self._play(game, moved=False)

    def save(self, game: Game, moved: bool) -> None:
        """Save the game in progress. Another takes its place by a move, or raises `OpenElsewhere`.

        Without a move, another game keeps only its `helped` and its `skill`, and untouched practice nothing.
        """
        if moved or game.uid == self._playing:
            self._play(game, moved)
        elif (game.helped or game.skill) and (game.begun or not game.practice):
            row = rows.game_row(game, time.time())
            self.database.queue(("look", game.uid), _look_statement(tuple(row)), row)
            self._flush()

    def look_at(self, uid: str) -> Game:
        """A game from the history. Raises a `StorageError` if it cannot be opened."""
        for row in self.database.read(f"{SELECT_GAMES} WHERE uid = ?", (uid,)):
            self._looked_at[uid] = row["updated"]
            return rows.game_of(row)
        raise DamagedGame

    def daily(self, day: date) -> Game | None:
        """The game that has the day's result, or else the first that may yet have it."""
        found = self._read(
            "SELECT uid FROM games WHERE daily = ? AND NOT practice AND (begun OR helped) "
            "ORDER BY outcome IS NULL, coalesce(first_ended, ended), begun DESC, id",
            day.isoformat(),
        )
        for (uid,) in found:
            with suppress(StorageError):
                return self.look_at(uid)
        return None

    def unjudged(self, limit: int) -> list[Game]:
        """The latest games whose first ending has no skill yet."""
        query = f"{SELECT_GAMES} WHERE first_ended NOTNULL AND skill_par ISNULL ORDER BY first_ended DESC"
        with suppress(StorageError), self.database.reading() as connection:
            return list(islice(rows.undamaged(connection.execute(query), rows.game_of), limit))
        return []

    def save_puzzle(self, puzzle: PuzzleAttempt) -> None:
        self._store_puzzle(puzzle, given_up=False)

    def leave_puzzle(self, puzzle: PuzzleAttempt) -> None:
        """Go on to another. Unless this one is solved, it is a failed try, and rated if it was begun."""
        self._store_puzzle(puzzle, given_up=not puzzle.solved)

    def resume_puzzle(self) -> PuzzleAttempt | None:
        """The latest puzzle, unless it is solved or given up."""
        for row in self._read(f"{rows.SELECT_PUZZLES} WHERE is_sound ORDER BY updated DESC, id DESC LIMIT 1"):
            with suppress(DamagedGame):
                return None if row["solved"] or row["given_up"] else rows.puzzle_of(row)
        return None

    def attempts(self) -> list[PuzzleResult]:
        with suppress(StorageError):
            return history.attempts(self.database)
        return []

    def seen(self) -> frozenset[str]:
        """The things that the player has been told once."""
        return frozenset(name for (name,) in self._read(rows.SELECT_SEEN))

    def note_seen(self, name: str) -> None:
        self.database.queue(("seen", name), rows.NOTE_SEEN, (name,))
        self._flush()

    def has_played(self, deck: Deck) -> bool:
        return history.has_played(self.database, deck)

    def is_first_visit(self) -> bool:
        return not self._read("SELECT 1 FROM games WHERE begun LIMIT 1")

    def form(self, rules: str = CLASSIC.name) -> Form:
        with suppress(StorageError):
            return form(self.database, rules)
        return Form()

    @property
    def is_saving(self) -> bool:
        return self.database.failure is None

    def news(self) -> list[StorageError]:
        """What the player has not been told. Each kind of thing is told once a run."""
        database, news = self.database, []
        for error in [*database.notices, database.failure]:
            if error and type(error) not in self._told:
                self._told.add(type(error))
                news.append(error)
        database.notices.clear()
        return news

    def close(self) -> list[Record]:
        """Try the disk once more. Returns the games whose moves are still not on it."""
        self._flush(wait=True)
        self.database.close()
        self._window.release()
        return [game.record for game in self._unsaved.values()]

    def _play(self, game: Game, moved: bool) -> None:
        now, has_left = time.time(), False
        if game.uid != self._playing:
            has_left = self._playing is not None
            self._take_over(game.uid)
        self._looked_at.pop(game.uid, None)
        if moved:
            self._moved = now
        if moved or game.uid in self._unsaved:
            self._unsaved[game.uid] = game
        row = rows.game_row(game, now) | {"seat": self._window.number, "updated": self._moved or now}
        self.database.queue(("play", game.uid), _play_statement(tuple(row)), row | {"moved": self._moved})
        self._flush()
        if has_left or (moved and game.state.position.is_over):
            self.database.checkpoint()

    def _take_over(self, uid: str) -> None:
        for window, updated in self._read("SELECT seat, updated FROM games WHERE uid = ?", uid):
            # If it was played on since this window read it, a save would write over those moves.
            if self._window.is_anothers(window) or updated != self._looked_at.get(uid, updated):
                raise OpenElsewhere
        queue, former = self.database.queue, self._playing
        queue(("leave", former), "UPDATE games SET seat = NULL WHERE uid = ?", (former,))
        queue(("forget", former), "DELETE FROM games WHERE uid = ? AND NOT (begun OR helped)", (former,))
        queue("free", _FREE, (self._window.number,))
        self._playing, self._moved = uid, None

    def _claim(self) -> sqlite3.Row | None:
        """The latest game in progress that is not open in another window, which is now this window's."""
        query = f"{SELECT_GAMES} WHERE seat IS NOT NULL ORDER BY begun DESC, updated DESC"

        def latest_free(found: list[sqlite3.Row]) -> sqlite3.Row | None:
            return next((row for row in found if not self._window.is_anothers(row["seat"])), None)

        def claim(connection: sqlite3.Connection) -> sqlite3.Row | None:
            if row := latest_free(connection.execute(query).fetchall()):
                connection.execute(_FREE, (self._window.number,))
                connection.execute("UPDATE games SET seat = ? WHERE id = ?", (self._window.number, row["id"]))
            return row

        row = self.database.write(claim)
        return row if self.is_saving else latest_free(self._read(query))

    def _store_puzzle(self, puzzle: PuzzleAttempt, given_up: bool) -> None:
        row = rows.puzzle_row(puzzle, time.time(), given_up=given_up)
        # The save that closes a try must not be replaced in the queue by a later one.
        key = ("puzzle", puzzle.uid, puzzle.solved, puzzle.helped, puzzle.slipped, given_up)
        self.database.queue(key, _puzzle_statement(tuple(row)), row)
        self._flush()
        if puzzle.solved:
            self.database.checkpoint()

    def _flush(self, wait: bool = False) -> None:
        self.database.flush(wait=wait)
        if self.is_saving:
            self._unsaved.clear()

    def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        with suppress(StorageError):  # The next write fails too, and that one is reported.
            return self.database.read(query, values)
        return []


# An earlier window with this number may have left a game, which others must be free to take.
_FREE = f"UPDATE games SET seat = {NOBODY} WHERE seat = ?"


@cache
def _play_statement(columns: tuple[str, ...]) -> str:
    changes = {name: f":{name}" for name in columns if name not in ("uid", "rules", "deal", "cards")}
    changes |= {name: f"coalesce({name}, :{name})" for name in columns if name.startswith("first_")}
    changes |= _kept_by_looking(columns)
    changes["ended"] = "CASE WHEN outcome IS :outcome THEN ended ELSE :ended END"
    changes["updated"] = "coalesce(:moved, updated)"
    return rows.upsert("games", columns, changes)


@cache
def _look_statement(columns: tuple[str, ...]) -> str:
    return rows.upsert("games", columns, _kept_by_looking(columns))


def _kept_by_looking(columns: tuple[str, ...]) -> dict[str, str]:
    is_same_ending = "first_moves = :first_moves OR (first_moves IS NULL AND :seat IS NOT NULL)"
    return {"helped": "max(helped, :helped)"} | {
        name: f"coalesce({name}, CASE WHEN {is_same_ending} THEN :{name} END)"
        for name in columns
        if name.startswith("skill_")
    }


@cache
def _puzzle_statement(columns: tuple[str, ...]) -> str:
    """A try that is solved or given up stays as it was then."""
    changes = {name: f":{name}" for name in columns if name != "uid"}
    return f"{rows.upsert('puzzles', columns, changes)} WHERE NOT (solved OR given_up)"
