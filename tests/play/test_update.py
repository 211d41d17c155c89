"""Moves, the cursor, and picking a card up."""

import pytest

from aces_up import Discard
from aces_up.core import refusals
from aces_up.play.derived.marks import marks
from aces_up.play.table.events import Choose, Drop, Open, PickUp, Play, Timer
from aces_up.play.table.state import DISCARDS, RESERVE, STOCK
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, ONE_GAP, SQUAD_WIN, WIN, simple_game, up_to

BEFORE_RESERVE = up_to(SQUAD_WIN, 18)  # no gap, and nothing beaten
IN_RESERVE = up_to(SQUAD_WIN, 19)  # pile 3 is beaten, and will be a gap
RESERVE_AND_GAP = up_to(SQUAD_WIN, 20)


@pytest.mark.parametrize("record", [WIN, LOSS, SQUAD_WIN], ids=["win", "loss", "firing squad"])
def test_a_whole_game(record):
    player = ReducerDriver(up_to(record, 0)).play(record.moves)
    assert player.record == record
    assert player.table.viewed_game.outcome is record.end().status


@pytest.mark.parametrize(
    ("start", "keys", "refusal"),
    [
        (24, "space", refusals.DiscardFirst),
        (24, "2", refusals.NotBeaten),
        (24, "m 1", refusals.NoGap),
        (24, "u", refusals.NothingToUndo),
        (24, "r", refusals.NothingToRedo),
        (ONE_GAP, "d", refusals.FillFirst),
        (ONE_GAP, "2", refusals.EmptyPile),
        (ONE_GAP, "a", refusals.NothingBeaten),
        (ONE_GAP, "m 4 3", refusals.NotAGap),
        (BEFORE_RESERVE, "5", refusals.ReserveEmpty),
        (IN_RESERVE, "5", refusals.StaysInReserve),
        (IN_RESERVE, "1", refusals.ReserveFull),
    ],
)
def test_a_refused_move_says_why_until_the_next_move(start, keys, refusal):
    player = ReducerDriver(start)
    before = player.table.cards
    player.type(keys)
    assert isinstance(player.table.feedback.notice, refusal)
    assert "bad" in player.tones
    assert player.table.cards == before
    assert "bad" not in player.play(player.position.legal_moves[:1]).tones


def test_a_refusal_names_the_keys_that_would_work():
    assert "`1`" in ReducerDriver().type("space").said
    assert all(key in ReducerDriver(ONE_GAP).type("d").said for key in ("`3`", "`4`"))


def test_a_pile_that_does_not_exist_is_refused_in_words():
    player = ReducerDriver().send(Play(Discard(7)))
    assert player.table.feedback.notice == refusals.NoSuchPile(7)
    assert "8" in player.said


def test_arrows_enter_undo_redo_home_and_end():
    player = ReducerDriver()
    for keys, played in [
        ("enter enter d right enter", "x1 d x2"),
        ("a left left enter", "x1 d x2 x2 4-2"),
        ("u ctrl+z", "x1 d x2"),
        ("ctrl+y", "x1 d x2 x2"),
        ("home", ""),
        ("r", "x1"),
        ("end", "x1 d x2 x2 4-2"),
    ]:
        assert player.type(keys).moves == played


def test_the_cursor_shows_once_an_arrow_key_is_used():
    player = ReducerDriver().type("1 space 2")
    assert marks(player.table).cursor is None
    assert marks(player.type("right").table).cursor == 2


@pytest.mark.parametrize(("rules", "stops"), [("classic", [1, 2, 3, 0]), ("firing-squad", [1, 2, 3, 4, 0])])
def test_the_cursor_goes_round(rules, stops):
    player = ReducerDriver(24, rules)
    assert [player.type("right").table.pointer.cursor for _ in stops] == stops


def two_gaps():
    games = (up_to(game, count) for game in map(simple_game, range(1, 99)) for count in range(12))
    start = next(g for g in games if len((end := g.end()).gaps) > 1 and end.uncovering and not end.beaten)
    return start, start.end().uncovering[0], start.end().gaps


