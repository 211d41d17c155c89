"""Histories for tests."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from aces_up import GameState, new_game
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.game import SavedGame, Skill
from aces_up.storage.paths import database_path
from aces_up.storage.puzzles import SavedPuzzle
from aces_up.storage.saves import Saves
from tests.support.games import WIN, saved, up_to


def keep(*games, in_progress=None):
    """Play these games one after another, and leave the last of them too."""
    with closing(Saves(database_path())) as saves:
        for game in games:
            saves.save(game, moved=True)
        saves.start(in_progress or SavedGame(new_game()))
    if not in_progress:
        execute("DELETE FROM games WHERE seat IS NOT NULL AND NOT begun")


def judged(record, par, cost, stake, marks=(True,), **facts):
    return replace(saved(record, **facts), skill=Skill(par, cost, stake, marks))


def puzzle(start=68, played=0, grade=3, **facts):
    """The end of a won game."""
    return SavedPuzzle(GameState.replaying(up_to(WIN, start + played)), start, grade, **facts)


def stored():
    return list(history.every_game(Database(database_path())))


def execute(statement):
    with closing(sqlite3.connect(database_path())) as connection, connection:
        return connection.execute(statement).fetchall()
