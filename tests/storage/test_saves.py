import random
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date

import pytest

from aces_up import DiscardAll, GameState, Restart, Undo, reduce
from aces_up.storage import errors as troubles
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.game import SavedGame
from aces_up.storage.paths import database_path, settings_path
from aces_up.storage.saves import Saves
from aces_up.storage.schema import VERSION
from aces_up.storage.statistics import statistics
from tests.support.games import DATA, LOSS, WIN, saved, up_to

TODAY = date(2026, 12, 25)


@pytest.fixture
def window():
    """Opens the saved games as another window would."""
    opened = []

    def open_one():
        opened.append(Saves(database_path()))
        return opened[-1]

    yield open_one
    for saves in opened:
        saves.close()


def execute(statement):
    with closing(sqlite3.connect(database_path())) as connection, connection:
        connection.execute(statement)


def stored():
    return list(history.every_game(Database(database_path())))


def test_a_game_resumes_with_its_undo_steps_redo_steps_and_clock(window):
    state = reduce(reduce(GameState.replaying(up_to(WIN, 2)), DiscardAll()), Undo())
    game = replace(SavedGame(state, "easy", TODAY, 61.5).at(state, moved=True), helped=True)
    first = window()
    first.save(game)
    first.close()
    assert window().resume() == game


def test_a_finished_or_abandoned_game_is_not_resumed_but_can_be_reopened(window):
    lost, left = saved(LOSS), saved(up_to(WIN, 9))
    first = window()
    first.leave(left)
    first.save(lost)
    first.close()
    second = window()
    assert second.resume() is None
    assert second.reopen(left.uid) == left


def test_a_table_that_was_only_looked_at_leaves_no_trace(window):
    saves, game = window(), SavedGame(GameState.replaying(up_to(WIN, 0)))
    saves.save(game)
    saves.leave(game)
    assert saves.database.read("SELECT * FROM games") == []


def test_two_windows_never_have_the_same_game(window):
    first, second, games = window(), window(), [saved(up_to(WIN, 5)), saved(up_to(LOSS, 5))]
    first.save(games[0])
    assert second.resume() is None
    with pytest.raises(troubles.OpenElsewhere):
        second.reopen(games[0].uid)
    second.save(games[1])
    first.close()
    second.close()
    assert [window().resume() for _ in range(3)] == [games[1], games[0], None]


@pytest.mark.parametrize(
    "damage", ["not a database", "cut short", "overwritten", "other tables", "a column", "a byte"]
)
def test_a_damaged_database_is_set_aside_and_play_goes_on(window, damage):
    first = window()
    first.save(saved(LOSS))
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
    assert saves.resume() is None
    saves.save(game)
    (notice,) = saves.database.notices
    assert notice.path.read_bytes() == data
    assert stored() == [game]


@pytest.mark.parametrize(
    "change",
    ["moves = 'x2'", "cards = 'AS'", "rules = 'new'", "cursor = 99", "deal = '25'", "moves = x'ff00'"],
)
def test_a_game_that_the_core_refuses_is_kept_and_reported(window, change):
    first = window()
    first.save(saved(up_to(WIN, 1)))
    first.close()
    execute(f"UPDATE games SET {change}")
    saves = window()
    assert saves.resume() is None
    assert [type(notice) for notice in saves.database.notices] == [troubles.DamagedGame]
    assert len(saves.database.read("SELECT * FROM games")) == 1


def test_data_from_a_newer_version_is_left_untouched(window):
    first = window()
    first.save(saved(up_to(WIN, 1)))
    first.close()
    execute(f"PRAGMA user_version = {VERSION + 1}")
    data = database_path().read_bytes()
    saves = window()
    assert saves.resume() is None
    saves.save(saved(LOSS))
    saves.close()
    assert saves.database.failure == troubles.NewerData(database_path())
    assert database_path().read_bytes() == data


def test_an_open_window_stops_writing_when_a_newer_version_takes_over(window):
    saves = window()
    saves.save(saved(WIN))
    execute(f"PRAGMA user_version = {VERSION + 1}")
    saves.save(saved(LOSS))
    assert saves.database.failure == troubles.NewerData(database_path())
    execute(f"PRAGMA user_version = {VERSION}")
    assert len(stored()) == 1


def test_no_damaged_byte_raises_anything_but_a_trouble(window, home):
    data, chance = (DATA / "format-1/games.sqlite3").read_bytes(), random.Random(1)
    in_use = [index for index, byte in enumerate(data) if byte]
    for index in chance.sample(in_use, 150):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        database_path().write_bytes(data[:index] + chance.randbytes(1) + data[index + 1 :])
        with closing(Saves(database_path())) as saves:
            saves.save(saves.resume() or saved(LOSS))
            with suppress(troubles.StorageError):
                assert statistics(saves.database, TODAY).overall.played <= 5
                assert len(history.recent(saves.database, 9)) <= 5


