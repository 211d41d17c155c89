"""Converts games and attempts at puzzles to database rows, and back.

Loading replays and checks every move.
"""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from aces_up.core.cards import CARD_NAMED
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.rules import RULE_SETS
from aces_up.core.state import GameState
from aces_up.model.counting import Standing
from aces_up.model.game import SEVERITIES, FirstEnding, Game, JudgedChoice, Skill
from aces_up.model.merging import AttemptCopy, GameCopy, TimedVerdict
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, TryVerdict
from aces_up.model.storage_errors import DamagedGame
from aces_up.storage.row_checks import VALID_GAME, VALID_PUZZLE
from aces_up.storage.window_lock import NO_WINDOW

T = TypeVar("T")
Row = sqlite3.Row | Mapping[str, Any]

SELECT_GAMES = f"SELECT *, {VALID_GAME} AS is_valid FROM games"
SELECT_PUZZLES = f"SELECT *, {VALID_PUZZLE} AS is_valid FROM puzzles"
SELECT_SEEN = "SELECT name FROM seen WHERE typeof(name) = 'text' ORDER BY name"
INSERT_SEEN = "INSERT OR IGNORE INTO seen (name) VALUES (?)"
INSERT_SEEN_DECK = "INSERT OR IGNORE INTO seen_decks (cards) VALUES (?)"
INSERT_SEEN_RECORD = "INSERT OR IGNORE INTO seen_records (cards, moves) VALUES (?, ?)"


def insert(table: str, columns: Iterable[str]) -> str:
    names = list(columns)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


def update(table: str, columns: Iterable[str]) -> str:
    return f"UPDATE {table} SET {', '.join(f'{name} = :{name}' for name in columns)} WHERE uid = :uid"


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def game_row(copy: GameCopy, seat: int = NO_WINDOW) -> dict[str, object]:
    """`seat` is the number of the window that has the game, unless the game was left."""
    game = copy.game
    ending = game.ending
    skill = game.skill if ending else None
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
        "updated": copy.updated,
        "clock_shift": copy.clock_shift,
        "counts_apart": copy.counts_apart,
        **Standing()._asdict(),  # until it is compared with the other games of its deal
        "first_moves": ending and spaced(ending.moves),
        "first_score": ending and ending.score,
        "first_helped": ending and ending.helped,
        "first_ended": copy.first_ended,
        "skill_par": skill and skill.par,
        "skill_cost": skill and float(skill.cost),
        "skill_stake": skill and float(skill.stake),
        "skill_marks": skill and "".join("1" if mark else "0" for mark in skill.marks),
        "skill_choices": None if not skill or skill.choices is None else choices_text(skill.choices),
        "skill_outdated": bool(skill and skill.is_outdated),
        "skill_worst": max((choice.cost for choice in choices if choice.is_worth_retrying), default=None),
    }


def choices_text(choices: Iterable[JudgedChoice]) -> str:
    """The choices as they are stored, such as `12:57:3.25:blunder:aces 13:64:0.0::`."""
    return spaced(
        f"{choice.row}:{choice.start}:{float(choice.cost)}:{choice.severity or ''}:{choice.habit or ''}"
        for choice in choices
    )


def choices_of(text: str) -> tuple[JudgedChoice, ...]:
    """Parse the text that `choices_text` makes. Raises `ValueError`."""
    choices = []
    for word in text.split():
        row, start, cost, severity, habit = word.split(":")
        choice = JudgedChoice(int(row), int(start), float(cost), severity or None, habit or None)
        if choice.severity not in (None, *SEVERITIES) or choice.start < 0 or not abs(choice.cost) < 1e10:
            raise ValueError(word)
        choices.append(choice)
    return tuple(choices)


def severities_and_habits(text: str) -> list[tuple[str, str]]:
    """The severity and habit of each stored choice that has a habit.

    This is much quicker than `choices_of`, and checks nothing.
    """
    return re.findall(r":([a-z]*):([a-z-]+)(?: |$)", text)


def count_of_mistakes(text: str) -> int:
    """How many of the stored choices are worth retrying. This too is quick, and checks nothing."""
    return text.count(":mistake:") + text.count(":blunder:")


def game_copy_of(row: Row) -> GameCopy:
    """The copy of a game in a row of `SELECT_GAMES`. Raises `DamagedGame`."""
    game = game_of(row)
    return GameCopy(
        game,
        updated=row["updated"],
        ended=row["ended"],
        first_ended=row["first_ended"],
        left=row["seat"] is None,
        reopened=row["reopened"],
        clock_shift=row["clock_shift"],
        counts_apart=bool(row["counts_apart"]),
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
        "decided_late": bool(decision and decision.is_late),
        "spare": copy.is_spare,
        "seat": None if copy.is_closed else seat,
        "updated": copy.updated,
    }


def attempt_copy_of(row: Row) -> AttemptCopy:
    """The copy of an attempt in a row of `SELECT_PUZZLES`. Raises `DamagedGame`."""
    attempt = puzzle_of(row)
    decision = None
    if row["verdict"]:
        decision = TimedVerdict(row["decided"], TryVerdict(row["verdict"]), bool(row["decided_late"]))
    return AttemptCopy(attempt, row["updated"], bool(row["given_up"]), decision, bool(row["spare"]))


def puzzle_of(row: Row) -> PuzzleAttempt:
    """The puzzle in a row of `SELECT_PUZZLES`. Raises `DamagedGame`."""
    with _errors_as_damaged_game(row):
        state = _state_of(row)
        if row["start"] > len(state.steps):
            raise DamagedGame
        flags = {name: bool(row[name]) for name in ("rated", "begun", "helped", "slipped", "solved", "late")}
        attempt = PuzzleAttempt(
            state,
            row["start"],
            row["grade"],
            uid=row["uid"],
            kind=AttemptKind(row["kind"]),
            day=date.fromisoformat(row["day"]) if row["day"] else None,
            subject=row["subject"],
            **flags,
        )
        if not attempt.can_be_played:
            raise DamagedGame
        return attempt


def undamaged(
    found: Iterable[sqlite3.Row], load: Callable[[sqlite3.Row], T], damaged: list[DamagedGame] | None = None
) -> Iterator[T]:
    """Load each row, and skip the damaged ones. The last such error is put in `damaged`, if that is given."""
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


# Each save first reads the stored game, which is nearly always the one that the last save wrote. Keeping
# that one spares a replay of the whole game at every move.
_last_written: tuple[dict[str, object], GameState] | None = None


def _state_row(state: GameState) -> dict[str, object]:
    global _last_written
    columns: dict[str, object] = {
        "rules": state.rules.name,
        "deal": state.deck.number,
        "cards": spaced(state.deck.cards),
        "moves": spaced(f"+{step.move}" if step.joined else step.move for step in state.steps),
        "cursor": state.cursor,
        "second_guessed": state.second_guessed,
    }
    _last_written = columns, state
    return columns


def _state_of(row: Row) -> GameState:
    if _last_written and all(row[name] == value for name, value in _last_written[0].items()):
        return _last_written[1]
    deck = Deck(tuple(CARD_NAMED[name] for name in row["cards"].split()), row["deal"])
    names = row["moves"].split()
    cursor = row["cursor"]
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
    return Skill(
        row["skill_par"], row["skill_cost"], row["skill_stake"], marks, choices, bool(row["skill_outdated"])
    )
