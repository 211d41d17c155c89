"""The best line."""

import pytest

from aces_up.engine.link import EngineFailure
from aces_up.play.table.events import Answered, Timer
from aces_up.play.table.state import Notice
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, up_to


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
