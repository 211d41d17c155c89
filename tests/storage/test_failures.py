"""Disks that fail, drives without locks, and files that were edited or copied by hand."""

import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from aces_up import GameState
from aces_up.model import storage_errors as errors
from aces_up.storage import history
from aces_up.storage.connecting import sqlite_uri
from aces_up.storage.database import Database
from aces_up.storage.exporting import every_line
from aces_up.storage.paths import database_path
from aces_up.storage.schema import VERSION
from aces_up.storage.statistics import statistics
from tests.support.games import DATA, LOSS, WIN, saved, twin, up_to
from tests.support.history import execute, judged, records_in, save_games, stored
from tests.support.services import ClockAtNoon

TODAY = date(2026, 12, 25)


@pytest.fixture
def locked(monkeypatch):
    """Another program holds the write lock."""
    monkeypatch.setattr("aces_up.storage.database._TIMEOUT", 0.01)

    @contextmanager
    def hold():
        with closing(sqlite3.connect(database_path())) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    return hold


def test_a_win_that_cannot_be_saved_is_handed_back_at_exit(window, locked):
    saves, game = window(), saved(up_to(WIN, 5))
    saves.games.save(game, moved=True)
    with locked():
        saves.games.save(game.with_state(GameState.replaying(WIN), moved=True), moved=True)
        saves.games.start(saved(up_to(LOSS, 0)))
        assert statistics(saves.database, ClockAtNoon(TODAY)).overall.won == 1
        assert records_in(saves.close()) == [WIN]


def test_the_last_try_at_exit_saves_it(window, locked):
    saves = window()
    saves.games.resume()
    with locked():
        saves.games.save(game := saved(WIN), moved=True)
    assert saves.close() == []
    assert stored() == [game]


def test_a_game_without_a_new_move_is_not_called_lost(window, locked):
    save_games(in_progress=saved(up_to(WIN, 5)))
    with locked():
        saves = window()
        saves.games.save(saves.games.resume(), moved=False)
        assert saves.close() == []


def test_a_disk_that_fails_by_turns_is_told_once(window, locked):
    saves, news, states = window(), [], []
    for _ in range(3):
        saves.games.save(saved(LOSS), moved=True)
        states.append(saves.is_saving)
        news += saves.take_new_errors()
        with locked():
            saves.games.save(saved(WIN), moved=True)
        states.append(saves.is_saving)
        news += saves.take_new_errors()
    assert states == [True, False] * 3
    assert news == [errors.NotSaving("database is locked")]


def test_a_drive_without_locks_is_read_and_said_not_to_save(window, home, monkeypatch):
    save_games(in_progress=(game := saved(up_to(WIN, 5))))
    data, takes = database_path().read_bytes(), iter(range(9))

    def always_busy(path):
        """Imitates how SQLite behaves when the drive has no locks (ENOLCK)."""
        path.touch()
        next(takes)

    monkeypatch.setattr("aces_up.storage.window_lock._try_to_lock", always_busy)
    for _ in range(3):
        saves = window()
        assert saves.games.resume() == game
        saves.games.save(saved(LOSS), moved=True)
        assert [type(error) for error in saves.take_new_errors()] == [errors.NoLocks]
        assert records_in(saves.close()) == [LOSS]
    assert [path.name for path in (home / "windows").iterdir()] == ["1.lock"]
    assert database_path().read_bytes() == data


def test_a_drive_without_locks_is_read_with_its_log(window):
    window().games.save(game := saved(up_to(WIN, 5)), moved=True)
    assert list(history.every_game(Database(database_path(), can_lock=False))) == [game]


@pytest.mark.parametrize("path", [r"\\server\share\me\games.sqlite3", r"C:\Käyttäjät\50% #1?\games.sqlite3"])
def test_a_windows_path_makes_a_uri_without_a_host(path):
    parts = urlsplit(sqlite_uri(PureWindowsPath(path), "mode=rw"))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", path, "mode=rw")


@pytest.mark.parametrize("value", ["1e999", "-1", "x'00ff'", "'text'", "0.5", "9223372036854775807"])
def test_a_bad_value_in_any_column_costs_at_most_its_game(window, home, value):
    good = judged(WIN, 40, 1, 2)
    bad = judged(LOSS, 40, 1, 2, daily=TODAY)
    save_games(good, in_progress=bad.with_state(GameState.replaying(up_to(LOSS, 9)), moved=False))
    data = database_path().read_bytes()
    for _, column, *_ in execute("PRAGMA table_info(games)")[1:]:
        database_path().write_bytes(data)
        execute(f"UPDATE games SET {column} = {value} WHERE id = 2")
        saves, lines = window(), []
        saves.games.resume(), saves.games.daily(TODAY), saves.past.unjudged(9), saves.past.recent_results()
        assert statistics(saves.database, ClockAtNoon(TODAY)).overall.won == 1, column
        assert good.uid in [entry.uid for entry in history.recent(saves.database, 9)], column
        with suppress(errors.DamagedGame):
            lines.extend(every_line(saves.database))
        assert lines[0]["saved"]["uid"] == good.uid, column
        assert saves.is_saving, column
        saves.close()
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize("change", ["seconds = 1e999", "deal = x'00'", "daily = '2026-02-30'", "ended = 'x'"])
def test_a_game_with_a_bad_value_is_told_of_and_kept(window, change):
    save_games(saved(WIN), in_progress=saved(up_to(LOSS, 9)))
    execute(f"UPDATE games SET {change} WHERE id = 2")
    saves = window()
    assert saves.games.resume() is None
    assert [type(error) for error in saves.take_new_errors()] == [errors.DamagedGame]
    found = statistics(saves.database, ClockAtNoon(TODAY))
    assert (found.overall.played, found.damaged) == (1, 1)


def dump_and_restore():
    with closing(sqlite3.connect(database_path())) as connection:
        dump = "\n".join(connection.iterdump())
    database_path().unlink()
    with closing(sqlite3.connect(database_path())) as connection:
        connection.executescript(dump)


EDITS = {
    "a dump and restore": dump_and_restore,
    "an added column": lambda: execute("ALTER TABLE games ADD COLUMN note TEXT"),
    "an added table": lambda: execute("CREATE TABLE notes (text)"),
    "a dropped index": lambda: execute("DROP INDEX games_by_time"),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_harmless_edit_loses_nothing(window, home, version, edit):
    shutil.copytree(DATA / f"format-{version}", home)
    games = stored()
    EDITS[edit]()
    assert stored() == games
    saves = window()
    saves.games.save(game := saved(twin(LOSS, 1)), moved=True)
    assert saves.take_new_errors() == []
    assert stored() == [*games, game]
    assert len(history.recent(saves.database, 99)) == len(games) + 1
    assert execute("PRAGMA user_version") == [(VERSION,)]