def test_a_held_card_goes_to_the_chosen_gap_or_back():
    start, pile, gaps = two_gaps()
    player = ReducerDriver(start).type(["right"] * (4 + pile)).type("m")
    assert (player.table.pointer.held, marks(player.table).targets) == (pile, gaps)
    assert [player.type("right").table.pointer.cursor for _ in gaps] == [*gaps[1:], gaps[0]]
    player.type("escape")
    assert (player.table.pointer.held, player.table.pointer.cursor, player.record) == (None, pile, start)
    assert player.type("m right enter").moves.endswith(f" {pile + 1}-{gaps[1] + 1}")


def test_without_the_cursor_the_card_to_move_is_named_by_its_key():
    start, pile, gaps = two_gaps()
    assert (
        ReducerDriver(start).type(f"m {pile + 1} {gaps[1] + 1}").moves.endswith(f" {pile + 1}-{gaps[1] + 1}")
    )
    for way_out in ("m", "escape"):
        assert (
            ReducerDriver(start).type(f"m {way_out} {pile + 1}").moves.endswith(f" {pile + 1}-{gaps[0] + 1}")
        )


@pytest.mark.parametrize("key", ["4", "m", "escape"])
def test_a_held_card_is_put_back(key):
    player = ReducerDriver(ONE_GAP).send(PickUp(3)).type(key)
    assert (player.table.pointer.held, player.table.feedback.notice, player.record) == (None, None, ONE_GAP)


def test_undo_lets_go_of_a_held_card():
    assert ReducerDriver(ONE_GAP).send(PickUp(3)).type("u").table.pointer.held is None


@pytest.mark.parametrize(
    ("start", "drop", "move"),
    [
        (up_to(WIN, 0), Drop(0, DISCARDS), "x1"),
        (ONE_GAP, Drop(3, 1), "4-2"),
        (ONE_GAP, Drop(3, 3), ""),
        (ONE_GAP, Drop(3, STOCK), ""),
        (ONE_GAP, Drop(3, DISCARDS), ""),
        (BEFORE_RESERVE, Drop(2, RESERVE), "3-r"),
        (RESERVE_AND_GAP, Drop(RESERVE, 2), "r-3"),
        (RESERVE_AND_GAP, Drop(RESERVE, DISCARDS), ""),
    ],
)
def test_drops(start, drop, move):
    played = ReducerDriver(start).send(drop).record.moves[len(start.moves) :]
    assert " ".join(map(str, played)) == move


def test_a_click_on_a_finished_game_does_nothing():
    player = ReducerDriver(LOSS)
    before = player.table
    assert player.send(Choose(0), PickUp(1), Drop(0, 1)).table == before


def test_in_firing_squad_a_press_discards_else_fills_a_gap_else_takes_the_reserve():
    assert ReducerDriver(up_to(SQUAD_WIN, 0)).type("2").moves == "x2"
    assert ReducerDriver(up_to(SQUAD_WIN, 5)).type("1").moves.endswith(" 1-2")
    assert ReducerDriver(BEFORE_RESERVE).type("3 3 5").moves.endswith(" 3-r x3 r-3")


def test_a_card_that_is_picked_up_reaches_the_reserve_though_there_is_a_gap():
    player = ReducerDriver(up_to(SQUAD_WIN, 5)).type("m 1")
    assert marks(player.table).targets == [1, RESERVE]
    assert player.type("right enter").moves.endswith(" 1-r")


def test_5_does_nothing_without_a_reserve():
    assert ReducerDriver(ONE_GAP).type("5").record == ONE_GAP


def test_the_clock_runs_only_while_the_game_is_played():
    def runs(player):
        before = player.table.game.seconds
        return player.send(Timer.SECOND).table.game.seconds == before + 1

    assert runs(ReducerDriver().type("1"))
    assert not runs(ReducerDriver().type("right"))
    assert not runs(ReducerDriver().type("1 ?"))
    assert runs(ReducerDriver().type("1 ?").send(Open(None)))
    assert not runs(ReducerDriver().type("1 g"))
    assert not runs(ReducerDriver(LOSS))