def test_an_untouched_table_does_not_hide_the_unfinished_game(window):
    first, second, game = window(), window(), saved(up_to(WIN, 5))
    first.save(game)
    second.save(SavedGame(GameState.replaying(up_to(LOSS, 0))))
    first.close()
    second.close()
    assert window().resume() == game


def test_a_reopened_game_has_the_moves_that_could_not_be_saved(window, monkeypatch):
    monkeypatch.setattr("aces_up.storage.database._PATIENCE", 0.01)
    saves, game = window(), saved(up_to(WIN, 1))
    saves.save(game)
    later = game.at(GameState.replaying(up_to(WIN, 4)), moved=True)
    with closing(sqlite3.connect(database_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        saves.leave(later)
        assert saves.database.failure == troubles.NotSaving("database is locked")
    assert saves.reopen(game.uid) == later


def test_a_game_resumes_from_a_disk_that_cannot_be_written(window, home, monkeypatch):
    first, game = window(), saved(up_to(WIN, 5))
    first.save(game)
    first.close()
    connect = sqlite3.connect

    def read_only(address, **options):
        """As on such a disk, where only a file that is declared immutable can be read without its log."""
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
    assert saves.resume() == game
    assert isinstance(saves.database.failure, troubles.NotSaving)


def test_a_read_only_file_is_read_and_gets_no_logs_beside_it(window, home, monkeypatch):
    first, game = window(), saved(up_to(WIN, 5))
    first.save(game)
    first.close()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda path, mode: False)  # A file's mode does not stop the superuser.
        saves = window()
        assert saves.resume() == game
        assert saves.database.failure == troubles.NotSaving("Permission denied")
        assert list(home.glob("games.*")) == [database_path()]
    saves.save(game)
    assert saves.database.failure is None


def test_an_emptied_database_is_set_aside_with_its_log(window, home):
    home.mkdir()
    database_path().touch()
    (home / "games.sqlite3-wal").write_bytes(b"the last moves")
    assert stored() == []
    saves = window()
    saves.save(game := saved(LOSS))
    (notice,) = saves.database.notices
    assert (home / f"{notice.path.name}-wal").read_bytes() == b"the last moves"
    assert stored() == [game]


def test_what_could_not_be_saved_is_saved_once_there_is_room(window, home):
    home.write_text("a file, where the folder should be")
    saves, games = window(), [saved(LOSS), saved(up_to(WIN, 4))]
    saves.leave(games[0])
    assert isinstance(saves.database.failure, troubles.NotSaving)
    home.unlink()
    saves.save(games[1])
    assert saves.database.failure is None
    assert stored() == games


def test_a_full_disk_is_not_taken_for_damage(window):
    saves = window()
    saves.leave(saved(WIN))
    saves.database.read("PRAGMA max_page_count = 1")
    for _ in range(99):
        if not saves.database.failure:
            saves.leave(saved(LOSS))
    assert saves.database.failure == troubles.NotSaving("database or disk is full")
    assert saves.database.notices == []
    assert stored()[0].state.record == WIN


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be removed there")
def test_the_game_is_saved_again_if_its_file_disappears(window):
    saves, game = window(), saved(up_to(WIN, 4))
    saves.save(game)
    for path in database_path().parent.glob("games.*"):
        path.unlink()
    saves.save(game)
    assert stored() == [game]


def test_the_sample_of_format_1_opens_whole(window, home):
    """Every later release must pass this test, with these files as they are."""
    from aces_up.tui.preferences import Preferences

    shutil.copytree(DATA / "format-1", home)
    resumed = window().resume()
    assert (resumed.state.cursor, len(resumed.state.steps), resumed.seconds) == (2, 4, 12.5)
    assert [step.joined for step in resumed.state.steps] == [False, False, False, True]
    assert [(game.level, game.score, game.outcome, game.clean) for game in stored()] == [
        ("easy", 48, "won", True),
        ("daily", 37, "lost", False),
        ("random", 0, None, False),
        ("random", 3, None, False),
    ]
    assert stored()[0].state.record == WIN
    assert statistics(Database(database_path()), TODAY).overall.played == 3

    preferences = Preferences({})
    assert settings_path().exists()
    assert preferences.troubles == []
    assert preferences.keymap.keys["undo"] == ("z", "backspace")
    assert vars_of(preferences.settings) == ("relaxed", "easy", "dark", True, "fi", False, False, True)


def vars_of(settings):
    names = "rules level theme four_colours language clock animations auto_discard"
    return tuple(getattr(settings, name) for name in names.split())


def test_a_win_stays_when_it_is_undone():
    game = saved(WIN)
    undone = game.at(reduce(game.state, Restart()), moved=False)
    assert (undone.outcome, undone.clean, undone.score) == ("won", True, 48)
    assert undone.record == WIN
    assert replace(undone, helped=True).at(game.state, moved=True).clean
