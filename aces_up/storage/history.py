"""Read-only queries about past games and puzzles."""

import sqlite3
from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from aces_up.core.errors import BadInput
from aces_up.core.moves import Deal
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC
from aces_up.model.game import Game, accuracy_of
from aces_up.model.puzzle import PuzzleResult
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage.database import Database
from aces_up.storage.row_checks import VALID_GAME, VALID_PUZZLE
from aces_up.storage.rows import SELECT_GAMES, game_of, spaced, undamaged

# `helped AND cursor` matches a record that was opened and not played on.
PLAYED = "(begun OR (helped AND cursor))"

# The SQL condition for a game that is left out of the statistics.
PRACTICE = "(practice OR spare)"

# The games in the statistics: those that have ended, and those that were abandoned, which are losses.
COUNTS_IN_STATISTICS = f"begun AND (outcome IS NOT NULL OR seat IS NULL) AND NOT {PRACTICE} AND {VALID_GAME}"
# Of those games, the ones that also count towards accuracy and par.
JUDGED = "skill_par IS NOT NULL AND NOT first_helped"


class PastGame(NamedTuple):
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
    stake: float = 0.0
    helped: bool = False  # Its first ending had help, so its accuracy is not among the statistics.
    late: bool = False
    first_score: int | None = None
    is_spare: bool = False  # It is practice only because another copy, or another game of its day, counts.


def recent(database: Database, count: int, skip: int = 0, rules: str | None = None) -> list[PastGame]:
    """The latest games, latest first. With `rules`, only the games of that rule set."""
    rows = database.read(
        f"SELECT *, {PRACTICE} AS is_practice FROM games WHERE begun AND {VALID_GAME} "
        "AND rules = coalesce(?, rules) ORDER BY updated DESC, uid LIMIT ? OFFSET ?",
        (rules, count, skip),
    )
    return [
        PastGame(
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
            row["skill_stake"] or 0.0,
            bool(row["first_helped"]),
            bool(row["late"]),
            row["first_score"],
            bool(row["spare"] and not row["practice"]),
        )
        for row in rows
    ]


_SELECT_STOCK_WAS_SHOWN = """SELECT 1 FROM seen_decks WHERE cards = :cards
    UNION ALL SELECT 1 FROM puzzles WHERE cards = :cards AND kind != 'mistake'"""
SELECT_HAS_PLAYED = (
    f"SELECT 1 FROM games WHERE cards = :cards AND (begun OR helped) "
    f"UNION ALL {_SELECT_STOCK_WAS_SHOWN} LIMIT 1"
)


def stock_is_known_from_elsewhere(connection: sqlite3.Connection, game: Game) -> bool:
    """Whether the player has seen more of this deal's stock than this game has shown.

    They may have played a puzzle or opened a record of the deal, had help in another game of it, or got
    further in another copy.
    """
    cards = {"cards": spaced(game.state.deck.cards)}
    if connection.execute(_SELECT_STOCK_WAS_SHOWN, cards).fetchone():
        return True
    query = "SELECT helped, CAST(coalesce(first_moves, moves) AS TEXT) FROM games WHERE cards = :cards"
    return any(
        helped or moves.count(str(Deal())) > game.rows_seen
        for helped, moves in connection.execute(query, cards)
    )


def attempts(database: Database, rules: str = CLASSIC.name) -> list[PuzzleResult]:
    """The attempts at puzzles that have a verdict, oldest first. A skipped one is not rated."""
    rows = database.read(
        "SELECT puzzle, grade, rated AND verdict != 'skipped', solved, verdict = 'first-try' FROM puzzles "
        f"WHERE kind = 'puzzle' AND rules = ? AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE} "
        "ORDER BY decided, uid",
        (rules,),
    )
    return [
        PuzzleResult(puzzle, grade, bool(rated), bool(solved), bool(first_try))
        for puzzle, grade, rated, solved, first_try in rows
    ]


class PastPuzzle(NamedTuple):
    """A puzzle that the player has tried, with all its attempts summed up."""

    text: str  # the record of the puzzle as it was set
    rules: str
    when: datetime  # the time of its latest attempt
    deal: str | None
    grade: int
    result: str  # first-try, solved, missed or skipped, over all its attempts
    day: date | None  # if it is one of a day's five

    @property
    def record(self) -> Record:
        """The puzzle's record, parsed from `text`. Raises `DamagedGame`."""
        from aces_up.formats.records import stored_record

        try:
            return stored_record(self.text)
        except BadInput as error:
            raise DamagedGame from error


def past_puzzles(database: Database, rules: str | None, count: int, skip: int = 0) -> list[PastPuzzle]:
    """The puzzles that have a verdict, latest first. Open ones are left out, so they cannot be practised."""
    rows = database.read(
        f"""SELECT puzzle, rules, max(updated), deal, grade, CASE
            WHEN min(verdict = 'first-try') THEN 'first-try' WHEN max(solved) THEN 'solved'
            WHEN max(verdict = 'missed') THEN 'missed' ELSE 'skipped' END, min(day)
        FROM puzzles
        WHERE kind != 'mistake' AND rules = coalesce(?, rules)
            AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE}
        GROUP BY puzzle ORDER BY max(decided) DESC, puzzle LIMIT ? OFFSET ?""",
        (rules, count, skip),
    )
    return [
        PastPuzzle(
            text, name, datetime.fromtimestamp(when), deal, grade, result, day and date.fromisoformat(day)
        )
        for text, name, when, deal, grade, result, day in rows
    ]


def latest_row(database: Database) -> sqlite3.Row | None:
    """The row of the game played last. A deal with no moves is returned only if there is no other game."""
    for condition in (f"{PLAYED} AND NOT spare", "1"):
        query = f"{SELECT_GAMES} WHERE {condition} AND is_valid ORDER BY updated DESC, id DESC LIMIT 1"
        if found := database.read(query):
            return found[0]
    return None


def every_game(database: Database) -> Iterator[Game]:
    """All games, oldest first. If any are damaged, `DamagedGame` is raised after the last good one."""
    damaged: list[DamagedGame] = []
    with database.reading() as connection:
        yield from undamaged(
            connection.execute(f"{SELECT_GAMES} WHERE {PLAYED} ORDER BY id"), game_of, damaged
        )
    if damaged:
        raise damaged[0]
