"""The guide, the best line, and trying a mistake again."""

import pytest

from aces_up import Discard
from aces_up.core.rules import FIRING_SQUAD, RULE_SETS
from aces_up.engine.link import EngineFailure
from aces_up.play.events import Answered, Choose, Timer
from aces_up.play.marks import marks
from aces_up.play.modes.guide import Guide
from aces_up.play.modes.retry import Answer, Retry, ShowChoice, TryAgain
from aces_up.play.questions import MakeReview
from aces_up.play.state import Notice
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, NO_CHOICE, THROWN_AWAY, WIN, by_thumb, up_to


def turns(player, moves):
    """Play a way through a row. Where the table makes the discards, their order is its own."""
    for move in moves:
        if not (isinstance(move, Discard) and player.position.rules.must_discard):
            player.play([move]).run()
    return player


def test_the_guide_can_be_won_by_the_keys_that_it_names():
    player = ReducerDriver(up_to(WIN, 5))
    game, steps = player.table.viewed_game, 0
    player.type("g")
    while not player.position.is_over:
        before, named = player.record, player.said.split("`")[1:2]
        assert player.type(named or "h h").record != before, player.said
        steps += 1
    assert player.position.status == "won"
    assert 10 <= steps <= 25
    assert player.type("enter").table.mode.game == game


def test_the_guide_keeps_the_player_on_its_way():
    player, refused = ReducerDriver().type("g"), 0
    while not player.position.is_over:
        table = player.table
        right = player.type("h").table.feedback.hint.move
        for move in () if table.position.beaten else set(table.position.legal_moves) - {right}:
            player.table = table
            assert player.play([move]).table.cards == table.cards
            assert "is the better card" in player.said
            assert player.table.feedback.hint.move == right
            refused += 1
        player.table = table
        player.play([right])
    assert refused


def test_the_guide_cannot_be_undone_to_before_its_start_and_its_hints_are_no_help():
    player = ReducerDriver().type("g")
    start = player.record
    assert player.type("h h u u home w v b").record == start
    assert isinstance(player.table.mode, Guide)
    assert not player.type("escape").table.viewed_game.helped


def test_the_best_line_opens_where_it_parts_from_the_game_and_plays_by_itself():
    player = ReducerDriver(LOSS).wait().type("b").wait()
    diverges_at, line = player.table.cards.cursor, player.table.cards.steps
    assert player.record == up_to(LOSS, diverges_at)
    assert line[diverges_at].move != LOSS.moves[diverges_at]
    assert player.run().position.score == 44
    assert player.type("escape").record == LOSS


def test_the_best_line_can_be_paused_and_stepped_through_but_not_played():
    player = ReducerDriver(LOSS).type("b").wait()
    at = player.table.cards.cursor
    assert player.send(Timer.STEP).type("space").run().table.cards.cursor == at + 1
    assert player.type("home right right left 1 2 3 4 a h").run().table.cards.cursor == 1
    assert player.type("end").position.score == 44


@pytest.mark.parametrize("keys", ["space", "space space", "right", "left", "home", "end", "enter"])
def test_a_key_before_the_best_line_has_come_does_not_lose_it(keys):
    player = ReducerDriver(LOSS).type(f"b {keys}").send(Timer.STEP).wait()
    assert player.table.feedback.notice is None
    assert player.type("end").position.score == 44


def test_a_best_line_that_is_not_found_is_said_so():
    player = ReducerDriver(LOSS).wait().type("b")
    player.send(Answered(*player.questions, EngineFailure("died")))
    assert (player.table.feedback.notice, player.table.shows_ended_game) == (Notice.NO_BEST_LINE, True)


def test_the_best_line_waits_for_a_loss():
    table = ReducerDriver().type("b").table
    assert (table.feedback.notice, table.viewed_game.helped) == (Notice.NOT_LOST, False)


@pytest.fixture
def ended():
    return ReducerDriver(THROWN_AWAY).wait()


def test_one_key_goes_back_to_the_costliest_choice_with_the_answer_hidden(ended):
    choice = ended.table.analysis.judgement.mistakes[0]
    ended.type("enter").run()
    assert ended.record == up_to(THROWN_AWAY, choice.start)
    marked = marks(ended.table)
    assert (marked.hinted, marked.targets, marked.stock_is_face_up) == (None, [], False)
    assert ended.type("r end u home").record == up_to(THROWN_AWAY, choice.start)


