"""Merging two histories, from two data folders or from two windows."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from aces_up.analysis.puzzles import puzzle_from_lost_game
from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.messages.exit_message import exit_messages
from aces_up.messages.sharing import daily_result
from aces_up.model.storage_errors import NotSaving, PlayedElsewhere
from aces_up.play.modes.puzzle import way_to_win
from aces_up.play.table.events import Timer
from aces_up.play.table.requests import GameRequest, PastGameRequest, PuzzleRequest
from aces_up.storage import database
from tests.support.folders import Folder
from tests.support.games import DAILY_LOSS, DAILY_WIN, DATA, LOSS, PUZZLE, WIN, simple_game, up_to
from tests.support.services import TODAY, ClockAtNoon

SEVEN_SECONDS = [Timer.SECOND] * 7
LOST_24 = simple_game(24)


@pytest.fixture
def begun(a, b):
    """Both folders have deal 24 in progress, after two moves."""
    with a.window(24) as window:
        window.play(WIN.moves[:2])
    assert a.sync_to(b) == {"GAME": 1}


def play_on(folder, record, **options):
    with folder.window(**options) as window:
        window.play(record.moves[len(window.record.moves) :])
        assert window.record == record


def parted_from(record, count):
    """The record up to its first choice from `count` moves on, and then another move."""
    for at, position in enumerate(record.positions()[count:], count):
        for move in position.legal_moves:
            if move != record.moves[at]:
                return replace(record, moves=(*record.moves[:at], move))
    raise AssertionError


def test_an_open_window_does_not_write_over_an_imported_win(a, b, begun):
    play_on(a, WIN)
    with b.window() as window:
        assert a.sync_to(b) == {"UPDATED": 1}
        window.send(*SEVEN_SECONDS)
        assert window.record == WIN
        assert [type(warning) for warning in window.table.notes.warnings] == [PlayedElsewhere]
    assert (b.counts, b.statistics) == ((1, 1, 1), a.statistics)


def test_another_move_in_that_window_is_kept_beside_the_win(a, b, begun):
    play_on(a, WIN)
    other = parted_from(WIN, 2)
    play_on(b, up_to(other, len(other.moves) - 1))
    with b.window() as window:
        a.sync_to(b)
        window.play(other.moves[-1:])
        assert (window.record, window.table.game.is_practice) == (other, True)
    assert ([game.record for game in b.games], b.counts) == ([WIN, other], (1, 1, 1))


def test_a_later_move_does_not_take_a_longer_game_away(a, b, begun):
    play_on(b, longer := up_to(WIN, 47))
    play_on(a, up_to(WIN, 3))
    assert a.sync_to(b) == {"SKIPPED": 1}
    with b.window() as window:
        assert window.record == longer


def test_a_later_move_does_not_keep_a_win_out(a, b, begun):
    play_on(a, WIN)
    play_on(b, up_to(WIN, 3))
    assert a.sync_to(b) == {"UPDATED": 1}
    assert b.counts == (1, 1, 1)


def test_copies_that_have_parted_are_both_kept_and_either_can_be_played_on(a, b, begun):
    play_on(b, longer := up_to(WIN, 47))
    play_on(a, shorter := parted_from(WIN, 2))
    assert (a.sync_to(b), b.sync_to(a), a.sync_to(b)) == (
        {"PARTED": 1},
        {"PARTED": 1, "SKIPPED": 1},
        {"SKIPPED": 2},
    )
    assert [game.record for game in a.games] == [game.record for game in b.games] == [longer, shorter]
    with b.window() as window:
        assert window.record == longer
        window.send(PastGameRequest(b.games[1].uid))
        window.play(window.position.legal_moves[:1])
        assert [game.record for game in b.games] == [window.record, longer]
        assert window.table.game.helped  # The other copy has shown more of the stock.
        assert window.send(GameRequest(LOSS.deck)).play(LOSS.moves[:1]).counts == (1, 0, 0)


@pytest.mark.parametrize(
    ("first", "second", "counts"), [(WIN, LOST_24, (1, 1, 1)), (LOST_24, WIN, (1, 1, 0))]
)
def test_of_two_endings_the_win_counts_and_is_clean_if_it_came_first(a, b, begun, first, second, counts):
    play_on(a, first)
    play_on(b, second)
    a.sync_to(b)
    b.sync_to(a)
    assert [game.record for game in a.games] == [game.record for game in b.games] == [first, second]
    assert (a.counts, a.statistics) == (counts, b.statistics)


def test_a_game_that_was_left_counts_in_both_folders_until_it_is_played_on(a, b, begun):
    with a.window() as window:
        window.send(GameRequest(LOSS.deck)).play(LOSS.moves[:1])
    with b.window() as window:
        a.sync_to(b)
        window.send(*SEVEN_SECONDS)
        assert (b.counts, b.statistics) == ((1, 0, 0), a.statistics)
        window.play(WIN.moves[2:3])
    b.sync_to(a)
    assert a.counts == b.counts == (0, 0, 0)


def test_an_undo_on_the_other_computer_takes_no_move_away(a, b, begun):
    with a.window() as window:
        window.type("u u")
    a.sync_to(b)
    assert [game.state.record for game in b.games] == [up_to(WIN, 2)]


@pytest.mark.parametrize("keys", ["home", "u u u", "home r"])
def test_a_loss_that_was_undone_is_exported_whole(a, keys):
    with a.window(1) as window:
        window.play(LOSS.moves).type(keys)
    assert [game.history_record for game in a.games] == [LOSS]


def ask_the_solver(window):
    window.send(GameRequest(Deck.numbered(1))).play(LOSS.moves[:1])
    window.send(GameRequest(DAILY_LOSS.deck)).type("w").wait().type("escape")


def look_at_a_record(window):
    window.send(GameRequest(DAILY_WIN)).type("escape")


def look_at_a_puzzle(window):
    near_the_end = (parted_from(DAILY_WIN, at) for at in range(60, len(DAILY_WIN.moves)))
    puzzle = next(filter(None, (puzzle_from_lost_game(played_out(record)) for record in near_the_end)))
    window.send(PuzzleRequest(record=puzzle.record)).type("escape")


def played_out(record):
    while not (end := record.end()).is_over:
        record = Record(record.deck, record.rules, (*record.moves, end.legal_moves[0]))
    return record


@pytest.mark.parametrize(
    ("look", "clean"),
    [(ask_the_solver, 0), (look_at_a_record, 0), (look_at_a_puzzle, 0), (lambda window: None, 1)],
)
@pytest.mark.parametrize("played", [1, len(DAILY_WIN.moves) - 1])
def test_seeing_the_stock_is_help_for_an_unfinished_game_of_that_deal(a, look, clean, played):
    with a.window(level="daily") as window:
        look(window.play(DAILY_WIN.moves[:played]))
        window.send(GameRequest(level="daily")).play(DAILY_WIN.moves[played:])
        assert window.counts[1:] == (1, clean)
        assert ("with help" in daily_result(window.table.daily)) == (not clean)


def test_help_on_one_computer_is_help_on_the_other(a, b):
    with a.window(level="daily") as window:
        window.type("w")
    a.sync_to(b)
    play_on(b, DAILY_WIN, level="daily")
    assert b.counts == (1, 1, 0)


def test_two_windows_get_different_puzzles(a):
    with a.window(PuzzleRequest()) as first, a.window(PuzzleRequest()) as second:
        assert first.record != second.record
        for window in (first, second):
            assert "first try" in window.follow(way_to_win(window.position)).said
    assert a.statistics.attempts.first_tries.total() == 2


def test_of_two_tries_at_one_attempt_the_earlier_counts(a, b):
    with a.window(PuzzleRequest(record=PUZZLE)):
        a.sync_to(b)
    with a.window(PuzzleRequest()) as window:
        window.follow(way_to_win(window.position))
    with b.window(PuzzleRequest()) as window:
        window.type("h")
    a.sync_to(b)
    b.sync_to(a)
    assert [result.first_try for result in a.statistics.attempts] == [True]
    assert a.statistics == b.statistics


def test_two_windows_print_one_result_for_a_daily_deal(a):
    with a.window(level="daily") as first, a.window(level="daily") as second:
        first.play(DAILY_LOSS.moves)
        second.play(DAILY_WIN.moves)
        assert second.table.game.is_practice
    printed = [exit_messages(window.table, window.unsaved) for window in (first, second)]
    assert [len(lines) for lines in printed] == [1, 0]
    assert printed[0][0].startswith(f"Aces Up daily 2026-12-25: {DAILY_LOSS.end().score}/48")
    assert a.counts == (1, 0, 0)


@pytest.mark.parametrize("version", ["as it was", "without its ending"])
def test_an_unaided_daily_of_format_1_stays_unaided_when_it_is_reviewed(a, version):
    shutil.copytree(DATA / "format-1", a.path)
    with closing(sqlite3.connect(a.path / "games.sqlite3")) as connection, connection:
        connection.execute("UPDATE games SET helped = 0, daily = ? WHERE daily NOTNULL", [str(TODAY)])
        if version == "without its ending":  # The last moves were undone and played differently.
            connection.execute("UPDATE games SET score = 38 WHERE daily NOTNULL")
    for _ in range(2):
        with a.window(level="daily") as window:
            window.wait().type("v").wait().type("escape w b").wait()
            assert window.table.viewed_game.state.record == LOSS
            assert "with help" not in daily_result(window.table.daily)


@pytest.mark.parametrize("order", [1, -1])
def test_a_half_played_copy_of_a_finished_daily_does_not_open(a, order):
    for name in ("daily-finished-48.json", "daily-half-played.json")[::order]:
        a.take((DATA / "exports-of-format-2" / name).read_text())
    with a.window(level="daily") as window:
        assert window.position.score == 48
        assert window.send(GameRequest()).counts == (1, 1, 1)


class FastClock(ClockAtNoon):
    def now(self):
        return super().now() + timedelta(hours=2).total_seconds()


def test_a_puzzle_is_resumed_after_a_sitting_with_the_clock_ahead(a):
    with a.window(PuzzleRequest(), clock=FastClock(TODAY)) as window:
        skipped = window.type("p").type("p").table.mode.attempt
    with a.window(PuzzleRequest()) as window:
        attempt = window.type("p h").table.mode.attempt
    with a.window(PuzzleRequest()) as window:
        assert window.table.mode.attempt == attempt
    assert [result.puzzle for result in a.statistics.attempts][-2:] == [
        str(skipped.record),
        str(attempt.record),
    ]


@pytest.mark.parametrize(
    "lock", [["BEGIN IMMEDIATE"], ["PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE"]]
)
def test_a_locked_database_is_waited_for_once(a, monkeypatch, lock):
    play_on(a, up_to(WIN, 2), cards=24)
    waits, connect = [], database.connect

    def connect_without_waiting(address, timeout=0):
        waits.append(timeout)
        return connect(address)

    monkeypatch.setattr(database, "connect", connect_without_waiting)
    with closing(sqlite3.connect(a.path / "games.sqlite3")) as other:
        for statement in lock:
            other.execute(statement)
        window = a.window()
        assert window.record == up_to(WIN, 2)
        assert window.table.notes.warnings == (NotSaving("database is locked"),)
        assert 2 <= sum(waits) < 3
    window.__exit__()


@pytest.mark.parametrize("comes_first", ["the record", "the game", "the record, from a third folder"])
def test_the_record_of_an_unfinished_game_gives_way_to_the_game_that_continues_it(
    a, b, tmp_path, comes_first
):
    with a.window(24) as window:
        window.play(WIN.moves)
    early_record = str(up_to(WIN, 2))
    if comes_first == "the record":
        assert b.take(early_record) == {"GAME": 1}
        assert a.sync_to(b) == {"UPDATED": 1}
    elif comes_first == "the game":
        a.sync_to(b)
        assert b.take(early_record) == {"SKIPPED": 1}
    else:
        third = Folder(tmp_path / "third")
        third.take(early_record)
        a.sync_to(b)
        assert third.sync_to(b) == {"SKIPPED": 1}
    b.sync_to(a)
    assert a.counts == b.counts == (1, 1, 1)
    assert len(a.games) == len(b.games) == 1
