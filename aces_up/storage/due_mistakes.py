"""Finds the mistakes that are due to be tried again."""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import takewhile

from aces_up.core.moves import Deal
from aces_up.model.clock import Clock
from aces_up.model.mistakes import (
    MOST_MISTAKES_A_DAY,
    Mistake,
    MistakeTry,
    due_day,
    mistake_key,
    was_last_solved,
)
from aces_up.model.puzzle import AttemptKind, TryVerdict
from aces_up.model.storage_errors import DamagedGame, StorageError
from aces_up.storage import rows
from aces_up.storage.database import Database
from aces_up.storage.history import ENDED_FIRST
from aces_up.storage.row_checks import VALID_PUZZLE

_IS_DECIDED_OF_KIND = f"kind = ? AND verdict NOTNULL AND NOT spare AND {VALID_PUZZLE}"
_SELECT_COSTLIEST_FIRST = f"""{rows.SELECT_GAMES} WHERE skill_worst NOTNULL AND {ENDED_FIRST} AND is_valid
    ORDER BY skill_worst DESC, first_ended DESC"""


class Mistakes:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def due(self) -> list[Mistake]:
        with suppress(StorageError):
            return due_mistakes(self._database, self._clock.today())
        return []


def due_mistakes(database: Database, today: date) -> list[Mistake]:
    """The mistakes to offer now, the costliest first. Together with those tried today, at most five."""
    tries = defaultdict[str, list[MistakeTry]](list)
    query = f"SELECT subject, day, verdict FROM puzzles WHERE {_IS_DECIDED_OF_KIND}"
    for key, day, verdict in database.read(query, (AttemptKind.MISTAKE,)):
        tries[key].append(MistakeTry(date.fromisoformat(day), TryVerdict(verdict)))
    room = MOST_MISTAKES_A_DAY - sum(one.day == today for of_one in tries.values() for one in of_one)
    due: list[Mistake] = []
    if room <= 0:
        return due
    with database.reading() as connection:
        for row in connection.execute(_SELECT_COSTLIEST_FIRST):
            if len(due) == room and row["skill_worst"] <= due[-1].choice.cost:
                break  # No later game has a costlier mistake.
            due += _mistakes_due_in_game(row, tries, today)
            due = sorted(due, key=lambda mistake: -mistake.choice.cost)[:room]
    return due


def _mistakes_due_in_game(row: sqlite3.Row, tries: dict[str, list[MistakeTry]], today: date) -> list[Mistake]:
    made = date.fromtimestamp(row["first_ended"])
    try:
        found = {mistake_key(row["uid"], one): one for one in rows.choices_of(row["skill_choices"])}
        due = {
            key: choice
            for key, choice in found.items()
            if choice.is_worth_retrying and (due_day(made, tries.get(key, ())) or date.max) <= today
        }
        # Loading the game replays its moves, so it is done only if a mistake is due.
        ending = rows.game_of(row).ending_record if due else None
    except (ValueError, DamagedGame):
        return []
    if not ending:
        return []
    return [
        Mistake(
            key,
            replace(ending, moves=ending.moves[: choice.start]),
            choice,
            played=tuple(takewhile(lambda move: move != Deal(), ending.moves[choice.start :])),
            was_solved=was_last_solved(tries.get(key, ())),
        )
        for key, choice in due.items()
    ]
