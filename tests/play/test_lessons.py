"""The lessons on the table: the two guides to the rules, and three positions for each habit."""

import pytest

from aces_up.analysis.lessons.course import Lesson, lessons_of
from aces_up.analysis.lessons.positions import positions_of
from aces_up.analysis.review.habits import Habit
from aces_up.core.moves import Deal, Discard, FromReserve
from aces_up.core.rules import FIRING_SQUAD
from aces_up.engine.link import EngineFailure
from aces_up.messages import habits
from aces_up.model.game_kind import GameKind
from aces_up.play.modes.guide import Guide
from aces_up.play.table.events import Answered
from aces_up.play.table.requests import DailyFiveRequest, LessonRequest
from aces_up.play.table.state import Notice, Profile
from tests.support.drivers import ReducerDriver, SessionDriver
from tests.support.games import SQUAD_777, WIN, up_to

HABIT_LESSONS = [lesson for game in GameKind for lesson in lessons_of(game) if lesson.habit]
both_games = pytest.mark.parametrize("rules", ["classic", "firing-squad"])
every_habit_lesson = pytest.mark.parametrize("lesson", HABIT_LESSONS, ids=lambda lesson: lesson.key)


def finish_row(player, moves):
    """With one key for each move, as a newcomer would. Classic's discards go by themselves."""
    for move in moves:
        if isinstance(move, FromReserve):
            player.type("5")
        elif player.position.rules.reserve or not isinstance(move, Discard):
            player.type(str(move.pile + 1)).run()
    if player.table.mode.takes_moves:
        player.type("space")
    return player.wait()


def take_lesson(player):
    for number, position in enumerate(positions_of(player.table.mode.lesson)):
        finish_row(player.type("enter" if number else "").wait(), position.best)
    return player


@both_games
def test_a_guide_can_be_won_by_the_keys_that_it_names(rules):
    player = ReducerDriver(rules=rules)
    game, steps = player.table.viewed_game, 0
    lesson = player.type("g").table.mode.lesson
    assert (lesson.game, lesson.name) == (rules, "rules")
    while not player.position.is_over:
        assert lesson.finished_marker not in player.table.profile.seen
        before, named = player.record, player.said.lower().split("`")[1:2]
        assert player.type(named or "h h").record != before, player.said
        steps += 1
    assert player.position.status == "won"
    assert 10 <= steps <= 25
    assert "for the next lesson" in player.said
    assert player.type("enter").table.mode.lesson == lessons_of(lesson.game)[1]
    assert player.type("escape").table.mode.game == game
    assert player.type("g").table.mode.lesson == lessons_of(lesson.game)[1]


@both_games
def test_a_guide_keeps_the_player_on_its_way(rules):
    player, refused = ReducerDriver(rules=rules).type("g"), 0
    while not player.position.is_over:
        table = player.table
        right = player.type("h").table.feedback.hint.move
        for move in set(table.position.legal_moves) - {right, *map(Discard, range(4))}:
            player.table = table
            assert player.play([move]).table.cards == table.cards
            assert player.said.startswith("That is allowed, but ")
            assert player.table.feedback.hint.move == right
            refused += 1
        player.table = table
        player.play([right])
    assert refused


def test_a_guide_cannot_be_undone_to_before_its_start_and_its_hints_are_no_help():
    player = ReducerDriver().type("g")
    start = player.record
    assert player.type("h h u u home w v b").record == start
    assert isinstance(player.table.mode, Guide)
    assert not player.type("escape").table.viewed_game.helped


@every_habit_lesson
def test_each_position_explains_the_tempting_way_and_accepts_the_best(lesson):
    player = ReducerDriver(up_to(WIN, 5), pace="choices")
    game = player.table.viewed_game
    player.send(LessonRequest(lesson.name, lesson.game))
    for number, position in enumerate(positions_of(lesson), 1):
        assert player.run().wait().record == position.record
        assert f"exercise {number} of 3. {habits.lesson(lesson.habit)}" in player.said
        assert habits.name(lesson.habit) in finish_row(player, position.tempting).said
        assert "`Enter` to try again" in player.said
        assert player.type("enter").record == position.record
        assert lesson.finished_marker not in player.table.profile.seen
        assert finish_row(player, position.best).said.startswith("Right! ")
        assert habits.name(lesson.habit) in player.said
        assert not any(blame in player.said for blame in ("you left", "you dealt", "yours"))
        assert Deal() not in player.record.moves[len(position.record.moves) :]
        player.type("enter")
    assert lesson.finished_marker in player.table.profile.seen
    assert player.table.viewed_game.uid == game.uid
    assert player.table.mode.lesson != lesson
    assert not player.table.viewed_game.helped


def test_the_answer_is_shown_on_the_cards_and_does_not_blame_the_player():
    player = ReducerDriver().send(LessonRequest("free-reserve")).wait().type("h")
    assert "the tempting way leaves A♥ stuck in it" in player.said
    assert [mark.card.label for mark in player.table.mode.card_marks() if mark.steps] == ["A♥"]
    assert "The tempting way: K♥ into the gap" in player.type("tab").said
    assert "exercise 2 of 3" in player.type("enter").said


