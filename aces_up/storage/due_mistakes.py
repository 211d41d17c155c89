"""Finds the mistakes that are due to be tried again. `model.mistakes` has the rules."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice, takewhile

from aces_up.core.moves import Deal
from aces_up.model.clock import Clock
from aces_up.model.game import JudgedChoice
from aces_up.model.game_kind import GameKind
from aces_up.model.merging import origin_of
from aces_up.model.mistakes import (
    MOST_MISTAKES_A_DAY,
    Mistake,
    MistakeTry,
    Schedule,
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
from aces_up.storage.row_checks import CHECKS, VALID_PUZZLE

_SELECT_TRIES = f"""SELECT subject, rules, day, updated, verdict FROM puzzles
    WHERE kind = 'mistake' AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE} ORDER BY decided, uid"""
# Only the columns that are read are checked, since this runs over the whole history.
_IS_READABLE = " AND ".join(
    CHECKS["games"][column] for column in ("uid", "rules", "first_ended", "skill_choices", "skill_worst")
)
_SELECT_GAMES_WITH_MISTAKES = f"""SELECT uid, rules, first_ended, skill_choices, skill_worst FROM games
    WHERE skill_worst NOTNULL AND first_ended NOTNULL AND {ENDED_FIRST} AND {_IS_READABLE}"""
_GAME_OF_RULES = {rules: game for game in GameKind for rules in game.rule_sets}

TriesByOrigin = Mapping[str, Sequence[MistakeTry]]  # for each played game, oldest first


class Mistakes:
    """A history that cannot be read has none."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def today(self) -> TodaysMistakes:
        with suppress(StorageError):
            return todays_mistakes(self._database, self._clock.now())
        return TodaysMistakes((), 0, Counter())

    def any_is_due(self) -> bool:
        """Unlike `today`, this stops at the first that it finds, so a long history does not slow it."""
        now = self._clock.now()
        with suppress(StorageError), self._database.reading() as connection:
            tries = _tries(connection)
            tried = _tried_today(tries, now)
            origins = {origin_of_mistake(one.key) for one in tried}
            turns = _turns(connection, tries, now) if len(tried) < MOST_MISTAKES_A_DAY else ()
            return any(turn.origin not in origins for turn in turns)
        return False


def todays_mistakes(database: Database, now: float) -> TodaysMistakes:
    with database.reading() as connection:
        tries = _tries(connection)
        tried, turns = _tried_today(tries, now), list(_turns(connection, tries, now))
        loaded = (
            mistake for turn in in_turn(turns, tried) for mistake in _load(connection, turn, tries, now)
        )
        due = list(islice(loaded, max(MOST_MISTAKES_A_DAY - len(tried), 0)))
    waiting = Counter({game: sum(turn.due_count for turn in turns if turn.game is game) for game in GameKind})
    return TodaysMistakes(due, len(tried), waiting - Counter(mistake.game for mistake in due))


def _tries(connection: sqlite3.Connection) -> TriesByOrigin:
    tries = defaultdict[str, list[MistakeTry]](list)
    for key, rules, day, when, verdict in connection.execute(_SELECT_TRIES):
        one = MistakeTry(key, _GAME_OF_RULES[rules], date.fromisoformat(day), when, TryVerdict(verdict))
        tries[origin_of_mistake(key)].append(one)
    return tries


def _tried_today(tries: TriesByOrigin, now: float) -> list[MistakeTry]:
    today = date.fromtimestamp(now)
    return [one for of_game in tries.values() for one in of_game if one.day == today]


def _turns(connection: sqlite3.Connection, tries: TriesByOrigin, now: float) -> Iterator[Turn]:
    """A turn for each played game that has a mistake whose time has come. No game is replayed for this."""
    for uid, rules, made, choices, worst in connection.execute(_SELECT_GAMES_WITH_MISTAKES):
        origin, game = origin_of(uid), _GAME_OF_RULES[rules]
        if origin in tries:
            with suppress(ValueError):
                if due := _due_in_game(origin, made, rows.choices_of(choices), tries, now):
                    schedule, choice = due[0]
                    yield Turn(schedule.since, -choice.cost, origin, game, uid, len(due))
        elif of_all := schedule_if_due(made, (), now):  # Most games are like this, and need no parsing.
            yield Turn(of_all.since, -worst, origin, game, uid, rows.count_of_mistakes(choices))


def _due_in_game(
    origin: str, made: float, choices: Iterable[JudgedChoice], tries: TriesByOrigin, now: float
) -> list[tuple[Schedule, JudgedChoice]]:
    """The longest waiting first, and then the costliest."""
    due = []
    for choice in choices:
        if choice.is_worth_retrying:
            key = mistake_key(origin, choice.row)
            if schedule := schedule_if_due(
                made, [one for one in tries.get(origin, ()) if one.key == key], now
            ):
                due.append((schedule, choice))
    return sorted(due, key=lambda pair: (pair[0].since, -pair[1].cost))


def _load(connection: sqlite3.Connection, turn: Turn, tries: TriesByOrigin, now: float) -> Iterator[Mistake]:
    """Yields the turn's mistake, unless its game is damaged."""
    found = connection.execute(f"{rows.SELECT_GAMES} WHERE uid = ?", (turn.uid,)).fetchall()
    for copy in rows.undamaged(found, rows.game_copy_of):
        ending, skill, made = copy.game.ending_record, copy.game.skill, copy.first_ended
        if not (ending and skill and skill.choices) or made is None:
            return
        for schedule, choice in _due_in_game(turn.origin, made, skill.choices, tries, now)[:1]:
            yield Mistake(
                mistake_key(turn.origin, choice.row),
                replace(ending, moves=ending.moves[: choice.start]),
                choice,
                played=tuple(takewhile(lambda move: move != Deal(), ending.moves[choice.start :])),
                was_solved=schedule.was_solved,
                misses=schedule.misses,
            )
