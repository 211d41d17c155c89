"""Mistakes that come back, the days' fives, late days, and the habits."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from aces_up import GameState
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages.sharing import daily_five_share_line, daily_result
from aces_up.model.days import daily_five_attempt
from aces_up.model.game import Game, Skill
from aces_up.model.game_kind import GameKind
from aces_up.model.habits import HabitOpportunities, weakest_habit
from aces_up.model.puzzle import AttemptKind
from aces_up.model.trends import Trend
from aces_up.storage.game_results import game_results
from aces_up.storage.past_puzzles import past_puzzles
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.dailies import MONDAY, attempt_at, mistake, play_five, try_mistake
from tests.support.games import LOSS, WIN, saved, simple_game, twin, up_to
from tests.support.history import puzzle, with_choices
from tests.support.services import ClockAtNoon, SetClock

WON = GameState.replaying(WIN)


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def saves(clock):
    with closing(Saves(database_path(), clock)) as saves:
        yield saves


@pytest.fixture
def other(clock, saves):
    """A second window."""
    with closing(Saves(database_path(), clock)) as other:
        yield other


def due(saves):
    return [mistake.choice.cost for mistake in saves.mistakes.today().due]


@pytest.mark.parametrize(
    ("tries", "days"),
    [("11", [1, 8]), ("0011", [1, 2, 3, 10]), ("1011", [1, 8, 9, 16]), ("0100", [1, 2, 9, 10])],
)
def test_a_mistake_returns_until_it_is_solved_twice_a_week_apart_or_missed_three_times(
    saves, clock, tries, days
):
    saves.games.save(with_choices(LOSS, mistake()), moved=True)
    before, results, found = statistics(saves.database, ClockAtNoon(MONDAY)), iter(tries), []
    for day in range(40):
        clock.go_to(day)
        while due(saves):
            found.append(day)
            try_mistake(saves, solved=next(results) == "1")
    assert found == days
    after = statistics(saves.database, ClockAtNoon(MONDAY))
    assert game_results(saves.database, clock, GameKind.CLASSIC).mistakes_put_right == [tries.endswith("1")]
    assert after == before


def test_a_mistake_is_the_game_up_to_it_and_returns_after_eight_hours(saves, clock):
    clock.go_to(0, 23, 58)
    saves.games.save(with_choices(LOSS, mistake(), mistake(6, 0.5, "slip"), mistake(7, 0, None)), moved=True)
    saves.games.save(with_choices(WIN, mistake(), practice=True), moved=True)
    clock.go_to(1, 7, 57)
    assert due(saves) == []
    clock.go_to(1, 7, 59)
    assert [mistake.record for mistake in saves.mistakes.today().due] == [up_to(LOSS, 15)]


def test_five_a_day_and_one_from_a_game_those_that_have_waited_longest_first(saves, clock):
    for number, costs in enumerate(([1.1, 9], [3, 2, 8], [7], [1.2, 6], [1.3], [1.4]), 1):
        choices = (mistake(row, cost) for row, cost in enumerate(costs))
        saves.games.save(with_choices(twin(LOSS, number), *choices), moved=True)
    clock.go_to(1)
    found = statistics(saves.database, clock)
    assert (due(saves), found.mistakes_due, found.mistakes_waiting) == ([9, 8, 7, 6, 1.4], 5, 5)
    for left in ([8, 7, 6, 1.4], [7, 6, 1.4], [6, 1.4], [1.4], []):
        assert saves.mistakes.any_is_due()
        try_mistake(saves, solved=False)
        assert due(saves) == left
    assert (saves.mistakes.any_is_due(), saves.mistakes.today().waiting.total()) == (False, 5)
    clock.go_to(2)
    assert due(saves) == [3, 1.3, 1.2, 1.1, 7]


def test_a_try_is_resumed_and_two_windows_have_one_between_them(saves, other, clock):
    saves.games.save(with_choices(LOSS, mistake()), moved=True)
    clock.go_to(1)
    (one,) = other.mistakes.today().due
    moved = saves.puzzles.save(attempt_at(saves, one).with_state(GameState.replaying(up_to(LOSS, 16))))
    assert attempt_at(other, one) == moved
    try_mistake(saves, solved=False)
    assert other.puzzles.save(replace(moved, solved=True)).slipped
    clock.go_to(2)
    assert due(other) == [2]


def test_a_flight_west_brings_nothing_back_and_breaks_no_streak(saves, clock, fly_to):
    fly_to("NZT-12")
    clock.go_to(0)
    saves.games.save(with_choices(LOSS, mistake(), daily=clock.today()), moved=True)
    clock.moment = datetime(2026, 12, 22, 20, tzinfo=UTC).timestamp()
    assert clock.today() == date(2026, 12, 23)
    play_five(saves, clock.today())
    saves.games.save(saved(WIN, daily=clock.today()), moved=True)
    try_mistake(saves, solved=False)
    fly_to("HST+10")
    assert (clock.today(), due(saves)) == (date(2026, 12, 22), [])
    found = statistics(saves.database, clock)
    assert found.daily_streak == 1
    play_five(saves, clock.today())
    assert saves.dailies.calendar().streak == (3, 3)


def test_a_days_five_and_its_line(saves, other, clock):
    play_five(saves, MONDAY)
    clock.go_to(1)
    play_five(saves, today := clock.today(), "10")
    assert (other.dailies.five(today).next_index, other.dailies.five(today).streak) == (2, 0)
    play_five(other, today, "11101")  # The second puzzle has already been tried.
    assert (
        daily_five_share_line(saves.dailies.five(today))
        == "Aces Up five 2026-12-22: 3/5 · ✓×✓×✓ · 2 days in a row"
    )
    assert ({result.is_daily for result in saves.puzzles.results()}, saves.puzzles.resume()) == ({True}, None)


def test_a_late_day_is_marked_and_mends_no_streak(saves, clock):
    tuesday = MONDAY + timedelta(1)
    for day in (0, 1, 2):
        clock.go_to(day)
        if day == 1:  # Both are opened, and left untouched.
            saves.puzzles.save(daily_five_attempt(tuesday, 0, puzzle().state, 2, clock.now()))
            saves.games.start(waiting := Game(GameState.replaying(up_to(LOSS, 0)), "daily", tuesday))
        if day == 2:
            play_five(saves, tuesday)
            saves.games.save(waiting.with_state(GameState.replaying(LOSS), moved=True), moved=True)
        if day != 1:
            play_five(saves, clock.today())
            saves.games.save(saved(simple_game(5 + day), daily=clock.today()), moved=True)
    assert daily_five_share_line(saves.dailies.five(tuesday)) == "Aces Up five 2026-12-22: 5/5 · ✓✓✓✓✓ · late"
    assert daily_result(saves.games.daily(tuesday)) == "Aces Up daily 2026-12-22: 37/48 · late"
    found = statistics(saves.database, clock)
    assert (found.overall.played, found.best_daily_streak, found.fives) == (3, 1, 3)


def test_the_puzzles_that_were_met(saves):
    saves.puzzles.save(puzzle(60, grade=1).with_state(WON))
    saves.puzzles.leave(puzzle(61, grade=2, begun=True))
    saves.puzzles.leave(puzzle(62, grade=3, begun=True))
    saves.puzzles.leave(puzzle(63, grade=4))
    saves.puzzles.save(puzzle(61, grade=2).with_state(WON))
    saves.puzzles.save(puzzle(62, grade=3, kind=AttemptKind.PRACTICE).with_state(WON))
    saves.puzzles.save(puzzle(64, grade=5))
    play_five(saves, MONDAY, "1")
    met = past_puzzles(saves.database, "classic", 9)
    assert [(one.grade, one.result, one.day) for one in met] == [
        (2, "first-try", MONDAY),
        (2, "solved", None),
        (4, "skipped", None),
        (3, "missed", None),
        (1, "first-try", None),
    ]
    assert met[-1].record == up_to(WIN, 60)


def test_each_game_has_its_own_puzzles(saves):
    squad = replace(puzzle(70), state=GameState.replaying(replace(up_to(WIN, 70), rules=FIRING_SQUAD)))
    saves.puzzles.save(replace(squad, slipped=True))
    assert (saves.puzzles.results(), saves.puzzles.resume()) == ([], None)
    assert (len(saves.puzzles.results("firing-squad")), saves.puzzles.resume("firing-squad").uid) == (
        1,
        squad.uid,
    )


def test_habits_are_counted_in_unaided_games(saves):
    kept, missed = mistake(2, 0, None, "aces"), mistake(3, 0.3, "slip", "aces")
    saves.games.save(with_choices(LOSS, missed, mistake(4), mistake(13, habit="last-row")), moved=True)
    saves.games.save(with_choices(twin(LOSS, 1), kept), moved=True)
    saves.games.save(with_choices(WIN, missed, helped=True), moved=True)
    habits = statistics(saves.database, ClockAtNoon(MONDAY)).habits
    assert habits == {"classic": {"aces": [True, False], "last-row": [True]}}


@pytest.mark.parametrize(
    ("misses", "trend"),
    [
        ("1" * 9 + "0" * 10, None),
        ("1111110000" + "1000000000", Trend.BETTER),
        ("1110000000" + "1000000000", Trend.STEADY),
        ("0" * 20, Trend.STEADY),
        ("1" * 500 + "0" * 50 + "01" * 25, Trend.WORSE),
    ],
)
def test_the_trend_of_a_habit(misses, trend):
    assert HabitOpportunities(miss == "1" for miss in misses).trend is trend


def test_the_weakest_habit_needs_enough_chances():
    def chances(missed, kept):
        return HabitOpportunities([True] * missed + [False] * kept)

    assert weakest_habit({"aces": chances(7, 0)}) is None
    habits = {"aces": chances(2, 0), "chains": chances(2, 6)}
    assert weakest_habit(habits) is None
    assert weakest_habit(habits | {"wait": chances(9, 91), "borrow": chances(3, 7)}) == "borrow"
    assert weakest_habit({"last-row": chances(3, 0), "aces": chances(16, 6)}) == "aces"


def test_judging_an_old_game_again_keeps_its_figures(saves):
    saves.games.save(old := replace(saved(LOSS), skill=Skill(41, 1.5, 4, (False,))), moved=True)
    assert saves.past.unjudged(9) == [old]
    saves.games.save_skill(replace(old, skill=Skill(40, 1, 4, (True,), (mistake(),))))
    saves.games.save(old, moved=False)
    assert (saves.games.load(old.uid).skill, saves.past.unjudged(9)) == (
        Skill(41, 1.5, 4, (False,), (mistake(),)),
        [],
    )
