"""The players who have learned the habits of Firing Squad, and the levels that they define."""

import random
from collections import Counter
from functools import cache

import pytest

from aces_up.analysis.deals import levels
from aces_up.analysis.deals.levels import Level, find_deal, level_of
from aces_up.analysis.fast.cells import unordered
from aces_up.analysis.fast.piles import card_count, is_ace
from aces_up.analysis.players.habits import HABIT_PLAYERS, borrow, keep_piles_short, keep_reserve_free, wait
from aces_up.analysis.players.playing import play_out, play_rows
from aces_up.analysis.review.reviewer import judge
from aces_up.core.deals import Deck
from aces_up.core.position import Position
from aces_up.core.rules import FIRING_SQUAD
from aces_up.model.game_kind import GameKind
from tests.analysis.true_reasons import habit_game
from tests.support.firing_squad import cells, small_position, squad, within_the_row

STOCK = b"more"  # These players only ask whether any cards are still to come.


def opening(deal):
    return Position.opening(Deck.numbered(deal).cards, FIRING_SQUAD)


@cache
def is_won_by(habit, deal):
    return play_rows(HABIT_PLAYERS[habit], opening(deal)) == 48


@pytest.mark.parametrize("player", HABIT_PLAYERS.values())
def test_a_row_ends_on_a_board_that_the_rules_allow(player):
    for seed in range(12):
        position = small_position(seed, rows_left=1, most_others=2)
        allowed = {unordered(cells(board)) for board in within_the_row(position)}
        assert unordered(player(cells(position), STOCK)) in allowed


def test_borrowing_digs_out_a_card_and_frees_the_reserve_again():
    board = cells(squad("AC | AD | AS | 5H AH"))
    assert (keep_reserve_free(board, STOCK), card_count(borrow(board, STOCK))) == (board, 4)
    assert borrow(board, STOCK)[4] == b""


def test_the_reserve_is_left_alone_if_its_card_cannot_come_back():
    board = cells(squad("2D AC | 2C KD | 3H KS | 4C KH"))
    for player in (keep_reserve_free, borrow, wait, keep_piles_short):
        assert player(board, STOCK)[4] == b""


def test_waiting_wins_a_last_row_that_discarding_at_once_loses():
    board = cells(squad("AS 3D 8C 7H | AD 3S | JH KD AH | 4C AC"))
    assert card_count(wait(board, b"")) == 4 < card_count(borrow(board, b""))


def test_the_ace_free_player_leaves_the_fourth_ace_where_it_is():
    board = cells(squad("AH 6S | 3D | AD QC | AC AS 8H"))
    assert all(any(map(is_ace, pile)) for pile in keep_piles_short(board, STOCK)[:4])
    assert not all(any(map(is_ace, pile)) for pile in HABIT_PLAYERS["ace-free"](board, STOCK)[:4])


def test_the_players_win_counts_never_change():
    """The levels and the puzzle catalogue of Firing Squad depend on exactly how these players play."""
    wins = {habit: sum(is_won_by(habit, deal) for deal in range(1, 101)) for habit in HABIT_PLAYERS}
    assert wins == {"free-reserve": 56, "borrow": 85, "wait": 85, "short-piles": 90, "ace-free": 91}


def test_levels_follow_their_definitions():
    found = Counter()
    for deal in range(1, 101):
        winners = {habit for habit in HABIT_PLAYERS if is_won_by(habit, deal)}
        if deal > 20 and "wait" in winners:
            continue  # Most deals are easy or medium, and a few of those are enough.
        if "wait" in winners:
            level = Level.EASY if "free-reserve" in winners else Level.MEDIUM
        elif "ace-free" in winners and any(one.row < 13 for one in judge(habit_game(deal, wait)).mistakes):
            level = Level.HARD
        else:
            level = None
        expected = level if play_out("coach", opening(deal)) == 48 else None
        assert level_of(Deck.numbered(deal), GameKind.FIRING_SQUAD) == expected, deal
        found[expected] += 1
        if deal > 20 and len(found) == 4 and found[None] > 2:
            break
    assert len(found) == 4


@pytest.mark.parametrize("level", Level)
def test_a_deal_is_found_for_each_level(level, monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr(levels, "random_deal", lambda: rng.randrange(1, 10**9))
    assert (
        level_of(Deck.numbered(find_deal(level, game=GameKind.FIRING_SQUAD)), GameKind.FIRING_SQUAD) == level
    )
