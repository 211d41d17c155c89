"""The guide and the best line."""

import pytest

from aces_up.engine.link import EngineFailure
from aces_up.play.events import Answered, Timer
from aces_up.play.modes.guide import Guide
from aces_up.play.state import Notice
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, WIN, up_to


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
