"""Choosing cards with the cursor and the mouse."""

import pytest

from aces_up.play.derived.marks import marks
from aces_up.play.table.events import Choose, PickUp, SimpleEvent
from aces_up.play.table.state import RESERVE
from tests.support.drivers import ReducerDriver


def test_enter_only_shows_a_hidden_cursor():
    player = ReducerDriver(24).type("enter")
    assert (player.moves, marks(player.table).cursor) == ("", 0)
    assert player.type("enter").moves == "x1"


def test_the_empty_reserve_and_then_a_card_puts_even_a_beaten_card_there():
    player = ReducerDriver(24, "firing-squad").send(PickUp(RESERVE))
    assert "Which card goes to the reserve?" in player.said
    assert marks(player.table).targets == [RESERVE]
    assert player.send(Choose(0)).moves == "1-r"


@pytest.mark.parametrize(
    "events", [[SimpleEvent.CANCEL], [PickUp(RESERVE)], [Choose(RESERVE)], [PickUp()] * 2]
)
def test_the_player_can_think_better_of_filling_the_reserve(events):
    player = ReducerDriver(24, "firing-squad").send(PickUp(RESERVE))
    assert player.send(*events).type("1").moves == "x1"


def test_the_key_of_an_empty_reserve_does_not_change_what_the_next_key_does():
    assert ReducerDriver(24, "firing-squad").type("5 1").moves == "x1"