def test_each_mistake_in_turn_and_then_the_game(ended):
    game = ended.table.viewed_game
    mistakes = ended.table.analysis.judgement.mistakes
    assert [choice.row for choice in mistakes] == [13, 11, 9]
    for choice in mistakes:
        turns(ended.type("enter"), choice.best.moves).wait()
        assert ended.position.row == choice.row  # The next row stays unseen.
        assert not ended.table.mode.result.is_mistake
        assert "good" in ended.tones
    back = ended.type("enter").table.mode.game
    assert (back.state, back.outcome, back.skill, back.ending) == (
        game.state,
        "lost",
        game.skill,
        game.ending,
    )


def test_the_same_mistake_is_told_and_can_be_tried_once_more(ended):
    choice = ended.table.analysis.judgement.mistakes[1]
    turns(ended.send(TryAgain(choice)), choice.played.moves).wait()
    assert ended.table.mode.result.cost == pytest.approx(choice.cost)
    assert "bad" in ended.tones
    assert not turns(ended.type("home"), choice.best.moves).wait().table.mode.result.is_mistake


def test_the_answer_is_there_on_request(ended):
    choice = ended.table.analysis.judgement.mistakes[0]
    ended.type("enter h")
    assert marks(ended.table).hinted == choice.best.moves[0].pile
    assert ended.type("end").position == choice.best.end
    assert isinstance(ended.type("escape").table.mode, Retry)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_best_way_counts_as_good_under_any_rules(rules):
    tried = 0
    for deal in (1, 2):
        player = ReducerDriver(by_thumb(deal, RULE_SETS[rules])).wait(but_for=MakeReview)
        for choice in player.table.analysis.judgement.mistakes[:3]:
            turns(player.send(TryAgain(choice)), choice.best.moves)
            if not player.table.mode.has_ended:
                player.type("space")
            assert player.position.row == choice.row
            assert not player.wait(but_for=MakeReview).table.mode.result.is_mistake
            tried += 1
    assert tried or rules == "aces-only"


def test_a_coach_that_stops_leaves_the_row_to_be_played(ended):
    choice = ended.table.analysis.judgement.mistakes[1]
    turns(ended.send(TryAgain(choice)), choice.best.moves)
    ended.send(Answered(*ended.questions, EngineFailure("died")))
    assert (ended.table.feedback.notice, ended.questions) == (Notice.COACH_STOPPED, [])
    assert not ended.table.mode.has_ended


def test_a_choice_shown_from_the_review_leads_back_to_it_or_to_a_try(ended):
    choice = ended.type("v").table.analysis.judgement.choices[0]
    ended.send(ShowChoice(choice))
    assert (type(ended.table.mode), ended.table.dialog) == (Answer, None)
    assert ended.type("escape").table.dialog == "review"
    assert ended.send(ShowChoice(choice)).type("enter").table.mode.choice == choice


def test_without_a_mistake_there_is_nothing_to_try_again():
    player = ReducerDriver(NO_CHOICE).wait()
    before = player.table
    assert player.type("enter").table == before


def test_what_is_typed_after_a_row_has_ended_does_not_change_the_try(ended):
    choice = ended.table.analysis.judgement.mistakes[1]
    tried = turns(ended.send(TryAgain(choice)), choice.best.moves).record
    assert ended.type("1 2 3 4 a m").send(Choose(0)).wait().record == tried


@pytest.mark.parametrize("key", ["u", "home"])
def test_a_row_that_is_ended_with_no_move_can_be_tried_once_more(key):
    sitting = ReducerDriver(by_thumb(2, FIRING_SQUAD)).wait()
    choice = next(one for one in sitting.table.analysis.judgement.mistakes if one.row < 13)
    assert sitting.send(TryAgain(choice)).type("space").wait().table.mode.result
    assert not sitting.type(key).table.mode.has_ended
    assert sitting.play(choice.best.moves).table.cards.cursor == choice.start + len(choice.best.moves)


def test_a_sound_row_that_is_tried_again_asks_for_no_better_way():
    sitting = ReducerDriver(THROWN_AWAY).wait()
    sound = next(one for one in sitting.table.analysis.judgement.choices if not one.cost)
    assert "better way" not in sitting.send(TryAgain(sound)).said
