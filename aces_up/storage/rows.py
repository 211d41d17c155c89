"""Games and puzzles as rows of the database, and back. Loading checks every move through the core."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any, TypeVar

from aces_up.core.cards import CARD_NAMED
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.position import WINNING_SCORE, Status
from aces_up.core.record import Record
from aces_up.core.rules import RULE_SETS
from aces_up.core.state import GameState
from aces_up.model.game import SEVERITIES, FirstEnding, Game, JudgedChoice, Skill
from aces_up.model.merging import AttemptCopy, GameCopy, TimedVerdict
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, TryVerdict
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage.window_lock import NO_WINDOW

T = TypeVar("T")
Row = sqlite3.Row | Mapping[str, Any]

# What a column may hold, with {0} for its name. Text and blobs sort above every number, so a range bars them.
_TEXT = "typeof({0}) = 'text'"
_FLAG = "{0} IN (0, 1)"
_AMOUNT = "+{0} BETWEEN 0 AND 1e10"  # Times reach the year 2286. The + keeps SQLite from searching by this.
_WHOLE_NUMBER = f"typeof({{0}}) = 'integer' AND {_AMOUNT}"
_SCORE = f"typeof({{0}}) = 'integer' AND {{0}} BETWEEN 0 AND {WINNING_SCORE}"

_DATE = "{0} = date({0}, '+0 days') AND {0} > '1'"


def _one_of(values: Iterable[object]) -> str:
    return "{0} IN (" + ", ".join(f"'{value}'" for value in values) + ")"


def _optional(check: str, governing_column: str = "{0}") -> str:
    """A check for a column that is empty when its leader is."""
    return f"CASE WHEN {governing_column} IS NULL THEN {{0}} IS NULL ELSE {check} END"


def _checks(**checks: str) -> dict[str, str]:
    shared = {"uid": _TEXT, "rules": _TEXT, "deal": _optional(_TEXT), "updated": _AMOUNT}
    flags = dict.fromkeys(("second_guessed", "begun", "helped", "late"), _FLAG)
    return {column: check.format(column) for column, check in (shared | flags | checks).items()}


CHECKS = {
    "games": _checks(
        level=_TEXT,
        daily=_optional(_DATE),
        seconds=_AMOUNT,
        practice=_FLAG,
        score=_SCORE,
        outcome=_optional("{0} IN ('won', 'lost')"),
        ended=_optional(_AMOUNT, "outcome"),
        clean=_FLAG,
        first_score=_optional(_SCORE, "first_moves"),
        first_helped=_optional(_FLAG, "first_moves"),
        first_ended=_optional(_AMOUNT, "first_moves"),
        skill_par=_optional(f"{_SCORE} AND first_moves IS NOT NULL"),
        skill_stake=_optional(_AMOUNT, "skill_par"),
        skill_cost=_optional("{0} BETWEEN -1e-6 AND skill_stake + 1e-6", "skill_par"),
        skill_marks=_optional(f"{_TEXT} AND trim({{0}}, '01') = ''", "skill_par"),
        skill_choices=_optional(f"{_TEXT} AND skill_par IS NOT NULL"),
        skill_worst=_optional(f"{_AMOUNT} AND skill_choices IS NOT NULL"),
        reopened=_WHOLE_NUMBER,
    ),
    "puzzles": _checks(
        start=_WHOLE_NUMBER,
        puzzle=_TEXT,
        grade=_WHOLE_NUMBER,
        kind=_one_of([AttemptKind.PUZZLE, AttemptKind.FIVE, AttemptKind.MISTAKE]),
        day=f"CASE kind WHEN '{AttemptKind.PUZZLE}' THEN day IS NULL ELSE {_DATE} END",
        subject=_optional(_TEXT, "day"),
        verdict=_optional(_one_of(TryVerdict)),
        decided=_optional(_AMOUNT, "verdict"),
        **dict.fromkeys(("rated", "slipped", "solved", "given_up"), _FLAG),
    ),
}

# A row that fails a check is damaged. It is kept, and left out of every sum and list.
VALID_GAME, VALID_PUZZLE = (f"({' AND '.join(CHECKS[table].values())})" for table in ("games", "puzzles"))
SELECT_GAMES = f"SELECT *, {VALID_GAME} AS is_valid FROM games"
SELECT_PUZZLES = f"SELECT *, {VALID_PUZZLE} AS is_valid FROM puzzles"
SELECT_SEEN = "SELECT name FROM seen WHERE typeof(name) = 'text' ORDER BY name"
NOTE_SEEN = "INSERT OR IGNORE INTO seen (name) VALUES (?)"
NOTE_SEEN_DECK = "INSERT OR IGNORE INTO seen_decks (cards) VALUES (?)"


def insert(table: str, columns: Iterable[str]) -> str:
    names = list(columns)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


@cache
def upsert(table: str, columns: tuple[str, ...]) -> str:
    """Insert a row, or write it over the one that has its uid."""
    settings = ", ".join(f"{name} = :{name}" for name in columns if name != "uid")
    return f"{insert(table, columns)} ON CONFLICT (uid) DO UPDATE SET {settings}"


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def game_row(copy: GameCopy, seat: int = NO_WINDOW) -> dict[str, object]:
    """`seat` is the number of the window that has the game, unless the game was left."""
    game = copy.game
    ending, skill = game.ending, game.skill if game.ending else None
    choices = skill.choices if skill and skill.choices else ()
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
        "ended": copy.ended,
        "clean": game.clean,
        "late": game.late,
        "seat": None if copy.left else seat,
        "reopened": copy.reopened,
        "spare": copy.is_spare,
        "superseded": game.superseded,
        "updated": copy.updated,
        "first_moves": ending and spaced(ending.moves),
        "first_score": ending and ending.score,
        "first_helped": ending and ending.helped,
        "first_ended": copy.first_ended,
        "skill_par": skill and skill.par,
        "skill_cost": skill and float(skill.cost),
        "skill_stake": skill and float(skill.stake),
        "skill_marks": skill and "".join("1" if mark else "0" for mark in skill.marks),
        "skill_choices": None if not skill or skill.choices is None else choices_text(skill.choices),
        "skill_worst": max((choice.cost for choice in choices if choice.is_worth_retrying), default=None),
    }


def choices_text(choices: Iterable[JudgedChoice]) -> str:
    """As in `12:57:3.25:blunder:aces 13:64:0.0::`."""
    return spaced(
        f"{choice.row}:{choice.start}:{float(choice.cost)}:{choice.severity or ''}:{choice.habit or ''}"
        for choice in choices
    )


def choices_of(text: str) -> tuple[JudgedChoice, ...]:
    """Raises `ValueError`."""
    choices = []
    for word in text.split():
        row, start, cost, severity, habit = word.split(":")
        choice = JudgedChoice(int(row), int(start), float(cost), severity or None, habit or None)
        if choice.severity not in (None, *SEVERITIES) or choice.start < 0 or not abs(choice.cost) < 1e10:
            raise ValueError(word)
        choices.append(choice)
    return tuple(choices)


def severities_and_habits(text: str) -> list[tuple[str, str]]:
    """Those of the choices that a habit decided. It is much quicker than `choices_of`, and checks nothing."""
    return re.findall(r":([a-z]*):([a-z-]+)(?: |$)", text)


def game_copy_of(row: Row) -> GameCopy:
    """A row of `SELECT_GAMES`. Raises `DamagedGame`."""
    game = game_of(row)
    return GameCopy(
        game,
        updated=row["updated"],
        ended=row["ended"],
        first_ended=row["first_ended"],
        left=row["seat"] is None,
        reopened=row["reopened"],
        is_spare=bool(row["spare"]),
    )


def game_of(row: Row) -> Game:
    """The game in a row of `SELECT_GAMES`. Raises `DamagedGame`."""
    with _errors_as_damaged_game(row):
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
            late=bool(row["late"]),
            superseded=bool(row["superseded"]),
        )


def attempt_row(copy: AttemptCopy, seat: int | None = None) -> dict[str, object]:
    puzzle, decision = copy.attempt, copy.decision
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
        "given_up": copy.given_up,
        "kind": puzzle.kind,
        "day": puzzle.day and puzzle.day.isoformat(),
        "subject": puzzle.subject,
        "late": puzzle.late,
        "verdict": decision and decision.verdict,
        "decided": decision and decision.when,
        "spare": copy.is_spare,
        "seat": None if copy.is_closed else seat,
        "updated": copy.updated,
    }


def attempt_copy_of(row: Row) -> AttemptCopy:
    """A row of `SELECT_PUZZLES`. Raises `DamagedGame`."""
    attempt = puzzle_of(row)
    decision = TimedVerdict(row["decided"], TryVerdict(row["verdict"])) if row["verdict"] else None
    return AttemptCopy(attempt, row["updated"], bool(row["given_up"]), decision, bool(row["spare"]))


def puzzle_of(row: Row) -> PuzzleAttempt:
    """The puzzle in a row of `SELECT_PUZZLES`. Raises `DamagedGame`."""
    with _errors_as_damaged_game(row):
        state = _state_of(row)
        if row["start"] > len(state.steps):
            raise DamagedGame
        flags = {name: bool(row[name]) for name in ("rated", "begun", "helped", "slipped", "solved", "late")}
        return PuzzleAttempt(
            state,
            row["start"],
            row["grade"],
            uid=row["uid"],
            kind=AttemptKind(row["kind"]),
            day=date.fromisoformat(row["day"]) if row["day"] else None,
            subject=row["subject"],
            **flags,
        )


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
def _errors_as_damaged_game(row: Row) -> Iterator[None]:
    if not row["is_valid"]:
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


def _ending_of(row: Row, state: GameState) -> FirstEnding:
    record = replace(state.record, moves=tuple(MOVE_NAMED[name] for name in row["first_moves"].split()))
    end = state.position if record == state.record else record.end()
    if not end.is_over or end.score != row["first_score"]:
        raise DamagedGame
    return FirstEnding(record.moves, end.score, bool(row["first_helped"]))


def _skill_of(row: Row) -> Skill:
    marks = tuple(mark == "1" for mark in row["skill_marks"])
    choices = None if row["skill_choices"] is None else choices_of(row["skill_choices"])
    if any(choice.start > len(row["first_moves"].split()) for choice in choices or ()):
        raise DamagedGame
    return Skill(row["skill_par"], row["skill_cost"], row["skill_stake"], marks, choices)
