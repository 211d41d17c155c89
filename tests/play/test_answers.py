"""Hints, the verdict and the end of a game: what is asked, and what comes of the answers."""

import pytest

from aces_up.engine.link import EngineFailure
from aces_up.play.events import Answered
from aces_up.play.marks import marks
from aces_up.play.questions import Judge, MakeReview
from aces_up.play.state import Notice, Verdict
from tests.support.games import LOSS, NO_CHOICE, ONE_GAP, SQUAD_WIN, THROWN_AWAY, WIN, up_to
from tests.support.sitting import Sitting, answer_to

DIED = EngineFailure("died")


def fail(player):
    return player.send(*(Answered(question, DIED) for question in player.questions))


def test_nothing_is_asked_until_the_player_asks():
    assert Sitting().type("1 space").questions == []


def test_a_hint_is_marked_and_h_again_plays_it():
    player = Sitting().type("h").wait()
    assert (marks(player.table).hinted, player.moves, player.table.own.helped) == (0, "", True)
    assert "4♣" in player.said
    assert (player.type("h").moves, player.table.hint) == ("x1", None)


def test_a_hint_marks_its_gap():
    table = Sitting(ONE_GAP).type("h").wait().table
    assert (marks(table).hinted, marks(table).targets) == (table.hint.move.pile, [1])


@pytest.mark.parametrize("presses", range(1, 8))
def test_quick_presses_of_h_mean_what_slow_ones_do(presses):
    quick, slow = Sitting().type("h " * presses).wait(), Sitting()
    for _ in range(presses):
        slow.type("h").wait()
    assert (quick.moves, quick.table.hint) == (slow.moves, slow.table.hint)
    assert len(quick.record.moves) == presses // 2


def test_no_key_waits_for_the_coach_and_its_late_answer_is_dropped():
    player = Sitting().type("h h h")
    (question,) = player.questions
    assert player.type("1").moves == "x1"
    before = player.table
    assert player.send(Answered(question, answer_to(question))).table == before
    assert not player.table.own.helped


def test_an_answer_to_the_table_before_is_not_taken_for_this_one():
    player = Sitting().type("h")
    (question,) = player.questions
    player.type("1 h").send(Answered(question, answer_to(question)))
    assert player.table.hint is None
    assert str(player.wait().table.hint.move) == "d"


def test_a_coach_that_stops_is_said_to_and_can_be_asked_again():
    player = fail(Sitting().type("h h h"))
    assert (player.table.notice, player.questions, player.moves) == (Notice.COACH_STOPPED, [], "")
    assert not player.table.own.helped
    assert player.type("h").wait().table.hint


@pytest.mark.parametrize("rules", ["classic", "relaxed", "firing-squad"])
def test_hints_play_a_game_to_its_end(rules):
    assert Sitting(24, rules).type("h " * 300).wait(but_for=MakeReview).position.is_over


def test_the_verdict_follows_the_game_and_is_help():
    player = Sitting(THROWN_AWAY).type("u w")
    assert (player.table.verdict, player.table.own.helped) == (Verdict("thinking"), True)
    assert player.wait().table.verdict.result == "winnable"
    assert player.type("end").table.verdict == Verdict("thinking")
    assert player.type("w").table.verdict is None
    assert Sitting(1).type("w").wait().table.verdict == Verdict("unwinnable", 44, is_final=True)


def test_a_solver_that_stops_leaves_the_verdict_unknown_until_the_next_move():
    player = fail(Sitting().type("w"))
    assert (player.table.verdict.result, player.questions) == ("unknown", [])
    assert player.type("1").wait().table.verdict.result == "winnable"


def test_the_cards_to_come_are_all_there_in_no_order_and_are_no_help():
    player = Sitting(up_to(WIN, 55)).type("t")
    words, listed = player.said.split(), set()
    for word in words[next(at for at, word in enumerate(words) if word in "♣♦♥♠") :]:
        if word in "♣♦♥♠":
            suit = word
        elif word != "–":
            listed.add(word + suit)
    assert listed == {card.label for card in player.position.stock}
    assert not player.table.own.helped
    assert player.type("t").said == Sitting(up_to(WIN, 55)).said


@pytest.mark.parametrize("record", [LOSS, WIN, NO_CHOICE], ids=["loss", "win", "no choice"])
def test_a_game_is_judged_unasked_and_that_is_no_help(record):
    player = Sitting(up_to(record, -1)).play(record.moves[-1:])
    assert player.questions == [Judge(record)]  # before the solver, which is slower
    game = player.wait().table.own
    assert player.table.review.judgement == player.table.judgement
    assert game.skill.par == player.table.judgement.par
    assert not game.helped
    assert not game.ending.helped
    assert game.clean == (record == WIN)


def test_firing_squad_has_par_and_accuracy_too():
    assert Sitting(SQUAD_WIN).wait().table.own.skill.accuracy is not None


def test_only_the_first_ending_is_the_games_skill():
    player = Sitting(THROWN_AWAY).wait()
    skill, costliest = player.table.own.skill, player.table.judgement.mistakes[0]
    player.type("u " * (len(THROWN_AWAY.moves) - costliest.start))
    assert player.table.judgement is None
    player.play(costliest.best.moves).wait()
    assert player.table.judgement.score == 48
    assert player.table.own.skill == skill


def test_a_coach_that_stops_at_the_end_is_not_waited_for_and_v_asks_again():
    player = fail(Sitting(LOSS))
    assert player.questions == []
    assert "thinking" not in player.said
    assert player.type("v").wait().table.review


def test_the_review_of_an_unfinished_game_is_help():
    player = Sitting(up_to(WIN, 30)).type("v").wait()
    assert player.table.review.judgement.choices
    assert player.table.own.helped
    assert player.table.own.skill is None
