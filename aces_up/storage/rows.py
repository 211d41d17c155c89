"""Games and puzzles as rows of the database, and back. Loading checks every move through the core."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from aces_up.core.cards import CARD_NAMED
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.position import WINNING_SCORE, Status
from aces_up.core.record import Record
from aces_up.core.rules import RULE_SETS
from aces_up.core.state import GameState
from aces_up.model.game import Ending, Game, Skill
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.model.storage_errors import DamagedGame

T = TypeVar("T")
Row = sqlite3.Row | Mapping[str, Any]

# What a column may hold, with {0} for its name. Text and blobs sort above every number, so a range bars them.
_TEXT = "typeof({0}) = 'text'"
_FLAG = "{0} IN (0, 1)"
_AMOUNT = "+{0} BETWEEN 0 AND 1e10"  # Times reach the year 2286. The + keeps SQLite from searching by this.
_WHOLE = f"typeof({{0}}) = 'integer' AND {_AMOUNT}"
_SCORE = f"typeof({{0}}) = 'integer' AND {{0}} BETWEEN 0 AND {WINNING_SCORE}"


def _optional(check: str, leader: str = "{0}") -> str:
    """A check for a column that is empty when its leader is."""
    return f"CASE WHEN {leader} IS NULL THEN {{0}} IS NULL ELSE {check} END"


def _checks(**checks: str) -> dict[str, str]:
    shared = {"uid": _TEXT, "rules": _TEXT, "deal": _optional(_TEXT), "updated": _AMOUNT}
    flags = dict.fromkeys(("second_guessed", "begun", "helped"), _FLAG)
    return {column: check.format(column) for column, check in (shared | flags | checks).items()}


CHECKS = {
    "games": _checks(
        level=_TEXT,
        daily=_optional("{0} = date({0}, '+0 days') AND {0} > '1'"),
        seconds=_AMOUNT,
        practice=_FLAG,
        score=_SCORE,
        outcome=_optional("{0} IN ('won', 'lost')"),
        ended=_optional(_AMOUNT),
        clean=_FLAG,
        first_score=_optional(_SCORE, "first_moves"),
        first_helped=_optional(_FLAG, "first_moves"),
        first_ended=_optional(_AMOUNT, "first_moves"),
        skill_par=_optional(f"{_SCORE} AND first_moves IS NOT NULL"),
        skill_stake=_optional(_AMOUNT, "skill_par"),
        skill_cost=_optional("{0} BETWEEN -1e-6 AND skill_stake + 1e-6", "skill_par"),
        skill_marks=_optional(f"{_TEXT} AND trim({{0}}, '01') = ''", "skill_par"),
    ),
    "puzzles": _checks(
        start=_WHOLE,
        puzzle=_TEXT,
        grade=_WHOLE,
        **dict.fromkeys(("rated", "slipped", "solved", "given_up"), _FLAG),
    ),
}

# A row that fails a check is damaged. It is kept, and left out of every sum and list.
SOUND_GAME, SOUND_PUZZLE = (f"({' AND '.join(CHECKS[table].values())})" for table in ("games", "puzzles"))
SELECT_GAMES = f"SELECT *, {SOUND_GAME} AS is_sound FROM games"
SELECT_PUZZLES = f"SELECT *, {SOUND_PUZZLE} AS is_sound FROM puzzles"
SELECT_SEEN = "SELECT name FROM seen WHERE typeof(name) = 'text' ORDER BY name"
NOTE_SEEN = "INSERT OR IGNORE INTO seen (name) VALUES (?)"


def insert(table: str, columns: Iterable[str]) -> str:
    names = list(columns)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


def upsert(table: str, columns: Iterable[str], changes: Mapping[str, str]) -> str:
    """Insert a row, or if its uid is there, set some columns to SQL expressions."""
    settings = ", ".join(f"{name} = {value}" for name, value in changes.items())
    return f"{insert(table, columns)} ON CONFLICT (uid) DO UPDATE SET {settings}"


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def game_row(game: Game, now: float) -> dict[str, object]:
    """The row of a game that is new to the database, and in no window."""
    ending, skill = game.ending, game.skill
    return _state_row(game.state) | {
        "uid": game.uid,
        "level": game.level,
        "daily": game.daily and game.daily.isoformat(),
        "seconds": game.seconds,
        "begun": game.begun,
        "helped": game.helped,
        "practice": game.practice,
        "score": game.score,
        "outcome": game.outcome,
        "ended": game.outcome and now,
        "clean": game.clean,
        "seat": None,
        "updated": now,
        "first_moves": ending and spaced(ending.moves),
        "first_score": ending and ending.score,
        "first_helped": ending and ending.helped,
        "first_ended": ending and now,
        "skill_par": ending and skill and skill.par,
        "skill_cost": ending and skill and float(skill.cost),
        "skill_stake": ending and skill and float(skill.stake),
        "skill_marks": ending and skill and "".join("1" if mark else "0" for mark in skill.marks),
    }


def game_of(row: Row) -> Game:
    """The game in a row of `SELECT_GAMES`. Raises `DamagedGame`."""
    with _as_damage(row):
        state = _state_of(row)
        return Game(
            state,
            row["level"],
            date.fromisoformat(row["daily"]) if row["daily"] else None,
            float(row["seconds"]),
            bool(row["begun"]),
            bool(row["helped"]),
            bool(row["practice"]),
            row["score"],
            Status(row["outcome"]) if row["outcome"] else None,
            row["ended"],
            bool(row["clean"]),
            row["uid"],
            None if row["first_moves"] is None else _ending_of(row, state),
            None if row["skill_par"] is None else _skill_of(row),
        )


def puzzle_row(puzzle: PuzzleAttempt, now: float, *, given_up: bool) -> dict[str, object]:
    return _state_row(puzzle.state) | {
        "uid": puzzle.uid,
        "start": puzzle.start,
        "puzzle": str(puzzle.record),
        "grade": puzzle.grade,
        "rated": puzzle.rated,
        "begun": puzzle.begun,
        "helped": puzzle.helped,
        "slipped": puzzle.slipped,
        "solved": puzzle.solved,
        "given_up": given_up,
        "updated": now,
    }


def puzzle_of(row: Row) -> PuzzleAttempt:
    """The puzzle in a row of `SELECT_PUZZLES`. Raises `DamagedGame`."""
    with _as_damage(row):
        state = _state_of(row)
        if row["start"] > len(state.steps):
            raise DamagedGame
        flags = {name: bool(row[name]) for name in ("rated", "begun", "helped", "slipped", "solved")}
        return PuzzleAttempt(state, row["start"], row["grade"], uid=row["uid"], **flags)


def undamaged(
    found: Iterable[sqlite3.Row], load: Callable[[sqlite3.Row], T], damaged: list[DamagedGame] | None = None
) -> Iterator[T]:
    """What loads. If a row does not, `damaged` gets its error, once."""
    for row in found:
        try:
            yield load(row)
        except DamagedGame as error:
            if damaged is not None:
                damaged[:] = [error]


@contextmanager
def _as_damage(row: Row) -> Iterator[None]:
    if not row["is_sound"]:
        raise DamagedGame
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DamagedGame from error


def _state_row(state: GameState) -> dict[str, object]:
    return {
        "rules": state.rules.name,
        "deal": state.deck.number,
        "cards": spaced(state.deck.cards),
        "moves": spaced(f"{'+' * step.joined}{step.move}" for step in state.steps),
        "cursor": state.cursor,
        "second_guessed": state.second_guessed,
    }


def _state_of(row: Row) -> GameState:
    deck = Deck(tuple(CARD_NAMED[name] for name in row["cards"].split()), row["deal"])
    names, cursor = row["moves"].split(), row["cursor"]
    if not isinstance(cursor, int) or not 0 <= cursor <= len(names):
        raise DamagedGame
    if deck.number is not None and deck != Deck.numbered(deck.number):
        raise DamagedGame
    record = Record(deck, RULE_SETS[row["rules"]], tuple(MOVE_NAMED[name.lstrip("+")] for name in names))
    state = GameState.replaying(record, [name.startswith("+") for name in names])
    return replace(state, cursor=cursor, second_guessed=bool(row["second_guessed"]))


def _ending_of(row: Row, state: GameState) -> Ending:
    record = replace(state.record, moves=tuple(MOVE_NAMED[name] for name in row["first_moves"].split()))
    end = state.position if record == state.record else record.end()
    if not end.is_over or end.score != row["first_score"]:
        raise DamagedGame
    return Ending(record.moves, end.score, bool(row["first_helped"]))


def _skill_of(row: Row) -> Skill:
    marks = tuple(mark == "1" for mark in row["skill_marks"])
    return Skill(row["skill_par"], row["skill_cost"], row["skill_stake"], marks)