def test_a_try_that_is_made_before_the_coach_has_loaded_is_still_judged():
    lesson = Lesson(GameKind.FIRING_SQUAD, Habit.BORROW)
    player = ReducerDriver().send(LessonRequest("borrow"))
    assert finish_row(player, positions_of(lesson)[0].best).said.startswith("Right! ")


def test_if_the_coach_fails_the_player_is_back_at_the_game_and_is_told():
    player = ReducerDriver().send(LessonRequest("aces"))
    player.send(Answered(player.table.mode.question(player.table), EngineFailure("gone")))
    assert not player.table.overlays
    assert player.table.feedback.notice is Notice.COACH_STOPPED


def test_the_key_skips_from_lesson_to_lesson_and_one_escape_leaves_them():
    player = ReducerDriver(rules="firing-squad", profile=Profile(frozenset({"lesson:firing-squad:borrow"})))
    names = [player.type("g").table.mode.lesson.name for _ in range(7)]
    assert names == ["rules", "free-reserve", "last-row", "wait", "short-piles", "ace-free", "rules"]
    assert not player.type("escape").table.overlays


def finished(seen):
    return [lesson.finished_marker in seen for lesson in lessons_of(GameKind.CLASSIC)]


def test_house_rules_have_the_lessons_of_classic_and_after_the_last_they_begin_again():
    seen = frozenset(
        lesson.finished_marker for lesson in lessons_of(GameKind.CLASSIC) if lesson.name != "chains"
    )
    player = ReducerDriver(rules="relaxed", profile=Profile(seen))
    assert finished(seen) == [True, True, True, False, True]
    assert "You have finished all the lessons" in take_lesson(player.type("g")).said
    assert finished(player.table.profile.seen) == [True] * 5
    assert player.type("enter g").table.mode.lesson == Lesson(GameKind.CLASSIC, Habit.ACES)


def test_a_reviews_reason_leads_to_its_lesson_and_back():
    player = ReducerDriver(SQUAD_777).wait().type("v left left h")
    review = player.table.mode
    assert "Borrow the reserve" in player.said
    assert "guide" in player.footer
    assert player.type("g").table.mode.lesson == Lesson(GameKind.FIRING_SQUAD, Habit.BORROW)
    assert "`Space` to go back" in take_lesson(player).said
    assert player.type("enter").table.mode == review


def test_progress_is_saved_and_a_lesson_counts_as_no_game():
    with SessionDriver(24) as player:
        take_lesson(player.send(LessonRequest("aces")))
        assert player.counts == (0, 0, 0)
    with SessionDriver(24) as player:
        assert finished(player.table.profile.seen) == [False, True, False, False, False]


def test_after_the_last_lesson_of_the_other_game_enter_deals_that_game():
    with SessionDriver(24) as player:
        for lesson in lessons_of(GameKind.FIRING_SQUAD)[:-1]:
            player.table = player.table.marked_seen(lesson.finished_marker)
        take_lesson(player.send(LessonRequest(None, FIRING_SQUAD.name)))
        assert player.type("enter").table.mode.game.state.rules == FIRING_SQUAD


def win_with_slides(player):
    """With one key for each move. The discards go by themselves."""
    for move in positions_of(player.table.mode.lesson)[player.table.mode.number - 1].best:
        if not isinstance(move, Discard):
            player.type("space" if move == Deal() else str(move.pile + 1)).run()
    return player


def test_each_position_on_slides_is_lost_without_one_and_can_be_tried_again():
    player = ReducerDriver().send(LessonRequest("slides"))
    lesson = player.table.mode.lesson
    for number in (1, 2, 3):
        start = player.record
        assert f"Slides, exercise {number} of 3. Slide a pile's only card" in player.said
        while not player.table.mode.has_failed:
            piles = player.position.uncovering
            player.type(str(piles[0] + 1) if piles else "space").run()
        assert "`Space` to try again" in player.said
        assert player.type("space").record == start
        assert player.type("h").table.feedback.hint.move == positions_of(lesson)[number - 1].best[0]
        assert lesson.finished_marker not in player.table.profile.seen
        assert win_with_slides(player).said.startswith("Right! ")
        player.type("space")
    assert lesson.finished_marker in player.table.profile.seen


def test_the_lesson_on_slides_is_offered_before_the_first_five_and_leads_back_to_it():
    with SessionDriver(24) as player:
        assert "`g` for a short lesson" in player.send(DailyFiveRequest()).said
        attempt = player.table.mode.attempt
        player.type("g")
        for _ in range(3):
            win_with_slides(player).type("space")
        assert player.table.mode.attempt == attempt
        assert "lesson" not in player.said


def test_the_lesson_on_slides_is_offered_only_once():
    for is_offered in (True, False):
        with SessionDriver(24) as player:
            assert ("lesson" in player.send(DailyFiveRequest()).said) == is_offered
