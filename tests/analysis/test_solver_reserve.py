"""The solver under Firing Squad."""

from itertools import accumulate

import pytest

from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.analysis.solver.idle_moves import without_idle_moves
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard
from aces_up.core.position import Position
from aces_up.core.rules import FIRING_SQUAD
from tests.analysis.sample_games import random_game
from tests.analysis.test_solver import UNKNOWN, after_calls
from tests.analysis.test_solver_search import best_score
from tests.support.firing_squad import small_position, squad
from tests.support.games import moves
from tests.support.solving import opening, replays

HARD = opening(99, FIRING_SQUAD)  # too large to decide


def test_lines_replay_through_the_core():
    for deal in range(1, 101):
        position = opening(deal, FIRING_SQUAD)
        if deal not in (87, 92, 99):  # these take seconds or more
            solution = solve(position, Limit(None, megabytes=20))
            assert (solution.result, solution.best_score) == (Result.WINNABLE, 48), deal
            assert replays(position, solution), deal


def test_late_positions_get_the_score_of_plain_search():
    games = [random_game(Deck.numbered(deal), FIRING_SQUAD, deal) for deal in range(1, 20)]
    # In deals 2 and 12, the coach's kinds of move alone do not reach the best score.
    lost = [next(position for position in game.positions() if position.rows_left == 2) for game in games]
    results = set()
    for position in lost + [small_position(seed, rows_left=0, most_others=4) for seed in range(6)]:
        score, solution = best_score(position), solve(position, Limit(None), best=True)
        assert solution.best_score == score, position
        assert replays(position, solution), position
        assert solution.result == ("winnable" if score == 48 else "unwinnable"), position
        assert solve(position, Limit(None)).result is solution.result, position
        results.add(solution.result)
    assert results == {Result.WINNABLE, Result.UNWINNABLE}


@pytest.mark.parametrize(
    ("line", "tidied"),
    [
        ("1-r r-1 x2 x2 3-2", "x2 x2 3-2"),
        ("x2 x2 1-2 2-1 3-2", "x2 x2 3-2"),
        ("x2 x2 3-r r-2", "x2 x2 3-2"),
    ],
)
def test_idle_moves_are_taken_out(line, tidied):
    assert without_idle_moves(squad("AC | 2C 3C | AD AH | AS"), moves(line)) == moves(tidied)


def test_no_move_of_a_line_can_be_left_out():
    for deal in range(1, 11):
        line = solve(start := opening(deal, FIRING_SQUAD)).moves
        for index, before in enumerate(accumulate(line[:-1], Position.play, initial=start)):
            if not isinstance(line[index], Discard | Deal):
                shorter = Solution(Result.WINNABLE, 48, line[index + 1 :])
                assert not replays(before, shorter), (deal, index)


def test_a_search_stops_when_it_is_cancelled_or_its_memory_is_used_up():
    assert solve(HARD, Limit(None, cancelled=after_calls(20))) == UNKNOWN
    assert solve(HARD, Limit(None, megabytes=1)) == UNKNOWN
