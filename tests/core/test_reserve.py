import pytest

from aces_up import (
    RULE_SETS,
    Deal,
    Discard,
    FromReserve,
    PlayPile,
    PlayReserve,
    ToReserve,
    new_game,
    reduce,
)
from aces_up.core import refusals
from aces_up.core.position import Status
from tests.support.firing_squad import squad
from tests.support.games import cards, moves

ROW = "2C 3C 4C 5C"


@pytest.mark.parametrize(
    ("piles", "reserve", "expected"),
    [
        ("7H | 2S 9H | AD | AS", "", "x1 d 1-r 2-r 3-r 4-r"),
        ("7H | 2S 9H | AD | AS", "3D", "x1 d"),
        ("7D | 2S 9H | | AS", "", "1-3 2-3 4-3 d 1-r 2-r 4-r"),
        ("7D | 2S 9H | | AS", "KD", "1-3 2-3 4-3 d r-3"),
    ],
)
def test_legal_moves(piles, reserve, expected):
    assert squad(piles, reserve, ROW).legal_moves == list(moves(expected))


def test_a_card_goes_through_the_reserve_and_nothing_is_dealt_there():
    position = squad("7H | 2S 9H | | AS", stock=ROW).play(ToReserve(1))
    assert position == squad("7H | 2S | | AS", "9H", ROW)
    assert position.play(FromReserve(2)) == squad("7H | 2S | 9H | AS", stock=ROW)
    assert position.play(Deal()) == squad("7H 2C | 2S 3C | 4C | AS 5C", "9H")


@pytest.mark.parametrize(
    ("piles", "reserve", "move", "refusal"),
    [
        ("7H | AD | | AS", "9H", Discard(0), refusals.NotBeaten(*cards("7H"))),
        ("7H | AD | | AS", "9H", ToReserve(0), refusals.ReserveFull(*cards("9H"))),
        ("7H | AD | | AS", "", ToReserve(2), refusals.EmptyPile(2)),
        ("7H | AD | | AS", "", ToReserve(4), refusals.NoSuchPile(4)),
        ("7H | AD | | AS", "", FromReserve(2), refusals.ReserveEmpty()),
        ("7H | AD | | AS", "9H", FromReserve(0), refusals.NotAGap(0)),
        ("7H | AD | | AS", "9H", FromReserve(-1), refusals.NoSuchPile(-1)),
        ("7H | AD | AC | AS", "2H", FromReserve(0), refusals.StaysInReserve(*cards("2H"))),
    ],
)
def test_a_refusal_says_why(piles, reserve, move, refusal):
    assert repr(squad(piles, reserve, ROW).refusal(move)) == repr(refusal)


@pytest.mark.parametrize("name", [name for name, rules in RULE_SETS.items() if not rules.reserve])
@pytest.mark.parametrize("action", [ToReserve(0), FromReserve(0), PlayReserve()], ids=repr)
def test_other_rules_refuse_the_reserve_by_name(name, action):
    with pytest.raises(refusals.NoReserve) as raised:
        reduce(new_game(24, name), action)
    assert raised.value.rules == name


@pytest.mark.parametrize(
    ("piles", "reserve", "score", "status"),
    [
        ("AC | AD | AH | AS", "", 48, Status.WON),
        ("AC | AD | AH |", "AS", 48, Status.PLAYING),
        ("AC | AD | AH | AS", "2S", 47, Status.LOST),
        ("AC | AD | AH | AS 2S", "", 47, Status.PLAYING),
        ("AC | AD | AH | AS 2S", "3S", 46, Status.LOST),
        ("AC | AD | AH | AS 2H", "3S", 46, Status.PLAYING),
    ],
)
def test_the_end_of_the_game(piles, reserve, score, status):
    position = squad(piles, reserve)
    assert (position.score, position.status) == (score, status)


def test_a_press_discards_else_fills_a_gap_else_goes_to_the_reserve():
    state = new_game(24, "firing-squad")  # 4♣ 5♥ Q♣ 5♦
    for action in (PlayPile(1), PlayPile(0), PlayReserve(), PlayPile(3)):
        state = reduce(state, action)
    assert state.record.moves == moves("2-r x1 r-1 4-2")


def test_a_card_can_be_lifted_while_the_reserve_or_a_gap_is_free():
    assert squad("7H | AD | AC | AS", stock=ROW).refusal_to_lift(0) is None
    assert squad("7H | AD | | AS", "2H", ROW).refusal_to_lift(0) is None
    assert squad("7H | AD | AC | AS", "2H", ROW).refusal_to_lift(0) == refusals.ReserveFull(*cards("2H"))
