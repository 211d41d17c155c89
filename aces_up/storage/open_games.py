"""Loads and saves the games that one window has open. No two windows have the same game in progress.

A game in progress has its window's number in the column `seat`. It stays there until the window calls `start`
or makes a move in another game.
"""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from aces_up.model.clock import Clock
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.model.merging import COPY_MARK, GameCopy, continues, merge_games, origin_of
from aces_up.model.saving import after_viewing, version_of
from aces_up.model.storage_errors import DamagedGame, OpenElsewhere, PlayedElsewhere, StorageError
from aces_up.storage import rows, seats
from aces_up.storage.copies import change_game
from aces_up.storage.database import Database
from aces_up.storage.loaded_game import LoadedGame
from aces_up.storage.rows import SELECT_GAMES
from aces_up.storage.shown_stock import note_viewed_practice
from aces_up.storage.window_lock import WindowLock


class OpenGames:
    def __init__(self, database: Database, window: WindowLock, clock: Clock) -> None:
        self._database, self._window, self._clock = database, window, clock
        self._playing: str | None = None  # the uid of the game in progress
        self._loaded: dict[str, LoadedGame] = {}

    def resume(self) -> Game | None:
        """Take over the latest unfinished game that no other window has."""
        tried = set()
        while (row := seats.claim_latest_game(self._database, self._window)) and row["id"] not in tried:
            tried.add(row["id"])
            try:
                game = rows.game_of(row)
                if not game.state.position.is_over:
                    self._playing = game.uid
                    self._loaded[game.uid] = LoadedGame(game)
                    return game
            except DamagedGame as damage:
                self._database.notices.append(damage)
            self._database.queue_statement(
                ("leave", row["id"]), "UPDATE games SET seat = NULL WHERE id = ?", row["id"]
            )
        return None

    def start(self, game: Game) -> None:
        """Make this the game in progress. The previous one counts as a loss if it is unfinished."""
        self._save_as_game_in_progress(game, moved=False)

    def save(self, game: Game, moved: bool) -> None:
        """Save a game. A move in another game makes that the game in progress, or raises `OpenElsewhere`.

        For a game that is only viewed, only its help flag and its judgement are saved.
        """
        is_viewed_practice = game.practice and not game.begun
        if is_viewed_practice:
            key = ("shown", game.uid, game.moves, game.helped)
            self._database.queue(key, partial(note_viewed_practice, game=game))
        if moved or game.uid == self._playing:
            self._save_as_game_in_progress(game, moved)
        elif is_viewed_practice:
            self._flush()
        elif game.helped or game.skill:
            self.save_skill(game)

    def save_skill(self, game: Game) -> None:
        """Save how a game's first ending was judged, and that it had help, but none of its moves."""
        change = partial(after_viewing, game=game, now=self._clock.now())
        key = ("view", game.uid, game.helped, game.skill)
        self._database.queue(key, lambda connection: change_game(connection, game.uid, change))
        self._flush()

    def with_stored_changes(self, game: Game) -> Game:
        """The game that was just saved, with what an import or another window has added to it.

        The caller must go on with the returned game, since its next save will overwrite that version.
        """
        if game.uid != self._playing or self._loaded[game.uid].read is not game:
            return game
        loaded = self._loaded[game.uid]
        stored = next((copy.game for copy in loaded.stored if continues(copy.game, game)), game)
        if version_of(stored) == version_of(game):
            state = replace(game.state, second_guessed=stored.state.second_guessed)
            stored = replace(stored, state=state, seconds=game.seconds)
        elif continues(game, stored):
            return game
        else:
            self._database.notices.append(PlayedElsewhere())
        stored = replace(stored, uid=game.uid)
        loaded.read = game if stored == game else stored
        return loaded.read

    def load(self, uid: str) -> Game:
        """A game from the history. Raises a `StorageError` if it cannot be opened."""
        for row in self._database.read(f"{SELECT_GAMES} WHERE uid = ?", (uid,)):
            game = rows.game_of(row)
            if self._playing and origin_of(uid) == origin_of(self._playing):
                # Copies are numbered anew at each merge, so the uid does not tell which one is being played.
                if version_of(game) in self._loaded[self._playing].versions():
                    return replace(game, uid=self._playing)
                game = replace(game, uid=f"{self._playing}{COPY_MARK}{row['id']}")
            self._loaded.setdefault(game.uid, LoadedGame()).read = game
            return game
        raise DamagedGame

    def daily(self, day: date, game: GameKind = GameKind.CLASSIC) -> Game | None:
        """The game that is the day's result, or else the day's game that has got furthest."""
        query = """SELECT uid FROM games WHERE daily = ? AND rules = ? AND NOT (practice OR superseded)
            AND (begun OR helped) ORDER BY spare, score DESC, uid"""
        for (uid,) in self._database.read_or_nothing(query, (day.isoformat(), game)):
            with suppress(StorageError):
                return self.load(uid)
        return None

    def unsaved(self) -> list[str]:
        """The uids of the games that have moves which are not on the disk."""
        self._note_written()
        return [uid for uid, loaded in self._loaded.items() if loaded.moved_at is not None]

    def _save_as_game_in_progress(self, game: Game, moved: bool) -> None:
        """Save the game as this window's game in progress."""
        self._note_written()
        if game.uid != self._playing:
            self._take_over(game.uid)
        loaded = self._loaded.setdefault(game.uid, LoadedGame())
        now = self._clock.now()
        loaded.unwritten.append(game)
        if moved:
            loaded.moved_at = now
        change = loaded.change_that_saves(game, now)

        def write(connection: sqlite3.Connection) -> None:
            _, loaded.stored = change_game(
                connection, game.uid, partial(change, connection), self._window.number
            )

        self._database.queue(("play", game.uid), write)
        self._flush()

    def _take_over(self, uid: str) -> None:
        """Switch to the game with this uid. Raises `OpenElsewhere` if another window has it."""
        if seats.is_open_elsewhere(self._database, self._window, uid):
            raise OpenElsewhere
        if former := self._playing:
            self._database.queue(
                ("leave", former), lambda connection: change_game(connection, former, _marked_left)
            )
        self._database.queue_statement("free", seats.RELEASE_GAMES, self._window.number)
        self._playing = uid

    def _flush(self) -> None:
        self._database.flush()
        self._note_written()

    def _note_written(self) -> None:
        """If the last write succeeded, record that the unwritten saves are now on the disk."""
        if not self._database.failure:
            for loaded in self._loaded.values():
                if loaded.unwritten:
                    loaded.read, loaded.unwritten, loaded.moved_at = loaded.unwritten[-1], [], None


def _marked_left(copies: list[GameCopy]) -> list[GameCopy]:
    """The copies marked as left. A deal in which the player did nothing is dropped."""
    return merge_games(copy._replace(left=True) for copy in copies if copy.game.begun or copy.game.helped)
