from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from aces_up import RedoAll, reduce
from aces_up.core.rules import RELAXED
from aces_up.model.judged_games import RECENT_GAME_COUNT
from aces_up.storage.database import Database
from aces_up.storage.history import recent
from aces_up.storage.paths import database_path
from aces_up.storage.recent_results import MOST_GAMES_COUNTED, RecentResults
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.games import LOSS, WIN, saved, simple_game, twin, up_to
from tests.support.history import fill, judged, save_games
from tests.support.services import ClockAtNoon

TODAY = date(2026, 12, 25)


def after(*games, in_progress=None):
    save_games(*games, in_progress=in_progress)
    return statistics(Database(database_path()), ClockAtNoon(TODAY))


def test_the_figures():
    games = [
        saved(WIN, seconds=100),
        saved(twin(WIN, 1), helped=True),
        saved(LOSS, seconds=20),
        saved(twin(WIN, 2)),
    ]
    figures = after(*games).overall
    assert (figures.played, figures.won, figures.won_clean, figures.win_rate) == (4, 3, 2, 0.75)
    assert (figures.mean_score, figures.best_score, figures.scores) == (45.25, 48, {48: 3, 37: 1})
    assert (figures.streak, figures.best_streak, figures.seconds) == (1, 2, 120)


def test_an_abandoned_game_is_a_loss_and_the_one_in_progress_is_not_yet():
    figures = after(saved(up_to(WIN, 3)), in_progress=saved(up_to(LOSS, 9))).overall
    assert (figures.played, figures.won, figures.scores) == (1, 0, {2: 1})


def test_a_win_counts_before_its_window_has_let_go_of_it():
    assert after(in_progress=saved(WIN)).overall.won == 1


def test_a_streak_goes_by_when_games_ended():
    left = saved(up_to(WIN, 3))
    after(left, saved(LOSS))
    assert after(left.with_state(saved(WIN).state, moved=True)).overall.streak == 1


def test_a_win_is_not_clean_after_playing_a_seen_row_differently():
    early = saved(up_to(WIN, 3))
    after(early.with_state(replace(early.state, second_guessed=True), moved=True))
    with closing(Saves(database_path())) as saves:
        game = saves.games.load(early.uid)
    won = game.with_state(reduce(replace(game.state, steps=saved(WIN).state.steps), RedoAll()), moved=False)
    assert (won.outcome, won.clean) == ("won", False)


def test_rule_sets_and_levels_are_kept_apart():
    found = after(
        saved(WIN, level="easy"),
        saved(LOSS),
        saved(replace(twin(LOSS, 1), rules=RELAXED)),
        saved(twin(LOSS, 2), level="daily", daily=TODAY),
    )
    assert {name: group.played for name, group in found.by_rules.items()} == {"classic": 3, "relaxed": 1}
    assert {key: group.won for key, group in found.by_level.items()} == {
        ("classic", "easy"): 1,
        ("classic", "random"): 0,
        ("classic", "daily"): 0,
        ("relaxed", "random"): 0,
    }


@pytest.mark.parametrize(
    ("days_ago", "streaks"), [([0, 0, 1], (2, 2)), ([1, 2], (2, 2)), ([2, 3], (0, 2)), ([0, 2, 3, 4], (1, 3))]
)
def test_the_daily_streak(days_ago, streaks):
    for days in days_ago:
        day = TODAY - timedelta(days)
        save_games(saved(twin(LOSS, 1 + days), daily=day), clock=ClockAtNoon(day))
    found = after(saved(up_to(WIN, 5), daily=TODAY - timedelta(1)))
    assert (found.daily_streak, found.best_daily_streak) == streaks


def test_practice_counts_for_nothing():
    found = after(saved(LOSS), judged(WIN, 40, 0, 2, practice=True, daily=TODAY, seconds=9))
    figures = found.overall
    assert (figures.played, figures.won, figures.seconds, figures.judged, found.daily_streak) == (
        1,
        0,
        0,
        [],
        0,
    )
    assert [entry.practice for entry in recent(Database(database_path()), 9)] == [True, False]


def test_skill_takes_first_endings_without_help():
    helped_later = replace(judged(LOSS, 38, 2, 2), helped=True).with_state(saved(WIN).state, moved=True)
    games = [
        judged(twin(LOSS, 1), 37, 0, 6),
        judged(twin(LOSS, 2), 30, 0, 0),
        helped_later,
        judged(WIN, 9, 2, 2, helped=True),
    ]
    found = after(*games, saved(twin(LOSS, 3))).overall.judged
    assert (len(found), found.accuracy, found.par_made) == (3, 0.75, 2 / 3)


def test_without_a_stake_there_is_no_accuracy():
    assert after(judged(LOSS, 37, 0, 0)).overall.judged.accuracy is None


def test_a_day_has_one_result():
    found = after(judged(simple_game(24), 40, 1, 2, daily=TODAY), judged(WIN, 40, 0, 2, daily=TODAY)).overall
    assert (found.played, found.won, found.judged.accuracy) == (1, 0, 0.5)


def test_form_does_no_more_work_in_a_longer_history(monkeypatch, tmp_path):
    def steps(games):
        monkeypatch.setenv("ACES_UP_HOME", str(tmp_path / str(games)))
        fill(games)
        with closing(Saves(database_path())) as saves:
            saves.games.resume()
            with saves.database.reading() as connection:
                connection.set_progress_handler(lambda: taken.append(1), 100)
            taken = []
            assert saves.past.recent_results().games == MOST_GAMES_COUNTED
        return len(taken)

    assert steps(2000) <= steps(200) + 1


def test_form(window):
    assert window().past.recent_results() == RecentResults(None, frozenset(), 0)
    relaxed = saved(replace(twin(WIN, 1), rules=RELAXED))
    early = judged(LOSS, 40, 2, 2)
    copies = [judged(twin(LOSS, 1 + number), 40, 0.5, 2) for number in range(RECENT_GAME_COUNT)]
    found = after(early, saved(WIN), *copies, relaxed, saved(WIN, practice=True)).overall.judged
    assert window().past.recent_results() == RecentResults(
        0.75, {"classic", "relaxed"}, RECENT_GAME_COUNT + 3
    )
    assert found.lately.accuracy == 0.75
