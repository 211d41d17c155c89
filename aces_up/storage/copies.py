"""Reads and writes all the copies of one game, or of one attempt, inside a transaction.

`model.merging` decides which copies are kept. No other module writes the moves of a game or an attempt.
"""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from aces_up.model.game import FirstEnding
from aces_up.model.merging import COPY_MARK, AttemptCopy, GameCopy, mark_the_copy_that_counts, origin_of
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage import rows
from aces_up.storage.row_checks import VALID_GAME
from aces_up.storage.window_lock import NO_WINDOW

T = TypeVar("T")

# Selects all the copies of one game. Their uids end in the mark and digits, and `:` sorts after the digits.
OF_ORIGIN = f"(uid = :origin OR uid BETWEEN :origin || '{COPY_MARK}' AND :origin || '{COPY_MARK}:')"


def change_game(
    connection: sqlite3.Connection,
    uid: str,
    change: Callable[[list[GameCopy]], Sequence[GameCopy]],
    seat: int | None = None,
) -> tuple[list[GameCopy], list[GameCopy]]:
    """Replace the game's stored copies with `change(copies)`, and return the copies before and after.

    `seat` is the number of the window that takes the game. If it is None, the game keeps its window.
    """
    found = _select_copies(connection, rows.SELECT_GAMES, uid)
    before = _load_undamaged_copies(connection, "games", found, rows.game_copy_of)
    after = list(change(before))
    if seat is None:
        seat = next((row["seat"] for row in found if row["seat"]), NO_WINDOW)
    _replace_rows(connection, "games", found, [rows.game_row(copy, seat) for copy in after])
    for day in {copy.game.daily for copy in (*before, *after) if copy.game.daily}:
        settled = _choose_result_of_day(connection, day)
        after = [settled.get(copy.game.uid, copy) for copy in after]
    return before, after


def change_attempt(
    connection: sqlite3.Connection,
    uid: str,
    change: Callable[[list[AttemptCopy]], Sequence[AttemptCopy]],
    seat: int | None = None,
) -> tuple[list[AttemptCopy], list[AttemptCopy]]:
    """Like `change_game`, but for an attempt at a puzzle."""
    found = _select_copies(connection, rows.SELECT_PUZZLES, uid)
    before = _load_undamaged_copies(connection, "puzzles", found, rows.attempt_copy_of)
    after = list(change(before))
    if seat is None:
        seat = next((row["seat"] for row in found if row["seat"]), None)
    _replace_rows(connection, "puzzles", found, [rows.attempt_row(copy, seat) for copy in after])
    return before, after


def with_known_ending(copy: GameCopy) -> GameCopy:
    """Fill in the first ending, which format 1 did not store.

    It is known only for a game that ended without help, where it is the end of the game's moves.
    """
    game = copy.game
    if game.ending or not game.outcome or not game.state.steps:
        return copy
    end = game.state.steps[-1].position
    was_unaided = game.clean or not (game.helped or game.state.second_guessed)
    if not (was_unaided and end.status is game.outcome and end.score == game.score):
        return copy
    ending = FirstEnding(game.moves, end.score, helped=False)
    return copy._replace(game=replace(game, ending=ending), first_ended=copy.ended)


def complete_older_games(connection: sqlite3.Connection) -> None:
    """The part of the migration to format 3 that needs the rules of the game."""
    query = f"{rows.SELECT_GAMES} WHERE outcome NOTNULL AND first_moves ISNULL"
    for copy in rows.undamaged(connection.execute(query).fetchall(), rows.game_copy_of):
        connection.execute(
            "UPDATE games SET first_moves = :first_moves, first_score = :first_score, "
            "first_helped = :first_helped, first_ended = :first_ended WHERE uid = :uid",
            rows.game_row(with_known_ending(copy)),
        )
    query = f"SELECT daily FROM games WHERE daily NOTNULL AND {VALID_GAME} GROUP BY daily HAVING count() > 1"
    for (day,) in connection.execute(query).fetchall():
        _choose_result_of_day(connection, date.fromisoformat(day))


def _choose_result_of_day(connection: sqlite3.Connection, day: date) -> dict[str, GameCopy]:
    """Mark the one game that counts as the day's result. Returns all the day's games by uid."""
    found = connection.execute(f"{rows.SELECT_GAMES} WHERE daily = ? AND NOT practice", (day.isoformat(),))
    rivals = mark_the_copy_that_counts(list(rows.undamaged(found.fetchall(), rows.game_copy_of)))
    connection.executemany(
        "UPDATE games SET spare = ?, superseded = ? WHERE uid = ?",
        [(copy.is_spare, copy.game.superseded, copy.game.uid) for copy in rivals],
    )
    return {copy.game.uid: copy for copy in rivals}


def _select_copies(connection: sqlite3.Connection, select: str, uid: str) -> list[sqlite3.Row]:
    return connection.execute(
        f"{select} WHERE {OF_ORIGIN} ORDER BY uid", {"origin": origin_of(uid)}
    ).fetchall()


def _load_undamaged_copies(
    connection: sqlite3.Connection, table: str, found: Iterable[sqlite3.Row], load: Callable[[sqlite3.Row], T]
) -> list[T]:
    copies = []
    for row in found:
        try:
            copies.append(load(row))
        except DamagedGame:  # A damaged row gets another uid, so that it is not overwritten.
            connection.execute(
                f"UPDATE {table} SET uid = 'damaged-' || id || '-' || uid, seat = NULL WHERE id = ?",
                (row["id"],),
            )
    return copies


def _replace_rows(
    connection: sqlite3.Connection, table: str, old: Iterable[sqlite3.Row], new: Sequence[dict[str, object]]
) -> None:
    for uid in {row["uid"] for row in old} - {row["uid"] for row in new}:
        connection.execute(f"DELETE FROM {table} WHERE uid = ?", (uid,))
    for row in new:
        connection.execute(rows.upsert(table, tuple(row)), row)
