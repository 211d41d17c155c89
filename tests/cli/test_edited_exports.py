"""`import` takes only what the game can open, and a bad row that is already stored never stops the game."""

import json
import os
import random
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta

import pytest

from aces_up.messages.captions import titles
from aces_up.messages.menu import Menu
from aces_up.model.game_kind import GameKind
from aces_up.model.storage_errors import DamagedGame
from aces_up.play.table.requests import (
    DailyFiveRequest,
    GameRequest,
    MistakesRequest,
    PastGameRequest,
    PuzzleRequest,
)
from aces_up.storage.paths import database_path
from tests.support.drivers import SessionDriver
from tests.support.games import DATA, PUZZLE, SQUAD_777, THROWN_AWAY, WIN
from tests.support.history import execute
from tests.support.services import ClockAtNoon

EDITS = int(os.environ.get("EDITS", 4))  # Set it to some hundreds for a longer search.
NUMBERS = [-1, 0, 1, 2, 9, 13, 48, 60, 70, 99, 0.5, 9.9e9, 1e300, 2**62]
TEXTS = ["", "x", "a~1", "[b]", "9999-12-31", "0001-01-01", "2286-01-01", "won", "daily", "five", "aces-only"]


@pytest.mark.parametrize("name", ["day-9999.json", "cursor-before-start.json"])
def test_a_value_that_the_game_cannot_open_is_refused_in_one_line(run, name):
    ran = run(f"import {DATA / name} --json")
    assert (ran.status, json.loads(ran.out)["bad"], len(ran.err.splitlines())) == (2, 1, 1)
    open_everything(run)


@pytest.fixture
def history(home):
    """A little of everything, with a try at a mistake and one of the five left open today."""
    with SessionDriver(THROWN_AWAY.deck, clock=ClockAtNoon(date.today() - timedelta(2))) as window:
        window.play(THROWN_AWAY.moves).wait().send(GameRequest(SQUAD_777.deck, "firing-squad"))
        window.type(["m", "escape"]).follow(SQUAD_777.moves[:3])
    with SessionDriver(GameRequest(level="daily")) as window:
        window.play(window.position.legal_moves[:1]).send(GameRequest(WIN.deck)).play(WIN.moves[:9])
        window.send(PuzzleRequest(record=PUZZLE)).type("h p h")
        for request in (DailyFiveRequest(), MistakesRequest()):
            window.send(request).wait().play(window.position.legal_moves[:1])
    return home


def other_value(key, old, others, chance):
    """Mostly a value that looks right: another entry's, or this one with a small change."""
    likely = [other[key] for other in others if key in other]
    if isinstance(old, str) and old:
        separator = chance.choice([" ", ":"])
        parts = old.split(separator)
        changed = [*parts]
        changed[chance.randrange(len(parts))] = str(
            chance.choice([*NUMBERS[:9], "x", "wait", "blunder", "d"])
        )
        likely += [separator.join(changed), separator.join(parts[: chance.randrange(len(parts))])]
    return chance.choice(chance.choice([likely, likely, TEXTS if isinstance(old, str) else NUMBERS, [None]]))


def edit(entries, chance):
    """Change one or two values of one entry, and return the entry and the changes."""
    entry = chance.choice(entries)
    keys = chance.sample(sorted(entry.keys() - {"id", "saved", "puzzles"}), chance.choice([1, 1, 2]))
    return entry, {key: other_value(key, entry[key], entries, chance) for key in keys}


@contextmanager
def naming(*case):
    try:
        yield
    except Exception as error:
        raise AssertionError(case) from error


def open_everything(run):
    for command in ("stats", "stats --json", "export", "export --all --json"):
        ran = run(command)
        assert ran.status == 0 or "damaged" in ran.err, (command, ran.err)
    with SessionDriver() as window:
        reader = window.session.history()
        assert window.type("h").wait().said
        for game in GameKind:
            assert Menu(game, window.table, reader.progress()).entries()
        requests = [GameRequest(level="daily"), DailyFiveRequest(), MistakesRequest(), PuzzleRequest()]
        requests += [PastGameRequest(game.uid) for game in window.history]
        for puzzle in reader.past_puzzles(None, 9, 0):
            with suppress(DamagedGame):
                requests.append(PuzzleRequest(record=puzzle.record, is_practice=True))
        for request in requests:
            window.send(request).wait()
            for key in ("h", "u", "r", "1", "escape"):
                assert any([titles(window.table.mode.title()), window.said, window.footer])
                window.type(key).wait()


def test_whatever_an_edited_export_brings_in_can_be_opened(run, history):
    export = run("export --all --json").out
    for seed in range(EDITS):
        lines = [json.loads(line) for line in export.splitlines()]
        entries = [part for line in lines for part in (line["saved"], *line.get("puzzles", ()))]
        entry, changes = edit([*entries, *entries, *lines], random.Random(seed))
        entry.update(changes)
        shutil.rmtree(history, ignore_errors=True)
        with naming(seed, entry.get("uid"), changes):
            ran = run("import - --json", "\n".join(map(json.dumps, lines)))
            assert len(ran.err.splitlines()) == json.loads(ran.out)["bad"]
            assert run("export --all --json").status == 0
            open_everything(run)


def test_a_bad_row_that_is_stored_never_stops_the_game(run, history):
    data = database_path().read_bytes()
    with closing(sqlite3.connect(database_path())) as connection:
        connection.row_factory = sqlite3.Row
        rows = {
            name: list(map(dict, connection.execute(f"SELECT * FROM {name}")))
            for name in ("games", "puzzles")
        }
    for seed in range(EDITS):
        chance = random.Random(seed)
        table = chance.choice(list(rows))
        row, changes = edit(rows[table], chance)
        database_path().write_bytes(data)
        for column, value in changes.items():
            execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE id = ?", value, row["id"])
        with naming(seed, row["uid"], changes):
            open_everything(run)
