"""Row 12 of Firing Squad is counted exactly."""

from dataclasses import replace
from itertools import permutations

import pytest

from aces_up.analysis.coach import reasons
from aces_up.analysis.coach.coach import advise, row_ends
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.players import play_out
from aces_up.analysis.players.habits import wait
from aces_up.analysis.review import contrast
from aces_up.analysis.review.reviewer import judge_try
from aces_up.core.moves import Deal
from tests.analysis.true_reasons import check_reason, check_row_12, habit_game, row_12_of
from tests.support.firing_squad import small_position, squad
from tests.support.games import moves

# The six can beat the four and the two, if they land on the ace of spades or beside it.
WORTH_KEEPING = squad("AC | AD 6S | AH | AS", stock="4S 2D 4C QH")


@pytest.mark.parametrize("seed", range(4))
def test_the_review_agrees_with_plain_search(seed):
    start = small_position(seed, rows_left=1, most_others=2)
    check_row_12(start, row_ends(PlayerView.of(start))[-1].moves)


def test_the_way_that_wins_a_third_of_the_orders_in_deal_415_is_no_slip():
    choice = judge_try(*row_12_of(habit_game(415, wait)))
    assert (choice.played.chance, choice.cost) == (1 / 3, 0)


def test_the_hint_and_par_keep_a_beaten_card_where_the_count_favours_it():
    hint = advise(PlayerView.of(WORTH_KEEPING))
    assert (hint.move, hint.reason) == (Deal(), reasons.CountsLastFour(None, to_reserve=False))
    scores = [
        play_out("coach", replace(WORTH_KEEPING, stock=row)) for row in permutations(WORTH_KEEPING.stock)
    ]
    assert hint.chance == scores.count(48) / 24
    discarded = judge_try(WORTH_KEEPING, moves("x2"))
    assert discarded.best.score == sum(scores) / 24 > discarded.played.score
    assert isinstance(discarded.reason, contrast.WinsMoreOrders | contrast.ScoresMoreOverOrders)
    check_reason(discarded)
