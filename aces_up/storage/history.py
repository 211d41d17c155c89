"""Questions about past games and puzzles. None of them changes anything."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from aces_up.core.deals import Deck
from aces_up.model.game import Game, accuracy_of
from aces_up.model.puzzle import PuzzleResult
from aces_up.model.storage_errors import DamagedGame, StorageError
from aces_up.storage.database import Database
from aces_up.storage.rows import SELECT_GAMES, SOUND_GAME, SOUND_PUZZLE, game_of, spaced, undamaged

PLAYED = "(begun OR (helped AND cursor))"  # the latter, a record that was opened

# A day has one result. A second can come from another window, or from another computer.
PRACTICE = """(practice OR (daily IS NOT NULL AND EXISTS (
    SELECT 1 FROM games other WHERE other.daily = games.daily AND NOT other.practice
    AND coalesce(other.first_ended, other.ended) < games.first_ended)))"""

# A game that was left unfinished is a loss.
COUNTS = f"begun AND (outcome IS NOT NULL OR seat IS NULL) AND NOT {PRACTICE} AND {SOUND_GAME}"
JUDGED = "skill_par IS NOT NULL AND NOT first_helped"  # a game that counts, counts for skill if this holds


class Entry(NamedTuple):
    uid: str
    when: datetime
    rules: str
    deal: str | None
    level: str
    score: int
    seconds: float
    result: str  # won, lost, abandoned or playing
    clean: bool
    practice: bool = False
    par: int | None = None
    accuracy: float | None = None


def recent(database: Database, count: int, skip: int = 0) -> list[Entry]:
    """The games last played, latest first."""
    rows = database.read(
        f"SELECT *, {PRACTICE} AS is_practice FROM games WHERE begun AND {SOUND_GAME} "
        "ORDER BY updated DESC, id DESC LIMIT ? OFFSET ?",
        (count, skip),
    )
    return [
        Entry(
            row["uid"],
            datetime.fromtimestamp(row["updated"]),
            row["rules"],
            row["deal"],
            row["level"],
            row["score"],
            row["seconds"],
            row["outcome"] or ("abandoned" if row["seat"] is None else "playing"),
            bool(row["clean"]),
            bool(row["is_practice"]),
            row["skill_par"],
            accuracy_of(row["skill_cost"], row["skill_stake"]),
        )
        for row in rows
    ]


HAS_PLAYED = "SELECT 1 FROM games WHERE cards = ? AND (begun OR helped) LIMIT 1"


def has_played(database: Database, deck: Deck) -> bool:
    """Whether the player has made a move in this deal, or asked about it."""
    with suppress(StorageError):
        return bool(database.read(HAS_PLAYED, (spaced(deck.cards),)))
    return False


def attempts(database: Database) -> list[PuzzleResult]:
    """The tries at puzzles that are decided, oldest first. One that was skipped untouched is not rated."""
    rows = database.read(
        "SELECT puzzle, grade, rated AND (begun OR helped OR slipped OR solved), solved, "
        "solved AND NOT (helped OR slipped) FROM puzzles "
        f"WHERE (solved OR helped OR slipped OR given_up) AND {SOUND_PUZZLE} ORDER BY updated, id"
    )
    return [
        PuzzleResult(puzzle, grade, bool(rated), bool(solved), bool(first_try))
        for puzzle, grade, rated, solved, first_try in rows
    ]


def latest_row(database: Database) -> sqlite3.Row | None:
    """The game last played. A table that was only looked at is not one, unless there is no other."""
    for condition in (PLAYED, "1"):
        query = f"{SELECT_GAMES} WHERE {condition} AND is_sound ORDER BY updated DESC, id DESC LIMIT 1"
        if found := database.read(query):
            return found[0]
    return None


def every_game(database: Database) -> Iterator[Game]:
    """All games, oldest first. If some are damaged, that is raised after the rest."""
    damaged: list[DamagedGame] = []
    with database.reading() as connection:
        yield from undamaged(
            connection.execute(f"{SELECT_GAMES} WHERE {PLAYED} ORDER BY id"), game_of, damaged
        )
    if damaged:
        raise damaged[0]
