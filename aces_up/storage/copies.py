"""Reads and writes all the copies of one game, or of one attempt, inside a transaction.

`model.merging` decides which copies are kept, and `model.counting` which game of a deal counts. No other
module writes the moves of a game or an attempt.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from aces_up.model.counting import Rival, standings
from aces_up.model.game_kind import GameKind
from aces_up.model.merging import COPY_MARK, AttemptCopy, GameCopy, origin_of
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage import rows
from aces_up.storage.row_checks import VALID_GAME
from aces_up.storage.window_lock import NO_WINDOW

T = TypeVar("T")

# Selects all the copies of one game. Their uids end in the mark and digits, and `:` sorts after the digits.
OF_ORIGIN = f"(uid = :origin OR uid BETWEEN :origin || '{COPY_MARK}' AND :origin || '{COPY_MARK}:')"
IS_FIRST_COPY = f"NOT instr(uid, '{COPY_MARK}')"

_SELECT_RIVALS = f"""SELECT rules, counts_apart, uid, daily, outcome,
        coalesce(min(ended, first_ended), ended), begun, seat ISNULL, score, length(replace(moves, '+', ''))
    FROM games WHERE cards = ? AND NOT practice AND {VALID_GAME}"""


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
    found, before = _load_undamaged_copies(connection, "games", found, rows.game_copy_of)
    after = list(change(before))
    if seat is None:
        seat = next((row["seat"] for row in found if row["seat"]), NO_WINDOW)
    _replace_rows(connection, "games", found, [rows.game_row(copy, seat) for copy in after])
    superseded = set[str]()
    for deck in {copy.game.state.deck.cards for copy in (*before, *after)}:
        superseded |= choose_game_that_counts(connection, rows.spaced(deck))
    return before, [_marked_superseded(copy, copy.game.uid in superseded) for copy in after]


def change_attempt(
    connection: sqlite3.Connection,
    uid: str,
    change: Callable[[list[AttemptCopy]], Sequence[AttemptCopy]],
    seat: int | None = None,
) -> tuple[list[AttemptCopy], list[AttemptCopy]]:
    """Like `change_game`, but for an attempt at a puzzle."""
    found = _select_copies(connection, rows.SELECT_PUZZLES, uid)
    found, before = _load_undamaged_copies(connection, "puzzles", found, rows.attempt_copy_of)
    after = list(change(before))
    if seat is None:
        seat = next((row["seat"] for row in found if row["seat"]), None)
    _replace_rows(connection, "puzzles", found, [rows.attempt_row(copy, seat) for copy in after])
    return before, after


def choose_game_that_counts(connection: sqlite3.Connection, cards: str) -> set[str]:
    """Store the standing of each game of this deal. Returns the uids of those that are superseded."""
    found_rows = connection.execute("SELECT spare OR retried FROM games WHERE cards = ?", (cards,)).fetchall()
    if len(found_rows) == 1 and not found_rows[0][0]:  # This is nearly every move.
        return set()
    groups = defaultdict[str, list[Rival]](list)
    for rules, counts_apart, *facts in connection.execute(_SELECT_RIVALS, (cards,)):
        rival = Rival(*facts)
        # The same cards make one deal in Classic and another in Firing Squad.
        groups[origin_of(rival.uid) if counts_apart else GameKind.of(rules)].append(rival)
    found = {uid: standing for rivals in groups.values() for uid, standing in standings(rivals).items()}
    connection.executemany(
        """UPDATE games SET spare = :spare, superseded = :superseded, retried = :retried
        WHERE uid = :uid AND (spare, superseded, retried) != (:spare, :superseded, :retried)""",
        [standing._asdict() | {"uid": uid} for uid, standing in found.items()],
    )
    return {uid for uid, standing in found.items() if standing.superseded}


def _marked_superseded(copy: GameCopy, superseded: bool) -> GameCopy:
    return copy._replace(game=replace(copy.game, superseded=superseded))


def _select_copies(connection: sqlite3.Connection, select: str, uid: str) -> list[sqlite3.Row]:
    return connection.execute(
        f"{select} WHERE {OF_ORIGIN} ORDER BY uid", {"origin": origin_of(uid)}
    ).fetchall()


def _load_undamaged_copies(
    connection: sqlite3.Connection, table: str, found: Iterable[sqlite3.Row], load: Callable[[sqlite3.Row], T]
) -> tuple[list[sqlite3.Row], list[T]]:
    """The rows that are not damaged, and their copies."""
    undamaged, copies = [], []
    for row in found:
        try:
            copies.append(load(row))
            undamaged.append(row)
        except DamagedGame:  # A damaged row gets another uid, so that it is not overwritten.
            connection.execute(
                f"UPDATE {table} SET uid = 'damaged-' || id || '-' || uid, seat = NULL WHERE id = ?",
                (row["id"],),
            )
    return undamaged, copies


def _replace_rows(
    connection: sqlite3.Connection, table: str, old: Iterable[sqlite3.Row], new: Sequence[dict[str, object]]
) -> None:
    """Only the columns that have changed are written, so that a move leaves most indexes alone."""
    old_by_uid = {row["uid"]: dict(zip(row.keys(), row, strict=True)) for row in old}
    for uid in old_by_uid.keys() - {row["uid"] for row in new}:
        connection.execute(f"DELETE FROM {table} WHERE uid = ?", (uid,))
    for row in new:
        stored = old_by_uid.get(row["uid"])
        if not stored:
            connection.execute(rows.insert(table, row), row)
        elif changed := [name for name, value in row.items() if stored[name] != value]:
            connection.execute(rows.update(table, changed), row)
