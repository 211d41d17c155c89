"""Finds the mistakes that are due to be tried again. `model.mistakes` has the rules."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice, takewhile

from aces_up.core.moves import Deal
from aces_up.model.clock import Clock
from aces_up.model.game_kind import GameKind
from aces_up.model.merging import origin_of
from aces_up.model.mistakes import (
    MOST_MISTAKES_A_DAY,
    Mistake,
    MistakeTry,
    TodaysMistakes,
    Turn,
    in_turn,
    mistake_key,
    origin_of_mistake,
    schedule_if_due,
)
from aces_up.model.puzzle import TryVerdict
from aces_up.model.storage_errors import StorageError
from aces_up.storage import rows
from aces_up.storage.database import Database
from aces_up.storage.history import ENDED_FIRST
from aces_up.storage.row_checks import VALID_GAME, VALID_PUZZLE

_SELECT_TRIES = f"""SELECT subject, rules, day, updated, verdict FROM puzzles
    WHERE kind = 'mistake' AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE} ORDER BY decided, uid"""
_SELECT_GAMES_WITH_MISTAKES = f"""SELECT uid, rules, first_ended, skill_choices FROM games
    WHERE skill_worst NOTNULL AND {ENDED_FIRST} AND {VALID_GAME}"""
_GAME_OF_RULES = {rules: game for game in GameKind for rules in game.rule_sets}


class Mistakes:
    """A history that cannot be read has none."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def today(self) -> TodaysMistakes:
        with suppress(StorageError):
            return todays_mistakes(self._database, self._clock.now())
        return TodaysMistakes()

    def any_is_due(self) -> bool:
        """Unlike `today`, this stops at the first that it finds, so a long history does not slow it."""
        now = self._clock.now()
        with suppress(StorageError), self._database.reading() as connection:
            tries = _tries(connection)
            tried = _tried_today(tries, now)
            origins = {origin_of_mistake(one.key) for one in tried}
            turns = _turns(connection, tries, now) if len(tried) < MOST_MISTAKES_A_DAY else ()
            return any(origin_of(turn.uid) not in origins for turn in turns)
        return False


def todays_mistakes(database: Database, now: float) -> TodaysMistakes:
    with database.reading() as connection:
        tries = _tries(connection)
        tried, turns = _tried_today(tries, now), list(_turns(connection, tries, now))
        loaded = (mistake for turn in in_turn(turns, tried) for mistake in _load(connection, turn))
        due = list(islice(loaded, max(MOST_MISTAKES_A_DAY - len(tried), 0)))
    keys = {mistake.key for mistake in due}
    return TodaysMistakes(due, len(tried), sorted(turn.game for turn in turns if turn.key not in keys))


def _tries(connection: sqlite3.Connection) -> list[MistakeTry]:
    return [
        MistakeTry(key, _GAME_OF_RULES[rules], date.fromisoformat(day), when, TryVerdict(verdict))
        for key, rules, day, when, verdict in connection.execute(_SELECT_TRIES)
    ]


def _tried_today(tries: Sequence[MistakeTry], now: float) -> list[MistakeTry]:
    today = date.fromtimestamp(now)
    return [one for one in tries if one.day == today]


def _turns(connection: sqlite3.Connection, tries: Sequence[MistakeTry], now: float) -> Iterator[Turn]:
    """Every mistake whose time has come. No game is replayed for this."""
    tries_by_key = defaultdict[str, list[MistakeTry]](list)
    for one in tries:
        tries_by_key[one.key].append(one)
    for uid, rules, made, choices in connection.execute(_SELECT_GAMES_WITH_MISTAKES):
        origin, if_untried = origin_of(uid), schedule_if_due(made, (), now)
        for row, cost in rows.rows_and_costs_of_mistakes(choices):
            key = mistake_key(origin, row)
            schedule = schedule_if_due(made, tries_by_key[key], now) if key in tries_by_key else if_untried
            if schedule:
                since, was_solved, misses = schedule
                yield Turn(since, -float(cost), key, _GAME_OF_RULES[rules], uid, was_solved, misses)


def _load(connection: sqlite3.Connection, turn: Turn) -> Iterator[Mistake]:
    """Yields the mistake, unless its game is damaged."""
    found = connection.execute(f"{rows.SELECT_GAMES} WHERE uid = ?", (turn.uid,)).fetchall()
    for game in rows.undamaged(found, rows.game_of):
        ending, choices = game.ending_record, game.skill.choices if game.skill else None
        choice = next(
            (one for one in choices or () if mistake_key(origin_of(game.uid), one.row) == turn.key), None
        )
        if ending and choice:
            played = tuple(takewhile(lambda move: move != Deal(), ending.moves[choice.start :]))
            before = replace(ending, moves=ending.moves[: choice.start])
            yield Mistake(turn.key, before, choice, played, turn.was_solved, turn.misses)
