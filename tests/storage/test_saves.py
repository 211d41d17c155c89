import random
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date

import pytest

from aces_up import DiscardAll, GameState, Restart, Undo, reduce
from aces_up.model import storage_errors as errors
from aces_up.model.game import Game
from aces_up.storage import history
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.schema import VERSION
from aces_up.storage.statistics import statistics
from tests.support.games import DATA, LOSS, WIN, saved, up_to
from tests.support.history import execute, records_in, stored
from tests.support.services import ClockAtNoon

TODAY = date(2026, 12, 25)


def test_a_game_resumes_with_its_undo_steps_redo_steps_and_clock(window):
    state = reduce(reduce(GameState.replaying(up_to(WIN, 2)), DiscardAll()), Undo())
    game = replace(Game(state, "easy", date.today(), 61.5).with_state(state, moved=True), helped=True)
    first = window()
    first.games.save(game, moved=True)
    first.close()
    assert window().games.resume() == game


def test_a_finished_or_abandoned_game_is_not_resumed_but_can_be_reopened(window):
    lost, left = saved(LOSS), saved(up_to(WIN, 9))
    first = window()
    first.games.save(left, moved=True)
    first.games.save(lost, moved=True)
    first.close()
    second = window()
    assert second.games.resume() is None
    assert second.games.load(left.uid) == left


def test_a_table_that_was_only_looked_at_leaves_no_trace(window):
    saves, game = window(), Game(GameState.replaying(up_to(WIN, 0)))
    saves.games.start(game)
    saves.games.start(other := saved(LOSS))
    assert execute("SELECT uid FROM games") == [(other.uid,)]


def test_two_windows_never_have_the_same_game(window):
    first, second, games = window(), window(), [saved(up_to(WIN, 5)), saved(up_to(LOSS, 5))]
    first.games.save(games[0], moved=True)
    assert second.games.resume() is None
    with pytest.raises(errors.OpenElsewhere):
        second.games.save(second.games.load(games[0].uid), moved=True)
    second.games.save(games[1], moved=True)
    first.close()
    second.close()
    assert [window().games.resume() for _ in range(3)] == [games[1], games[0], None]


@pytest.mark.parametrize(
    "damage", ["not a database", "cut short", "overwritten", "other tables", "a column", "a byte"]
)
def test_a_damaged_database_is_set_aside_and_play_goes_on(window, damage):
    first = window()
    first.games.save(saved(LOSS), moved=True)
    first.close()
    data = database_path().read_bytes()
    if damage == "other tables":
        execute("ALTER TABLE games RENAME TO recipes")
    else:
        damaged = {
            "not a database": b"hello" * 99,
            "cut short": data[:5000],
            "a column": data.replace(b"rules TEXT", b"rulez TEXT"),
            "a byte": data.replace(b"CREATE TABLE", b"CREATE T\xc1BLE"),
            "overwritten": data[:4096].ljust(len(data), b"x"),
        }
        database_path().write_bytes(damaged[damage])
    data = database_path().read_bytes()

    saves, game = window(), saved(up_to(WIN, 3))
    assert saves.games.resume() is None
    saves.games.save(game, moved=True)
    (notice,) = saves.database.notices
    assert notice.path.read_bytes() == data
    assert stored() == [game]


@pytest.mark.parametrize(
    "change",
    ["moves = 'x2'", "cards = 'AS'", "rules = 'new'", "cursor = 99", "deal = '25'", "moves = x'ff00'"],
)
def test_a_game_that_the_core_refuses_is_kept_and_reported(window, change):
    first = window()
    first.games.save(saved(up_to(WIN, 1)), moved=True)
    first.close()
    execute(f"UPDATE games SET {change}")
    saves = window()
    assert saves.games.resume() is None
    assert [type(notice) for notice in saves.database.notices] == [errors.DamagedGame]
    assert len(saves.database.read("SELECT * FROM games")) == 1


def test_data_from_a_newer_version_is_left_untouched(window):
    first = window()
    first.games.save(saved(up_to(WIN, 1)), moved=True)
    first.close()
    execute(f"PRAGMA user_version = {VERSION + 1}")
    data = database_path().read_bytes()
    saves = window()
    assert saves.games.resume() is None
    saves.games.save(saved(LOSS), moved=True)
    assert records_in(saves.close()) == [LOSS]
    assert saves.database.failure == errors.NewerData(database_path())
    assert database_path().read_bytes() == data


def test_an_open_window_stops_writing_when_a_newer_version_takes_over(window):
    saves = window()
    saves.games.save(saved(WIN), moved=True)
    execute(f"PRAGMA user_version = {VERSION + 1}")
    saves.games.save(saved(LOSS), moved=True)
    assert saves.database.failure == errors.NewerData(database_path())
    execute(f"PRAGMA user_version = {VERSION}")
    assert len(stored()) == 1


