"""The warnings that a new player of Firing Squad gets before a harmful deal."""

import pytest

from aces_up import Deal, Deck, ToReserve
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD
from aces_up.play.derived import prompting
from aces_up.play.reducer.deal_warnings import MOST_TIMES_SHOWN
from aces_up.play.table import prompts
from aces_up.play.table.state import Notice
from tests.analysis.sample_games import coached
from tests.support.drivers import ReducerDriver, SessionDriver
from tests.support.games import moves, up_to

STUCK = Record(Deck.numbered(11), FIRING_SQUAD, moves("x2 x3 d x1 4-r"))


def new_player(deal=24, **settings):
    """Deal 24 opens with 4♣ 5♥ Q♣ 5♦."""
    return ReducerDriver(deal, "firing-squad", **settings)


def with_a_stuck_card(**settings):
    """The player has just put a card in the reserve, and no gap can take it."""
    return ReducerDriver(up_to(STUCK, -1), **settings).play(STUCK.moves[-1:])


def test_a_deal_onto_a_beaten_card_takes_a_second_press():
    player = new_player().type("d")
    assert player.moves == ""
    assert player.said.startswith(
        "If you deal now, you cover 4♣, which you could discard for a point. "
        "Press `1` to discard it, or `Space` to deal anyway."
    )
    assert player.type("d").moves == "d"


def test_a_deal_with_a_card_in_the_reserve_names_the_way_out():
    beside_a_gap = new_player().type("1 m 2 5 d")
    assert "5♥ may be stuck in the reserve" in beside_a_gap.said
    assert "`5` to move it into the gap" in beside_a_gap.said
    assert beside_a_gap.type("5 d").moves == "x1 2-r r-1 d"
    assert "`u` to undo" in with_a_stuck_card().type("d").said


def test_a_card_that_has_been_stuck_since_an_earlier_row_gets_no_warning():
    player = with_a_stuck_card().type("d d a")
    assert (player.position.reserve is not None, player.position.gaps) == (True, [])
    assert player.type("d").record.moves[-1] == Deal()


@pytest.mark.parametrize("rules", ["classic", "relaxed"])
def test_the_other_rules_have_no_warning(rules):
    assert "anyway" not in ReducerDriver(24, rules).type("d").said


def test_a_warning_comes_only_a_few_times_in_all_sittings():
    held_back = []
    for _ in range(MOST_TIMES_SHOWN + 1):
        with SessionDriver(24, "firing-squad") as window:
            held_back.append(window.type("d").moves == "")
    assert held_back == [True] * MOST_TIMES_SHOWN + [False]


def test_the_hints_are_never_held_back():
    assert with_a_stuck_card().type("h").wait().type("h").record.moves[-1] == Deal()


@pytest.mark.parametrize("animations", [True, False])
def test_the_quick_pace_warns_too_and_a_second_press_deals(animations):
    player = with_a_stuck_card(pace="choices", animations=animations).run().type("d")
    assert (player.record, player.table.feedback.notice) == (STUCK, Notice.RESERVE_NOT_FREE)
    assert player.type("d").position.row == STUCK.end().row + 1


def test_the_screen_says_what_a_card_in_the_reserve_cannot_do_until_one_has_come_out():
    player = new_player()
    assert "cannot beat or be beaten" in player.said
    assert "cannot beat or be beaten" in player.type("1 m 2 5").said
    assert "cannot beat" not in player.type("5").said


def test_the_reserve_is_not_offered_where_a_piles_key_would_slide():
    assert new_player(658352594).type("a").said.startswith("Press `Space` to deal. ")


def test_wherever_the_reserve_is_offered_each_piles_key_leads_there():
    offers = 0
    for deal in range(1, 3):
        game = coached(Deck.numbered(deal), FIRING_SQUAD)
        for played in range(len(game.moves)):
            player = ReducerDriver(up_to(game, played))
            if isinstance(prompting.next_move(player.table), prompts.ReservePrompt):
                offers += 1
                assert player.type(str(played % 4 + 1)).record.moves[-1] == ToReserve(played % 4)
    assert offers
