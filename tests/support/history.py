"""Builds saved histories for tests."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import replace

from aces_up import GameState, new_game
from aces_up.formats.records import stored_record
from aces_up.model.game import Game, JudgedChoice, Skill
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.model.saving import first_copy
from aces_up.play.derived.questions import Judge
from aces_up.play.reducer.coach_answers import with_skill
from aces_up.storage import history, rows
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from tests.support.games import THROWN_AWAY, WIN, saved, simple_game, twin, up_to
from tests.support.services import answer_to


def save_games(*games, in_progress=None, clock=None):
    """Save these games one after another. Afterwards no game is in progress, unless one is given."""
    with closing(Saves(database_path(), clock)) as saves:
        for game in games:
            saves.games.save(game, moved=True)
        saves.games.start(in_progress or Game(new_game()))
    if not in_progress:
        execute("DELETE FROM games WHERE seat IS NOT NULL AND NOT begun")


def judged(record, par, cost, stake, marks=(True,), **facts):
    return replace(saved(record, **facts), skill=Skill(par, cost, stake, marks))


def with_choices(record, *choices, **facts):
    """A judged game that has its choices stored, as the current release stores them."""
    marks = tuple(choice.severity is None for choice in choices)
    return replace(saved(record, **facts), skill=Skill(40, 1.0, 4.0, marks, choices))


def with_mistakes():
    """A classic game with three blunders. Its uid is fixed, and so are their disguises."""
    game = saved(THROWN_AWAY, uid="thrown-away")
    return with_skill(game, answer_to(Judge(THROWN_AWAY)))


def games_with_mistakes(count):
    """So many deals that have the same three blunders."""
    first = with_mistakes()
    return [
        first,
        *(
            replace(saved(twin(THROWN_AWAY, number), uid=f"twin-{number}"), skill=first.skill)
            for number in range(1, count)
        ),
    ]


def puzzle(start=68, played=0, grade=3, **facts):
    """An attempt at a puzzle that is the end of the game `WIN`."""
    return PuzzleAttempt(GameState.replaying(up_to(WIN, start + played)), start, grade, **facts)


def fill(count):
    """Quickly write a long history, in which judged games alternate with games abandoned in row 11."""
    chance, records = random.Random(1), [simple_game(deal) for deal in range(100, 200)]
    ended = [_row(with_choices(record, *some_choices(chance))) for record in records]
    left = [_row(saved(_up_to_row(record, 11))) for record in records]

    def row(number):
        found, when = (ended, left)[number % 2][number // 2 % len(records)], 1e9 + number
        if found["outcome"]:
            found = found | {
                "ended": when,
                "first_ended": when,
                "counts_apart": True,
            }  # Its deal is repeated.
        else:
            cards = found["cards"].split()
            found = found | {"deal": None, "cards": " ".join(cards[:44] + chance.sample(cards[44:], 8))}
        return found | {"uid": f"{number:024}", "updated": when}

    with closing(Database(database_path())) as database:
        insert = rows.insert("games", ended[0])
        database.write(lambda connection: connection.executemany(insert, map(row, range(count))))
        assert database.failure is None


def some_choices(chance, habits=("aces", "chains", "last-row", None)):
    """Six random judged choices, of which about two are bad enough to be retried."""
    for row in range(3, 14, 2):
        severity, least = chance.choice([(None, 0)] * 3 + [("slip", 0.25), ("mistake", 1), ("blunder", 3)])
        yield JudgedChoice(row, row, least * (1 + chance.random()), severity, chance.choice(habits))


def _row(game):
    return rows.game_row(first_copy(game, 0, left=True))


def _up_to_row(record, row):
    return up_to(record, [position.row for position in record.positions()].index(row))


def stored():
    return list(history.every_game(Database(database_path())))


def execute(statement, *values):
    with closing(sqlite3.connect(database_path())) as connection, connection:
        return connection.execute(statement, values).fetchall()


def records_in(lines):
    """The records in these lines of an export."""
    return [stored_record(json.loads(line)["record"]) for line in lines]
