"""Loads and saves the attempts at puzzles that one window has open."""

import sqlite3
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace

from aces_up.core.rules import CLASSIC
from aces_up.model.clock import Clock
from aces_up.model.merging import AttemptCopy
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, PuzzleResult, TryVerdict
from aces_up.model.saving import after_trying
from aces_up.model.storage_errors import StorageError
from aces_up.storage import history, rows
from aces_up.storage.copies import change_attempt
from aces_up.storage.database import Database
from aces_up.storage.row_checks import VALID_PUZZLE
from aces_up.storage.shown_stock import has_seen_more_than_puzzle
from aces_up.storage.window_lock import WindowLock

# Sorted by id, the order in which they were added to this folder, since a clock may have been wrong.
_SELECT_UNFINISHED = f"""{rows.SELECT_PUZZLES}
    WHERE kind = 'puzzle' AND rules = ? AND NOT (solved OR given_up OR spare) ORDER BY id DESC"""
_SELECT_LATEST_DECISION_TIME = (
    "SELECT decided FROM puzzles WHERE decided BETWEEN 0 AND 9e9 ORDER BY decided DESC LIMIT 1"
)


class SavedPuzzles:
    def __init__(self, database: Database, window: WindowLock, clock: Clock) -> None:
        self._database, self._window, self._clock = database, window, clock
        # For each attempt's uid, the versions of its moves that this window has read and may overwrite.
        self._read: defaultdict[str, set[Hashable]] = defaultdict(set)
        self._solved: set[str] = set()
        self._unsaved: set[str] = set()

    def resume(self, rules: str = CLASSIC.name) -> PuzzleAttempt | None:
        """Take over the latest unfinished puzzle that is not open in another window."""

        def latest_free(connection: sqlite3.Connection) -> PuzzleAttempt | None:
            found = connection.execute(_SELECT_UNFINISHED, (rules,)).fetchall()
            free = (row for row in found if not self._window.is_held_by_other_window(row["seat"]))
            return next(rows.undamaged(free, rows.puzzle_of), None)

        def claim(connection: sqlite3.Connection) -> PuzzleAttempt | None:
            if attempt := latest_free(connection):
                connection.execute(
                    "UPDATE puzzles SET seat = ? WHERE uid = ?", (self._window.number, attempt.uid)
                )
            return attempt

        attempt = self._database.write(claim)
        if self._database.failure:
            with suppress(StorageError), self._database.reading() as connection:
                attempt = latest_free(connection)
        if attempt:
            self._read[attempt.uid] = {attempt.moves}
        return attempt

    def open(self, new: PuzzleAttempt) -> PuzzleAttempt:
        """The stored attempt with the uid of `new` if it has been begun, and otherwise `new`."""
        with suppress(StorageError):
            found = self._database.read(f"{rows.SELECT_PUZZLES} WHERE uid = ? AND begun", (new.uid,))
            for attempt in rows.undamaged(found, rows.puzzle_of):
                self._read[attempt.uid].add(attempt.moves)
                return attempt
        return new

    def results(self, rules: str = CLASSIC.name) -> list[PuzzleResult]:
        """The decided attempts at one game's puzzles and daily fives, oldest first."""
        with suppress(StorageError):
            return history.attempts(self._database, rules)
        return []

    def unfinished(self, rules: str = CLASSIC.name) -> list[PuzzleResult]:
        """The open attempts as unrated results, so that another window is not given the same puzzle."""
        query = f"""SELECT puzzle, grade FROM puzzles WHERE kind = 'puzzle' AND rules = ?
            AND NOT (solved OR given_up OR spare) AND {VALID_PUZZLE}"""
        return [
            PuzzleResult(puzzle, grade, rated=False, solved=False, first_try=True)
            for puzzle, grade in self._database.read_or_nothing(query, (rules,))
        ]

    def leave(self, attempt: PuzzleAttempt) -> None:
        """Close the attempt. Unless it is solved it is given up, which is a miss only if it was begun."""
        self.save(attempt, given_up=not attempt.solved)

    def save(self, attempt: PuzzleAttempt, given_up: bool = False) -> PuzzleAttempt:
        """Save the attempt. If another window has already failed it, it is returned marked as failed."""
        # A solved attempt is not saved again, whatever the player tries afterwards.
        if attempt.uid in self._solved or attempt.kind is AttemptKind.PRACTICE:
            return attempt
        if self._solution_was_seen(attempt):
            attempt = replace(attempt, helped=True)
        new = AttemptCopy(attempt, self._clock.now(), given_up)
        read = frozenset(self._read[attempt.uid])
        stored = [new]

        def write(connection: sqlite3.Connection) -> None:
            # The player's grade depends on the order of the verdicts, so their times must rise even if the
            # clock is set back.
            (latest,) = connection.execute(_SELECT_LATEST_DECISION_TIME).fetchone() or (0.0,)
            decided_at = max(new.updated, latest + 0.001)
            _, stored[:] = change_attempt(
                connection,
                attempt.uid,
                lambda old: after_trying(old, read, new, decided_at),
                self._window.number,
            )

        # The queue key includes the verdict, so that a later save cannot replace the one that decided it.
        self._database.queue(
            ("puzzle", attempt.uid, attempt.solved, attempt.verdict(given_up), given_up), write
        )
        self._database.flush()
        if not self._database.failure:
            self._read[attempt.uid].clear()
            self._unsaved.clear()
        elif attempt.begun:
            self._unsaved.add(attempt.uid)
        self._read[attempt.uid].add(attempt.moves)
        if attempt.solved:
            self._solved.add(attempt.uid)
        decision = stored[0].decision
        is_missed = decision is not None and decision.verdict is TryVerdict.MISSED
        if is_missed and attempt.verdict(given_up) is not TryVerdict.MISSED:
            return replace(attempt, slipped=True)  # Another copy of it was missed first.
        return attempt

    def unsaved(self) -> list[str]:
        """The uids of the begun attempts that are not on the disk."""
        return sorted(self._unsaved) if self._database.failure else []

    def _solution_was_seen(self, attempt: PuzzleAttempt) -> bool:
        """Whether an attempt that would score at the first try had help from outside it."""
        counts = attempt.kind is AttemptKind.FIVE or attempt.rated
        if counts and attempt.verdict() is TryVerdict.FIRST_TRY:
            with suppress(StorageError), self._database.reading() as connection:
                return has_seen_more_than_puzzle(connection, attempt)
        return False
