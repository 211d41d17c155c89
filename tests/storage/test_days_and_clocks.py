"""A day counts by when it ended, all dailies share one streak, and a wrong clock changes no order."""

import random
import shutil
from contextlib import closing
from datetime import timedelta

import pytest

from aces_up import GameState
from aces_up.core.rules import FIRING_SQUAD
from aces_up.model.days import streak_lengths
from aces_up.model.game_kind import GameKind
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.dailies import MONDAY, mistake, play_five, try_mistake
from tests.support.folders import Folder
from tests.support.games import DATA, LOSS, SQUAD_WIN, WIN, saved, simple_game, twin, up_to
from tests.support.history import execute, with_choices
from tests.support.services import SetClock


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def saves(clock):
    with closing(Saves(database_path(), clock)) as saves:
        yield saves


def streak(saves):
    return tuple(saves.dailies.calendar().streak)


def day(number):
    return MONDAY + timedelta(number)


@pytest.mark.parametrize(("hour", "minute", "late"), [(0, 2, False), (3, 59, False), (4, 0, True)])
def test_a_daily_is_on_time_until_four_the_next_morning(saves, clock, hour, minute, late):
    clock.go_to(1, hour, minute)
    saves.games.save(saved(LOSS, daily=MONDAY), moved=True)
    play_five(saves, MONDAY)
    assert (saves.games.daily(MONDAY).late, saves.dailies.five(MONDAY).late) == (late, late)
    assert streak(saves) == ((0, 0) if late else (1, 1))


def test_dailies_that_were_begun_on_their_days_and_finished_later_are_late(saves, clock):
    games = []
    for number in range(4):
        clock.go_to(number)
        games.append(saved(up_to(simple_game(number + 1), 1), daily=day(number)))
        saves.games.save(games[-1], moved=True)
        play_five(saves, day(number), "1")
    clock.go_to(4)
    for number, game in enumerate(games):
        end = GameState.replaying(simple_game(number + 1))
        saves.games.save(saves.games.load(game.uid).with_state(end, moved=True), moved=True)
        play_five(saves, day(number), "1111", first=1)
        assert saves.games.daily(day(number)).late
        assert saves.dailies.five(day(number)).late
    assert streak(saves) == (0, 0)


def test_a_result_keeps_its_mark_when_it_is_opened_later(saves, clock):
    saves.games.save(game := saved(LOSS, daily=MONDAY), moved=True)
    clock.go_to(9)
    saves.games.save(game.with_state(GameState.replaying(up_to(LOSS, 9)), moved=True), moved=True)
    assert (saves.games.daily(MONDAY).late, streak(saves)) == (False, (0, 1))


def test_any_daily_of_either_game_keeps_the_one_streak(saves, clock):
    saves.games.save(saved(LOSS, daily=MONDAY), moved=True)
    clock.go_to(1)
    play_five(saves, day(1), "00000")
    clock.go_to(2)
    saves.games.save(saved(SQUAD_WIN, daily=day(2)), moved=True)
    clock.go_to(3)
    play_five(saves, day(3), game=GameKind.FIRING_SQUAD)
    assert (saves.games.daily(day(2)), saves.dailies.five(day(3)).next_index) == (None, 0)
    assert saves.games.daily(day(2), GameKind.FIRING_SQUAD).state.rules == FIRING_SQUAD
    assert saves.dailies.five(day(3), GameKind.FIRING_SQUAD).streak == 4
    clock.go_to(5, 3, 59)  # The fifth day's dailies can still be finished.
    assert streak(saves) == (4, 4)
    clock.go_to(5, 4, 0)
    assert streak(saves) == (0, 4)


def copy_row(table, uid, new_uid, **values):
    values["uid"] = new_uid
    columns = [name for _, name, *_ in execute(f"PRAGMA table_info({table})")[1:]]
    chosen = ", ".join("?" if name in values else name for name in columns)
    statement = f"INSERT INTO {table} ({', '.join(columns)}) SELECT {chosen} FROM {table} WHERE uid = ?"
    execute(statement, *(values[name] for name in columns if name in values), uid)


def test_no_streak_of_the_last_release_becomes_shorter(home, clock, tmp_path):
    """That release had a streak for each kind, of the days whose daily was begun on time."""
    shutil.copytree(DATA / "format-3", home)
    chance, deals, fives = random.Random(1), [], []
    for number in range(10, 30):
        when = str(day(number))
        ended = clock.moment + 86400 * (number + chance.choice([0, 0, 3]))
        if chance.random() < 0.8:
            late = chance.random() < 0.1
            copy_row("games", "late", when, late=late, daily=when, ended=ended, first_ended=ended)
            deals += [] if late else [day(number)]
        if chance.random() < 0.8:
            first_late = chance.choice([0, 1, 3, 5, 5])
            for index in range(5):
                facts = {
                    "day": when,
                    "subject": str(index + 1),
                    "late": index >= first_late,
                    "decided": ended,
                }
                copy_row("puzzles", "five-2026-12-24-1", f"five-{when}-{index + 1}", **facts)
            fives += [day(number)] if first_late else []
    moved = Folder(tmp_path / "moved")
    Folder(home).sync_to(moved)
    for number in (19, 29, 30):
        clock.go_to(number)
        for database in (Database(database_path()), moved.database):
            found = statistics(database, clock)
            for runs in map(streak_lengths, (deals, fives)):
                now = runs.get(day(number + 1)) or runs.get(day(number)) or runs.get(day(number - 1), 0)
                assert found.daily_streak >= now
                assert found.best_daily_streak >= max(runs.values()) > 1


def test_after_a_sitting_with_the_clock_a_year_ahead_the_order_is_that_of_play(saves, clock, tmp_path):
    clock.go_to(365)
    saves.games.save(saved(LOSS), moved=True)
    clock.go_to(0)
    for record in (WIN, twin(WIN, 1)):
        saves.games.save(last := saved(record), moved=True)
    other = Folder(tmp_path / "other", clock)
    Folder(database_path().parent).sync_to(other)
    for database in (saves.database, other.database):
        assert history.latest_row(database)["uid"] == last.uid
        assert [game.when.year for game in history.recent(database, 9)] == [2026, 2026, 2027]
        assert statistics(database, clock).overall.streak == 2
    clock.go_to(1)
    other.take(str(simple_game(3)))
    assert statistics(other.database, clock).overall.streak == 0


def test_the_game_that_was_really_played_last_is_resumed(clock):
    windows = [Saves(database_path(), clock) for _ in range(2)]
    for saves, days, record in zip(windows, (365, 0), (WIN, LOSS), strict=True):
        clock.go_to(days)
        saves.games.save(game := saved(up_to(record, 5)), moved=True)
    for saves in windows:
        saves.close()
    with closing(Saves(database_path(), clock)) as saves:
        assert saves.games.resume() == game


def test_mistakes_that_were_made_or_tried_with_the_clock_ahead_still_return(saves, clock):
    saves.games.save(with_choices(LOSS, mistake(cost=1)), moved=True)
    clock.go_to(365)
    try_mistake(saves, solved=True)
    saves.games.save(with_choices(WIN, mistake(cost=2)), moved=True)
    returned = []
    for number in range(1, 20):
        clock.go_to(number)
        while due := saves.mistakes.today().due:
            returned.append((number, due[0].choice.cost))
            try_mistake(saves, solved=True)
    assert sorted(returned) == [(1, 2), (8, 1), (8, 2)]
