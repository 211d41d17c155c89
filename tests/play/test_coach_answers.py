"""Hints, the verdict and the end of a game: which questions are asked, and how the answers are shown."""

import re

import pytest

from aces_up.engine.link import EngineFailure
from aces_up.play.derived.marks import marks
from aces_up.play.derived.questions import Judge, MakeReview
from aces_up.play.table.events import Answered
from aces_up.play.table.state import Notice, Verdict
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, NO_CHOICE, ONE_GAP, SQUAD_WIN, THROWN_AWAY, WIN, up_to
from tests.support.services import answer_to

DIED = EngineFailure("died")


def fail(player):
    return player.send(*(Answered(question, DIED) for question in player.questions))


def test_nothing_is_asked_until_the_player_asks():
    assert ReducerDriver().type("1 space").questions == []


def test_a_hint_is_marked_and_h_again_plays_it():
    player = ReducerDriver().type("h").wait()
    assert (marks(player.table).hinted, player.moves, player.table.viewed_game.helped) == (0, "", True)
    assert "4♣" in player.said
    assert (player.type("h").moves, player.table.feedback.hint) == ("x1", None)


def test_a_hint_marks_its_gap():
    table = ReducerDriver(ONE_GAP).type("h").wait().table
    assert (marks(table).hinted, marks(table).targets) == (table.feedback.hint.move.pile, [1])


@pytest.mark.parametrize("presses", range(1, 8))
def test_quick_presses_of_h_mean_what_slow_ones_do(presses):
    quick, slow = ReducerDriver().type("h " * presses).wait(), ReducerDriver()
    for _ in range(presses):
        slow.type("h").wait()
    assert (quick.moves, quick.table.feedback.hint) == (slow.moves, slow.table.feedback.hint)
    assert len(quick.record.moves) == presses // 2


def test_no_key_waits_for_the_coach_and_its_late_answer_is_dropped():
    player = ReducerDriver().type("h h h")
    (question,) = player.questions
    assert player.type("1").moves == "x1"
    before = player.table
    assert player.send(Answered(question, answer_to(question))).table == before
    assert not player.table.viewed_game.helped


def test_an_answer_to_the_table_before_is_not_taken_for_this_one():
    player = ReducerDriver().type("h")
    (question,) = player.questions
    player.type("1 h").send(Answered(question, answer_to(question)))
    assert player.table.feedback.hint is None
    assert str(player.wait().table.feedback.hint.move) == "d"


def test_a_coach_that_stops_is_said_to_and_can_be_asked_again():
    player = fail(ReducerDriver().type("h h h"))
    assert (player.table.feedback.notice, player.questions, player.moves) == (Notice.COACH_STOPPED, [], "")
    assert not player.table.viewed_game.helped
    assert player.type("h").wait().table.feedback.hint


@pytest.mark.parametrize("rules", ["classic", "relaxed", "firing-squad"])
def test_hints_play_a_game_to_its_end(rules):
    assert ReducerDriver(24, rules).type("h " * 300).wait(but_for=MakeReview).position.is_over


def test_the_verdict_follows_the_game_and_is_help():
    player = ReducerDriver(THROWN_AWAY).type("u w")
    assert (player.table.analysis.verdict, player.table.viewed_game.helped) == (Verdict("thinking"), True)
    assert player.wait().table.analysis.verdict.result == "winnable"
    assert player.type("end").table.analysis.verdict == Verdict("thinking")
    assert player.type("w").table.analysis.verdict is None
    assert ReducerDriver(1).type("w").wait().table.analysis.verdict == Verdict(
        "unwinnable", 44, is_final=True
    )


def test_a_solver_that_stops_leaves_the_verdict_unknown_until_the_next_move():
    player = fail(ReducerDriver().type("w"))
    assert (player.table.analysis.verdict.result, player.questions) == ("unknown", [])
    assert player.type("1").wait().table.analysis.verdict.result == "winnable"


def test_the_cards_to_come_are_all_there_in_no_order_and_are_no_help():
    player = ReducerDriver(up_to(WIN, 55)).type("t")
    words, listed = player.said.partition("To come:")[2].split(), set()
    for word in words:
        if word in "♣♦♥♠":
            suit = word
        else:
            listed.add(word + suit)
    assert listed == {card.label for card in player.position.stock}
    assert not player.table.viewed_game.helped
    assert player.type("t").said == ReducerDriver(up_to(WIN, 55)).said


def test_the_cards_to_come_stay_in_view_and_the_last_four_need_no_asking():
    player = ReducerDriver(up_to(WIN, 50)).type("t")
    for move in WIN.moves[50:60]:
        assert "To come:" in player.play([move]).said
    player = ReducerDriver(up_to(WIN, 50))
    for move in WIN.moves[50:]:
        position = player.play([move]).position
        assert ("Last four" in player.said) == (position.row == 12)
        if position.row == 12:
            assert re.findall(r"\w+[♣♦♥♠]", player.said)[-4:] == [
                card.label for card in sorted(position.stock, reverse=True)
            ]


@pytest.mark.parametrize("record", [LOSS, WIN, NO_CHOICE], ids=["loss", "win", "no choice"])
def test_a_game_is_judged_unasked_and_that_is_no_help(record):
    player = ReducerDriver(up_to(record, -1)).play(record.moves[-1:])
    assert player.questions == [Judge(record)]  # before the solver, which is slower
    game = player.wait().table.viewed_game
    assert player.table.analysis.review.judgement == player.table.analysis.judgement
    assert game.skill.par == player.table.analysis.judgement.par
    assert not game.helped
    assert not game.ending.helped
    assert game.clean == (record == WIN)


def test_firing_squad_has_par_and_accuracy_too():
    assert ReducerDriver(SQUAD_WIN).wait().table.viewed_game.skill.accuracy is not None


def test_only_the_first_ending_is_the_games_skill():
    player = ReducerDriver(THROWN_AWAY).wait()
    skill, costliest = player.table.viewed_game.skill, player.table.analysis.judgement.mistakes[0]
    player.type("u " * (len(THROWN_AWAY.moves) - costliest.start))
    assert player.table.analysis.judgement is None
    player.play(costliest.best.moves).wait()
    assert player.table.analysis.judgement.score == 48
    assert player.table.viewed_game.skill == skill


def test_a_coach_that_stops_at_the_end_is_not_waited_for_and_v_asks_again():
    player = fail(ReducerDriver(LOSS))
    assert player.questions == []
    assert "thinking" not in player.said
    assert player.type("v").wait().table.analysis.review


def test_the_review_of_an_unfinished_game_is_help():
    player = ReducerDriver(up_to(WIN, 30)).type("v").wait()
    assert player.table.analysis.judgement.choices
    assert player.table.viewed_game.helped
    assert player.table.viewed_game.skill is None
