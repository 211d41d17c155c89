"""Every later release must pass these tests, with the samples as they are."""

import shutil
from dataclasses import replace
from datetime import date

import pytest

from aces_up import Deck
from aces_up.model.game import Skill
from aces_up.model.settings import Settings
from aces_up.play.table.events import Timer
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from aces_up.storage.schema import VERSION
from aces_up.storage.settings import load_settings
from aces_up.storage.statistics import statistics
from tests.support.drivers import SessionDriver
from tests.support.folders import Folder
from tests.support.games import DATA, LOSS, WIN, saved, twin
from tests.support.history import execute, stored
from tests.support.services import ClockAtNoon, answer_to

TODAY = date(2026, 12, 25)


def test_the_sample_of_format_1_opens_whole(window, home):
    shutil.copytree(DATA / "format-1", home)
    resumed = window().games.resume()
    assert (resumed.state.cursor, len(resumed.state.steps), resumed.seconds) == (2, 4, 12.5)
    assert [step.joined for step in resumed.state.steps] == [False, False, False, True]
    assert [(game.level, game.score, game.outcome, game.clean) for game in stored()] == [
        ("easy", 48, "won", True),
        ("daily", 37, "lost", False),
        ("random", 0, None, False),
        ("random", 3, None, False),
    ]
    assert stored()[0].state.record == WIN
    assert statistics(Database(database_path()), ClockAtNoon(TODAY)).overall.played == 3


def test_the_settings_of_format_1_open_whole():
    found, errors = load_settings(DATA / "format-1/settings.toml", {})
    assert errors == []
    assert replace(found, keys={}) == Settings(
        "relaxed", "easy", "dark", True, "fi", False, False, pace="discards"
    )
    assert found.keys == {"undo": ["z", "backspace"], "hint": "i"}


def test_a_report_leaves_an_old_file_as_it_is_and_the_migration_changes_no_count(window, home):
    shutil.copytree(DATA / "format-1", home)
    data = database_path().read_bytes()
    before = statistics(Database(database_path()), ClockAtNoon(TODAY)), stored()
    assert database_path().read_bytes() == data
    saves = window()
    saves.games.resume()
    assert execute("PRAGMA user_version") == [(VERSION,)]
    assert (statistics(saves.database, ClockAtNoon(TODAY)), stored()) == before
    assert [game.ending_record for game in saves.past.unjudged(9)] == [WIN]  # The loss had help.


def test_the_sample_of_format_3_opens_whole(window, home):
    shutil.copytree(DATA / "format-3", home)
    saves = window()
    assert saves.games.resume().uid == "in-progress"
    assert [(game.uid, game.outcome, game.late, game.superseded) for game in stored()] == [
        ("judged", "lost", False, False),
        ("late", "lost", True, False),
        ("parted", "won", False, False),
        ("parted~1", "lost", False, True),
        ("in-progress", None, False, False),
    ]
    found = statistics(saves.database, ClockAtNoon(date(2026, 12, 30)))
    assert (found.overall.played, found.best_daily_streak, found.mistakes_due) == (3, 0, 1)
    assert found.habits == {"classic": {"aces": [False], "last-row": [True]}}
    assert saves.dailies.five(date(2026, 12, 24)).marks == (False, None, None, None, None)
    assert (len(saves.puzzles.results()), saves.seen.names(), saves.past.has_played(Deck.numbered(5))) == (
        2,
        {"slides"},
        True,
    )


def test_games_of_earlier_releases_are_judged_in_the_background_latest_first(home):
    shutil.copytree(DATA / "format-2", home)
    asked = []

    def answer(question):
        asked.append(question.record)
        return answer_to(question)

    with SessionDriver() as window:
        before = window.wait(answer).statistics
        assert asked == []
        after = window.send(Timer.SECOND).wait(answer).statistics
    assert asked == [LOSS, WIN]
    assert (after.overall, before.habits) == (before.overall, {})
    assert after.habits["classic"]


@pytest.mark.parametrize("is_imported", [False, True], ids=["migrated", "imported"])
def test_games_of_firing_squad_get_their_habits_again_and_keep_their_par_and_accuracy(home, is_imported):
    sample = DATA / "format-3-firing-squad"
    if is_imported:
        Folder(home).take((sample / "export.json").read_text())
    else:
        shutil.copytree(sample, home)
    (old,) = stored()
    assert [(one.severity, one.habit) for one in old.skill.choices if one.severity] == [("mistake", None)]
    with SessionDriver(24) as window:
        window.send(Timer.SECOND).wait()
    Folder(home).take(
        (sample / "export.json").read_text()
    )  # The older copy must not bring the older habits back.
    new = next(game for game in stored() if game.uid == old.uid)
    assert [(one.severity, one.habit) for one in new.skill.choices if one.severity] == [
        ("mistake", "ace-free")
    ]
    assert new.skill[:4] == old.skill[:4]
    assert execute("SELECT uid FROM games WHERE skill_outdated") == []


def test_the_sample_of_format_2_opens_whole(window, home):
    shutil.copytree(DATA / "format-2", home)
    saves = window()
    resumed = saves.games.resume()
    assert (resumed.state.rules.name, str(resumed.state.position.reserve)) == ("firing-squad", "QC")
    assert [(game.level, game.score, game.practice, game.skill) for game in stored()] == [
        ("easy", 48, False, Skill(41, 0.5, 6.0, (True, False, True))),
        ("daily", 37, False, Skill(38, 1.5, 2.0, (False,))),
        ("random", 48, True, None),
        ("random", 0, False, None),
    ]
    assert saves.games.daily(TODAY).ending_record == LOSS
    found = statistics(saves.database, ClockAtNoon(TODAY))
    assert (found.overall.played, found.overall.judged.accuracy, found.daily_streak) == (2, 0.75, 1)
    assert [attempt[1:5] for attempt in saves.puzzles.results()] == [
        (1, True, True, True),
        (2, True, False, False),
    ]
    assert (saves.puzzles.resume().start, saves.puzzles.resume().state.cursor) == (68, 70)
    assert saves.seen.names() == {"slides"}


def test_the_sample_of_format_4_opens_whole(window, home):
    shutil.copytree(DATA / "format-4", home)
    saves = window()
    assert saves.games.resume().uid == "in-progress"
    assert [game.uid for game in stored()] == ["judged", "late", "parted", "parted~1", "in-progress"]
    assert saves.dailies.five(date(2026, 12, 24)).late
    assert execute("SELECT clock_shift FROM games WHERE clock_shift") == [(365 * 86400,)]
    assert execute("SELECT moves FROM seen_records") == [("x2 x4 d d",)]


def test_a_second_game_of_a_deal_that_the_first_release_counted_still_counts(window, home):
    shutil.copytree(DATA / "format-1", home)
    saves = window()
    assert saves.games.resume().state.deck == WIN.deck  # The sample also has a win of this deal.
    saves.games.save(saved(twin(LOSS, 1)), moved=True)
    assert statistics(saves.database, ClockAtNoon(TODAY)).overall.played == 5