def test_no_damaged_byte_raises_anything_but_a_storage_error(window, home):
    data, chance = (DATA / "format-1/games.sqlite3").read_bytes(), random.Random(1)
    in_use = [index for index, byte in enumerate(data) if byte]
    for index in chance.sample(in_use, 150):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        database_path().write_bytes(data[:index] + chance.randbytes(1) + data[index + 1 :])
        with closing(Saves(database_path())) as saves:
            saves.games.save(saves.games.resume() or saved(LOSS), moved=True)
            with suppress(errors.StorageError):
                assert statistics(saves.database, ClockAtNoon(TODAY)).overall.played <= 5
                assert len(history.recent(saves.database, 9)) <= 5


def test_an_untouched_table_does_not_hide_the_unfinished_game(window):
    first, second, game = window(), window(), saved(up_to(WIN, 5))
    first.games.save(game, moved=True)
    second.games.start(Game(GameState.replaying(up_to(LOSS, 0))))
    first.close()
    second.close()
    assert window().games.resume() == game


def test_a_reopened_game_has_the_moves_that_could_not_be_saved(window, monkeypatch):
    monkeypatch.setattr("aces_up.storage.database._TIMEOUT", 0.01)
    saves, game = window(), saved(up_to(WIN, 1))
    saves.games.save(game, moved=True)
    later = game.with_state(GameState.replaying(up_to(WIN, 4)), moved=True)
    with closing(sqlite3.connect(database_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        saves.games.save(later, moved=True)
        assert saves.database.failure == errors.NotSaving("database is locked")
    assert saves.games.load(game.uid) == later


def test_a_game_resumes_from_a_disk_that_cannot_be_written(window, home, monkeypatch):
    first, game = window(), saved(up_to(WIN, 5))
    first.games.save(game, moved=True)
    first.close()
    connect = sqlite3.connect

    def read_only(address, **options):
        """Imitates a read-only disk, where a file without its log can be opened only as immutable."""
        if "games" in str(address) and "immutable" not in address:
            return Refusing()
        return connect(address, **options)

    class Refusing(sqlite3.Connection):
        def __init__(self):
            super().__init__(":memory:")

        def execute(self, *args):
            raise sqlite3.OperationalError("attempt to write a readonly database")

    monkeypatch.setattr(sqlite3, "connect", read_only)
    saves = window()
    assert saves.games.resume() == game
    assert isinstance(saves.database.failure, errors.NotSaving)


def test_a_read_only_file_is_read_and_gets_no_logs_beside_it(window, home, monkeypatch):
    first, game = window(), saved(up_to(WIN, 5))
    first.games.save(game, moved=True)
    first.close()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda path, mode: False)  # A file's mode does not stop the superuser.
        saves = window()
        assert saves.games.resume() == game
        assert saves.database.failure == errors.NotSaving("Permission denied")
        assert list(home.glob("games.*")) == [database_path()]
    saves.games.save(game, moved=True)
    assert saves.database.failure is None


def test_an_emptied_database_is_set_aside_with_its_log(window, home):
    home.mkdir()
    database_path().touch()
    (home / "games.sqlite3-wal").write_bytes(b"the last moves")
    assert stored() == []
    saves = window()
    saves.games.save(game := saved(LOSS), moved=True)
    (notice,) = saves.database.notices
    assert (home / f"{notice.path.name}-wal").read_bytes() == b"the last moves"
    assert stored() == [game]


def test_what_could_not_be_saved_is_saved_once_there_is_room(window, home):
    home.write_text("a file, where the folder should be")
    saves, games = window(), [saved(LOSS), saved(up_to(WIN, 4))]
    saves.games.save(games[0], moved=True)
    assert isinstance(saves.database.failure, errors.NotSaving)
    home.unlink()
    saves.games.save(games[1], moved=True)
    assert saves.database.failure is None
    assert stored() == games


def test_a_full_disk_is_not_taken_for_damage(window):
    saves = window()
    saves.games.save(saved(WIN), moved=True)
    saves.database.read("PRAGMA max_page_count = 1")
    for _ in range(99):
        if not saves.database.failure:
            saves.games.save(saved(LOSS), moved=True)
    assert saves.database.failure == errors.NotSaving("database or disk is full")
    assert saves.database.notices == []
    assert stored()[0].state.record == WIN


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be removed there")
def test_the_game_is_saved_again_if_its_file_disappears(window):
    saves, game = window(), saved(up_to(WIN, 4))
    saves.games.save(game, moved=True)
    for path in database_path().parent.glob("games.*"):
        path.unlink()
    saves.games.save(game, moved=True)
    assert stored() == [game]


def test_a_win_stays_when_it_is_undone():
    game = saved(WIN)
    undone = game.with_state(reduce(game.state, Restart()), moved=False)
    assert (undone.outcome, undone.clean, undone.score) == ("won", True, 48)
    assert undone.record == WIN
    assert replace(undone, helped=True).with_state(game.state, moved=True).clean
