"""One window's access to the saved games. No two windows have the same game or puzzle in progress.

A game in progress has its window's number in the column `seat`. It stays there until the window calls `start`
or makes a move in another game. If the disk fails, everything goes on in memory, and every change tries the
disk again.
"""

import sqlite3
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC
from aces_up.model.clock import Clock
from aces_up.model.days import DailyFiveResult
from aces_up.model.game import Game
from aces_up.model.merging import COPY_MARK, GameCopy, continues, merge_games, origin_of
from aces_up.model.mistakes import Mistake
from aces_up.model.puzzle import PuzzleAttempt, PuzzleResult
from aces_up.model.saving import after_viewing, version_of
from aces_up.model.storage_errors import DamagedGame, OpenElsewhere, PlayedElsewhere, StorageError
from aces_up.storage import history, rows, seats
from aces_up.storage.attempts import OpenAttempts
from aces_up.storage.copies import change_game
from aces_up.storage.database import Database
from aces_up.storage.loaded_game import LoadedGame
from aces_up.storage.recent_results import RecentResults, recent_results
from aces_up.storage.row_checks import VALID_PUZZLE
from aces_up.storage.rows import SELECT_GAMES
from aces_up.storage.window_lock import WindowLock


class Saves:
    def __init__(self, path: Path, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self._window = WindowLock(path.parent / "windows")
        self.database = Database(path, can_lock=self._window.can_lock)
        self._attempts = OpenAttempts(self.database, self._window, self.clock)
        self._playing: str | None = None  # the uid of the game in progress
        self._loaded: dict[str, LoadedGame] = {}
        self._reported_errors: set[type[StorageError]] = set()

    # Games.

    def resume(self) -> Game | None:
        """Take over the latest unfinished game that no other window has."""
        tried = set()
        while (row := seats.claim_latest_game(self.database, self._window)) and row["id"] not in tried:
            tried.add(row["id"])
            try:
                game = rows.game_of(row)
                if not game.state.position.is_over:
                    self._playing = game.uid
                    self._loaded[game.uid] = LoadedGame(game)
                    return game
            except DamagedGame as damage:
                self.database.notices.append(damage)
            self._queue_statement(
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
        if moved or game.uid == self._playing:
            self._save_as_game_in_progress(game, moved)
        elif game.practice and not game.begun:
            cards = rows.spaced(game.state.deck.cards)
            self._queue_statement(("deck", cards), rows.INSERT_SEEN_DECK, cards)
            self._flush()
        elif game.helped or game.skill:
            self.save_skill(game)

    def save_skill(self, game: Game) -> None:
        """Save how a game's first ending was judged, and that it had help, but none of its moves."""
        change = partial(after_viewing, game=game, now=self.clock.now())
        key = ("view", game.uid, game.helped, game.skill)
        self.database.queue(key, lambda connection: change_game(connection, game.uid, change))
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
            self._reported_errors.discard(PlayedElsewhere)
            self.database.notices.append(PlayedElsewhere())
        stored = replace(stored, uid=game.uid)
        loaded.read = game if stored == game else stored
        return loaded.read

    def load_game(self, uid: str) -> Game:
        """A game from the history. Raises a `StorageError` if it cannot be opened."""
        for row in self.database.read(f"{SELECT_GAMES} WHERE uid = ?", (uid,)):
            game = rows.game_of(row)
            if self._playing and origin_of(uid) == origin_of(self._playing):
                # Copies are numbered anew at each merge, so the uid does not tell which one is being played.
                if version_of(game) in self._loaded[self._playing].versions():
                    return replace(game, uid=self._playing)
                game = replace(game, uid=f"{self._playing}{COPY_MARK}{row['id']}")
            self._loaded.setdefault(game.uid, LoadedGame()).read = game
            return game
        raise DamagedGame

    def daily(self, day: date) -> Game | None:
        """The game that is the day's result, or else the day's game that has got furthest."""
        query = (
            "SELECT uid FROM games WHERE daily = ? AND NOT practice AND (begun OR helped) ORDER BY spare, id"
        )
        for (uid,) in self._read_ignoring_errors(query, day.isoformat()):
            with suppress(StorageError):
                return self.load_game(uid)
        return None

    def unjudged(self, limit: int) -> list[Game]:
        """The latest games whose first ending has not been judged, or only by an earlier release."""
        query = f"{SELECT_GAMES} WHERE first_ended NOTNULL AND skill_choices ISNULL AND NOT practice "
        query += "ORDER BY first_ended DESC"
        with suppress(StorageError), self.database.reading() as connection:
            return list(islice(rows.undamaged(connection.execute(query), rows.game_of), limit))
        return []

    def has_played(self, deck: Deck) -> bool:
        return history.has_played(self.database, deck)

    def is_first_visit(self) -> bool:
        return not self._read_ignoring_errors("SELECT 1 FROM games WHERE begun LIMIT 1")

    def recent_results(self, rules: str = CLASSIC.name) -> RecentResults:
        with suppress(StorageError):
            return recent_results(self.database, rules)
        return RecentResults()

    # Puzzles.

    def save_puzzle(self, attempt: PuzzleAttempt) -> PuzzleAttempt:
        """Save the attempt. It is returned marked as slipped if another window or folder missed it first."""
        return self._attempts.save(attempt, given_up=False)

    def leave_puzzle(self, attempt: PuzzleAttempt) -> None:
        """Close the attempt.

        Unless it is solved it is given up, which lowers the grade only if it was begun.
        """
        self._attempts.save(attempt, given_up=not attempt.solved)

    def resume_puzzle(self, rules: str = CLASSIC.name) -> PuzzleAttempt | None:
        """Take over the latest puzzle that is neither solved nor given up, and that no other window has."""
        return self._attempts.resume(rules)

    def attempts(self, rules: str = CLASSIC.name) -> list[PuzzleResult]:
        """The decided attempts at one game's ordinary puzzles, oldest first."""
        with suppress(StorageError):
            return history.attempts(self.database, rules)
        return []

    def open_puzzles(self, rules: str = CLASSIC.name) -> list[PuzzleResult]:
        """The unfinished attempts, as unrated results, so that the same puzzle is not given to another
        window.
        """
        query = f"""SELECT puzzle, grade FROM puzzles WHERE kind = 'puzzle' AND rules = ?
            AND NOT (solved OR given_up OR spare) AND {VALID_PUZZLE}"""
        return [
            PuzzleResult(puzzle, grade, rated=False, solved=False, first_try=True)
            for puzzle, grade in self._read_ignoring_errors(query, rules)
        ]

    def open_attempt(self, new: PuzzleAttempt) -> PuzzleAttempt:
        """The stored attempt at a mistake or at one of the daily five, or `new` if none has been begun."""
        return self._attempts.open(new)

    def due_mistakes(self) -> list[Mistake]:
        """The player's own mistakes that are to be tried now: at most five a day, the costliest first."""
        from aces_up.storage.five_and_mistakes import due_mistakes

        with suppress(StorageError):
            return due_mistakes(self.database, self.clock.today())
        return []

    def daily_five(self, day: date) -> DailyFiveResult:
        """How far the player has come with a day's five."""
        from aces_up.storage.five_and_mistakes import daily_five_results

        with suppress(StorageError):
            return daily_five_results(self.database).get(day, DailyFiveResult(day))
        return DailyFiveResult(day)

    # The tips and lessons that the player has seen, errors and closing.

    def seen(self) -> frozenset[str]:
        """The names of the tips, warnings and lessons that the player has already had."""
        return frozenset(name for (name,) in self._read_ignoring_errors(rows.SELECT_SEEN))

    def note_seen(self, name: str) -> None:
        self._queue_statement(("seen", name), rows.INSERT_SEEN, name)
        self._flush()

    @property
    def is_saving(self) -> bool:
        return self.database.failure is None

    def take_new_errors(self) -> list[StorageError]:
        """The errors that the player has not been told of. Each kind of error is returned once in a run."""
        database, news = self.database, []
        for error in [*database.notices, database.failure]:
            if error and type(error) not in self._reported_errors:
                self._reported_errors.add(type(error))
                news.append(error)
        database.notices.clear()
        return news

    def close(self) -> list[Record]:
        """Try to write once more, and close. Returns the games whose moves could not be saved."""
        self._flush(wait=True)
        self.database.close()
        self._window.release()
        return [
            loaded.unwritten[-1].history_record
            for loaded in self._loaded.values()
            if loaded.moved_at is not None
        ]

    def _save_as_game_in_progress(self, game: Game, moved: bool) -> None:
        """Save the game as this window's game in progress."""
        self._note_written()
        has_left = self._playing not in (None, game.uid)
        if game.uid != self._playing:
            self._take_over(game.uid)
        loaded = self._loaded.setdefault(game.uid, LoadedGame())
        now = self.clock.now()
        loaded.unwritten.append(game)
        if moved:
            loaded.moved_at = now
        change = loaded.change_that_saves(game, now, self.clock.today())

        def write(connection: sqlite3.Connection) -> None:
            _, loaded.stored = change_game(
                connection, game.uid, partial(change, connection), self._window.number
            )

        self.database.queue(("play", game.uid), write)
        self._flush()
        if has_left or (moved and game.state.position.is_over):
            self.database.checkpoint()

    def _take_over(self, uid: str) -> None:
        """Switch to the game with this uid. Raises `OpenElsewhere` if another window has it."""
        if seats.is_open_elsewhere(self.database, self._window, uid):
            raise OpenElsewhere
        if former := self._playing:
            self.database.queue(
                ("leave", former), lambda connection: change_game(connection, former, _marked_left)
            )
        self._queue_statement("free", seats.RELEASE_GAMES, self._window.number)
        self._playing = uid

    def _queue_statement(self, key: Hashable, statement: str, *values: object) -> None:
        self.database.queue(key, lambda connection: connection.execute(statement, values))

    def _flush(self, wait: bool = False) -> None:
        self.database.flush(wait=wait)
        self._note_written()

    def _note_written(self) -> None:
        """If the last write succeeded, record that the unwritten saves are now on the disk."""
        if self.is_saving:
            for loaded in self._loaded.values():
                if loaded.unwritten:
                    loaded.read, loaded.unwritten, loaded.moved_at = loaded.unwritten[-1], [], None

    def _read_ignoring_errors(self, query: str, *values: object) -> list[sqlite3.Row]:
        with suppress(StorageError):  # The next write fails too, and that one is reported.
            return self.database.read(query, values)
        return []


def _marked_left(copies: list[GameCopy]) -> list[GameCopy]:
    """The copies marked as left. A deal in which the player did nothing is dropped."""
    return merge_games(copy._replace(left=True) for copy in copies if copy.game.begun or copy.game.helped)
