"""With `marks = false` the player finds the beaten cards."""

import re

import pytest

from aces_up.play.derived.marks import marks
from aces_up.play.table.state import Profile
from tests.support.drivers import ReducerDriver
from tests.support.games import SQUAD_WIN, WIN, up_to


@pytest.mark.parametrize("record", [WIN, SQUAD_WIN], ids=["classic", "firing squad"])
def test_nothing_tells_which_card_is_beaten_or_whether_one_is(record):
    player = ReducerDriver(up_to(record, 0), profile=Profile(frozenset({"guide"})), marks=False)
    for move in record.moves:
        table = player.table
        assert (marks(table).beaten, marks(table).movable) == ([], [])
        assert player.said.startswith("Your move.")
        if player.position.beaten:
            beaten = [player.position.top(pile).label for pile in player.position.beaten]
            if player.type("space").position is table.position:
                assert not re.search("|".join(beaten), player.said)
        player.table = table
        player.play([move])
    assert player.record == record


def test_a_refused_deal_says_why():
    assert ReducerDriver(24, marks=False).type("space").said.startswith("A card is still beaten.")


def test_a_lesson_keeps_its_marks():
    assert marks(ReducerDriver(24, marks=False).type("g").table).beaten
