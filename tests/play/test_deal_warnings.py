"""A first game of Firing Squad has no trap."""

import pytest

from aces_up import Deal, Deck, ToReserve
from aces_up.core.rules import FIRING_SQUAD
from aces_up.play import prompts
from aces_up.play.deal_warnings import TIMES
from aces_up.play.state import Notice
from tests.analysis.playing import coached, random_game
from tests.support.drivers import ReducerDriver, SessionDriver
from tests.support.games import up_to


def new_player(deal=24, **settings):
    """Deal 24 opens with 4♣ 5♥ Q♣ 5♦."""
    return ReducerDriver(deal, "firing-squad", **settings)


def test_a_deal_onto_a_beaten_card_takes_a_second_press():
    player = new_player().type("d")
    assert (player.moves, player.said) == (
        "",
        "Deal now, and you bury 4♣, which is a free point. `1` discards it. `d` deals anyway.",
    )
    assert player.type("d").moves == "d"


def test_a_deal_with_a_card_in_the_reserve_names_the_way_out():
    beside_a_gap = new_player().type("1 m 2 5 d")
    assert "5♥ blocks the reserve" in beside_a_gap.said
    assert "`5` moves it to the gap" in beside_a_gap.said
    assert beside_a_gap.type("5 d").moves == "x1 2-r r-1 d"

    without_a_gap = new_player().type("1 d a 4 d")
    assert "`u` goes back" in without_a_gap.said


@pytest.mark.parametrize("rules", ["classic", "relaxed"])
def test_the_other_rules_have_no_warning(rules):
    assert "anyway" not in ReducerDriver(24, rules).type("d").said


def test_a_warning_comes_only_a_few_times_in_all_sittings():
    held_back = []
    for _ in range(TIMES + 1):
        with SessionDriver(24, "firing-squad") as window:
            held_back.append(window.type("d").moves == "")
    assert held_back == [True] * TIMES + [False]


def test_the_hints_are_never_held_back():
    game = coached(Deck.numbered(1), FIRING_SQUAD)
    with_a_full_reserve = [
        index
        for index, (position, move) in enumerate(zip(game.positions(), game.moves, strict=False))
        if move == Deal() and position.reserve
    ]
    player = ReducerDriver(up_to(game, with_a_full_reserve[0]))
    assert player.type("h").wait().type("h").record == up_to(game, with_a_full_reserve[0] + 1)


@pytest.mark.parametrize("animations", [True, False])
def test_the_quick_pace_stops_for_the_warning_and_one_press_deals(animations):
    player = new_player(pace="choices", animations=animations).run()
    while player.position.gaps or max(map(len, player.position.piles)) == 1:
        player.type("h").wait().type("h").run()
    table, row = player.table, player.position.row
    for key in "1234":
        player.table = table
        if player.type(key).run().position.reserve and not player.position.gaps:
            break
    assert (player.position.row, player.table.feedback.notice) == (row, Notice.RESERVE_NOT_FREE)
    assert player.type("d").position.row == row + 1


def test_the_screen_says_what_a_card_in_the_reserve_cannot_do_until_one_has_come_out():
    player = new_player()
    assert "neither beats nor can be beaten" in player.said
    assert "neither beats nor can be beaten" in player.type("1 m 2 5").said
    assert "neither" not in player.type("5").said


def test_the_reserve_is_not_offered_where_a_piles_key_would_slide():
    assert new_player(658352594).type("a").said.startswith("Press `d` to deal. ")


def test_wherever_the_reserve_is_offered_each_piles_key_leads_there():
    offers = 0
    for deal in range(1, 4):
        game = random_game(Deck.numbered(deal), FIRING_SQUAD, deal)
        for played in range(len(game.moves)):
            player = ReducerDriver(up_to(game, played))
            if isinstance(prompts.next_move(player.table), prompts.ReservePrompt):
                offers += 1
                assert player.type(str(played % 4 + 1)).record.moves[-1] == ToReserve(played % 4)
    assert offers
