"""The lessons and their positions."""

from functools import reduce

import pytest

from aces_up.analysis.lessons.course import Lesson, lesson_named, lessons_of, next_lesson
from aces_up.analysis.lessons.positions import positions_of
from aces_up.analysis.review.contrast import cards_in_play
from aces_up.analysis.review.habits import Habit
from aces_up.analysis.review.reviewer import judge_try
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.position import Position, Status
from aces_up.model.game_kind import GameKind
from aces_up.tools.lessons.criteria import POSITION_FILTERS, dilemma_at, habit_rank, ways_from
from aces_up.tools.lessons.slides import WINS, letters_of
from tests.analysis.sample_games import row_ends_by_plain_search, unordered
from tests.analysis.true_reasons import check_reason, reachable_without_waiting
from tests.support.puzzles import plain_odds

HABIT_LESSONS = [lesson for game in GameKind for lesson in lessons_of(game) if lesson.habit]
every_habit_lesson = pytest.mark.parametrize("lesson", HABIT_LESSONS, ids=lambda lesson: lesson.key)


def test_each_game_has_a_lesson_on_its_rules_and_then_one_for_each_habit():
    assert [lesson.name for lesson in lessons_of(GameKind.CLASSIC)] == [
        "rules",
        "aces",
        "last-row",
        "chains",
        "slides",
    ]
    names = ["rules", "free-reserve", "last-row", "borrow", "wait", "short-piles", "ace-free"]
    assert [lesson.name for lesson in lessons_of(GameKind.FIRING_SQUAD)] == names
    assert lesson_named("borrow", GameKind.FIRING_SQUAD) == Lesson(GameKind.FIRING_SQUAD, Habit.BORROW)
    assert lesson_named("borrow", GameKind.CLASSIC) is None


def test_the_next_lesson_is_the_first_of_that_game_that_is_not_finished():
    finished = {"guide", "lesson:classic:last-row", "lesson:firing-squad:borrow"}
    assert next_lesson(GameKind.CLASSIC, finished) == Lesson(GameKind.CLASSIC, Habit.ACES)
    assert next_lesson(GameKind.FIRING_SQUAD, finished) == Lesson(GameKind.FIRING_SQUAD)
    assert (
        next_lesson(GameKind.CLASSIC, {lesson.finished_marker for lesson in lessons_of(GameKind.CLASSIC)})
        is None
    )


@every_habit_lesson
def test_a_lesson_has_three_small_positions_of_the_shapes_that_it_asks_for(lesson):
    chosen = positions_of(lesson)
    assert len(chosen) == 3
    for position, passes_filter in zip(chosen, POSITION_FILTERS[lesson.key], strict=True):
        start = position.record.end()
        assert len(cards_in_play(start)) <= 12
        assert start.row != 12
        assert passes_filter(dilemma_at(start, ways_from(start), lesson.habit))


@every_habit_lesson
def test_the_tempting_way_is_at_least_a_slip_and_the_reason_is_the_lessons_habit(lesson):
    for position in positions_of(lesson):
        start = position.record.end()
        tempted = judge_try(start, position.tempting)
        assert tempted.is_mistake
        assert tempted.habit == lesson.habit
        check_reason(tempted)
        assert judge_try(start, position.best).cost == 0


@every_habit_lesson
def test_the_habit_wins_among_all_the_tables_that_plain_search_reaches(lesson):
    for position in positions_of(lesson):
        start = position.record.end()
        best = reduce(Position.play, position.best, start)
        ends = row_ends_by_plain_search(start)
        top_rank = max(habit_rank(lesson.habit, end) for end in ends)
        assert (best.status == Status.WON) == (lesson.habit == Habit.LAST_ROW)
        ways = ways_from(start)
        by_habit = [way for way in ways if habit_rank(lesson.habit, way.end) == top_rank]
        fine = [way for way in ways if not judge_try(start, way.moves).is_mistake]
        assert by_habit
        if lesson.habit == Habit.WAIT:
            assert set(by_habit) <= set(fine)
            assert not {unordered(way.end) for way in fine} & reachable_without_waiting(start)
        else:
            assert by_habit == fine


def test_the_lesson_on_the_rules_of_firing_squad_is_a_short_win_that_uses_the_reserve():
    (ending,) = positions_of(Lesson(GameKind.FIRING_SQUAD))
    assert reduce(Position.play, ending.best, ending.record.end()).status == Status.WON
    turns = [type(move) for move in ending.best if not isinstance(move, Discard)]
    assert turns == [
        ToReserve,
        FromReserve,
        Deal,
        ToReserve,
        Fill,
        FromReserve,
    ]  # The guide's text describes exactly these moves.
    assert len(ending.best) <= 15


def test_each_position_on_slides_is_a_small_puzzle_that_only_a_slide_wins():
    for position, win in zip(positions_of(Lesson(GameKind.CLASSIC, "slides")), WINS, strict=True):
        start = position.record.end()
        assert len(cards_in_play(start)) <= 6
        assert letters_of(start, position.best) == win
        assert reduce(Position.play, position.best, start).status == Status.WON
        assert not plain_odds(start, slides=False)
