from itertools import pairwise

import pytest

from aces_up import Deal, Discard
from aces_up.core.rules import RULE_SETS
from aces_up.play.reducer.moves import step_delay
from aces_up.play.table.events import ChangeSetting, Timer
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, NO_CHOICE, ONE_GAP, WIN, simple_game, up_to

either_way = pytest.mark.parametrize("animations", [True, False])


def test_manual_makes_no_move():
    assert ReducerDriver().run().type("1 space").run().moves == "x1 d"


@either_way
def test_discards_go_with_their_move_and_do_not_begin_the_game(animations):
    player = ReducerDriver(pace="discards", animations=animations).run()
    assert (player.moves, player.table.viewed_game.begun) == ("x1", False)
    assert player.type("space").run().moves == "x1 d x2 x2"
    assert player.type("u").run().moves == "x1"
    assert player.type("r").run().moves == "x1 d x2 x2"


def test_moves_are_made_one_at_a_time_at_a_speed_that_the_eye_can_follow():
    player = ReducerDriver(pace="choices")
    for moves in ("x1", "x1 d", "x1 d x2", "x1 d x2 x2"):
        assert 0.15 <= step_delay(player.table) <= 1
        assert player.send(Timer.STEP).moves == moves


@either_way
@pytest.mark.parametrize("rules", ["classic", "relaxed", "open-gaps", "aces-only"])
def test_choices_stops_just_where_a_move_would_uncover_a_card(rules, animations):
    for deal in range(1, 8):
        player = ReducerDriver(deal, rules, pace="choices", animations=animations)
        while True:
            start = player.table.cards.cursor
            game = player.run().table.cards
            for before, step in zip(game.record.positions()[start:], game.steps[start:], strict=False):
                assert isinstance(step.move, Discard) or (step.move == Deal() and not before.uncovering)
            if player.position.is_over:
                break
            assert not player.position.beaten
            player.type(str(player.position.uncovering[0] + 1))
        assert player.record == simple_game(deal, RULE_SETS[rules])


@either_way
def test_one_undo_returns_to_the_last_stop_and_stays_there(animations):
    player, stops = ReducerDriver(1, pace="choices", animations=animations), []
    while not player.run().position.is_over:
        stops.append(player.record)
        player.type(str(player.position.uncovering[0] + 1))
    assert player.record == LOSS
    assert [player.type("u").run().record for _ in stops] == stops[::-1]
    assert all(a != b for a, b in pairwise(stops))


def test_undo_while_moves_are_being_made_returns_to_the_last_stop():
    player = ReducerDriver(pace="choices").run().type("3").send(Timer.STEP, Timer.STEP)
    assert player.type("u").run().record == ONE_GAP


def test_a_game_without_a_choice_plays_itself_and_counts():
    game = ReducerDriver(up_to(NO_CHOICE, 0), pace="choices")
    while not game.run().position.is_over:
        game.type(str(game.position.uncovering[0] + 1))
    assert game.record == NO_CHOICE
    assert game.table.viewed_game.outcome == "lost"


def test_a_key_that_comes_before_the_discards_means_what_it_would_after_them():
    assert ReducerDriver(pace="discards").type("space 3").run().moves == "x1 d x2 x2 3-2"


def test_a_key_never_plays_on_a_row_that_was_not_seen():
    assert ReducerDriver(pace="choices").type("3").run().record == ONE_GAP


def test_a_deal_key_too_many_does_not_skip_the_end_of_the_game():
    player = ReducerDriver(up_to(LOSS, -1)).play(LOSS.moves[-1:]).type("space")
    assert player.table.request is None
    assert player.run().type("space").table.request


def test_nothing_moves_under_a_dialog():
    assert ReducerDriver(pace="choices").type("?").run().moves == ""


def test_a_new_pace_takes_effect_at_once():
    assert ReducerDriver().send(ChangeSetting("pace", "choices")).run().record == ONE_GAP


def test_a_game_goes_on_at_its_pace_after_the_guide():
    assert ReducerDriver(pace="choices").send(Timer.STEP).type("g escape").run().record == ONE_GAP


def test_changing_the_pace_does_not_start_a_replay_that_is_paused():
    player = ReducerDriver(LOSS).type("b").wait().type("space")
    paused = player.record
    assert player.send(ChangeSetting("pace", "discards")).run().record == paused


def test_a_win_at_any_pace_is_clean():
    player = ReducerDriver(pace="discards")
    while not player.run().position.is_over:
        turns = sum(not isinstance(move, Discard) for move in player.record.moves)
        player.play([[move for move in WIN.moves if not isinstance(move, Discard)][turns]])
    assert player.table.viewed_game.clean
