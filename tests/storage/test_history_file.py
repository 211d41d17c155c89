"""`games.sqlite3` alone is the history, and nothing beside it harms a file that is put in its place."""

import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from aces_up.messages.exit_message import exit_messages
from aces_up.play.modes.puzzle import way_to_win
from aces_up.play.table.requests import DailyFiveRequest
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from tests.support.games import DAILY_WIN, DATA, LOSS, WIN, saved, simple_game, up_to
from tests.support.history import save_games, stored
from tests.support.services import TODAY


def log_of(path):
    return path.with_name(f"{path.name}-wal")


def wait_until_the_log_is_empty():
    deadline = time.monotonic() + 30
    while log_of(database_path()).stat().st_size:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_plain_copy_made_during_play_has_every_move(window, tmp_path):
    saves, games = window(), [saved(WIN), saved(up_to(LOSS, 9))]
    for game in games:
        saves.games.save(game, moved=True)
    wait_until_the_log_is_empty()
    copy = shutil.copyfile(database_path(), tmp_path / "copy.sqlite3")
    assert list(history.every_game(Database(copy))) == games


def test_the_log_is_emptied_once_a_long_read_has_ended(window):
    saves = window()
    saves.games.save(saved(WIN), moved=True)
    with closing(sqlite3.connect(database_path())) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        saves.games.save(saved(LOSS), moved=True)
        time.sleep(0.1)
        assert log_of(database_path()).stat().st_size
    wait_until_the_log_is_empty()


@pytest.fixture
def killed_while_writing(window, tmp_path, monkeypatch):
    """The folder as a process leaves it that is killed just after a move. Returns its games."""
    games = [saved(simple_game(deal)) for deal in (3, 4, 5)]
    save_games(*games[:2])
    with monkeypatch.context() as patch:
        patch.setattr("aces_up.storage.write_ahead_log._SECONDS_TO_PAINT", 999)
        window().games.save(games[2], moved=True)
        monkeypatch.setenv("ACES_UP_HOME", str(shutil.copytree(database_path().parent, tmp_path / "killed")))
    assert log_of(database_path()).stat().st_size
    return games


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be copied there")
class TestALeftoverLog:
    def test_is_applied_to_its_own_file(self, killed_while_writing, window):
        window().games.resume()
        assert stored() == killed_while_writing

    @pytest.mark.parametrize("version", [1, 2, 3, 4])
    def test_does_not_harm_another_file(self, killed_while_writing, window, version):
        backup = DATA / f"format-{version}" / "games.sqlite3"
        shutil.copyfile(backup, alone := database_path().with_name("alone.sqlite3"))
        games = list(history.every_game(Database(alone)))
        shutil.copyfile(backup, database_path())
        assert stored() == games
        saves = window()
        assert saves.games.resume() == games[-1]
        assert (stored(), saves.take_new_errors()) == (games, [])


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced there")
@pytest.mark.parametrize("put", [shutil.copyfile, shutil.move])
def test_a_file_that_is_put_in_place_during_play_is_kept(window, tmp_path, put):
    save_games(*(games := [saved(simple_game(deal)) for deal in range(3, 30)]))
    backup = shutil.move(database_path(), tmp_path / "backup")
    saves = window()
    saves.games.save(game := saved(up_to(LOSS, 3)), moved=True)
    wait_until_the_log_is_empty()
    time.sleep(0.1)
    put(backup, database_path())
    saves.games.save(game, moved=True)
    assert (stored(), saves.take_new_errors()) == ([*games, game], [])


def test_what_is_printed_when_saving_has_failed_imports_whole(a, b):
    a.path.write_text("a file, where the folder should be")
    with a.window(level="daily") as window:
        window.play(DAILY_WIN.moves).send(DailyFiveRequest())
        played = window.follow(way_to_win(window.position)).statistics
    assert b.take(exit_messages(window.table, window.unsaved)[-1]) == {"GAME": 1, "PUZZLE": 1}
    assert (b.counts, b.games[0].daily, b.statistics) == ((1, 1, 1), TODAY, played)
