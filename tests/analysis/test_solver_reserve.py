"""The solver under Firing Squad."""

from functools import cache
from itertools import accumulate

import pytest

from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.analysis.solver.idle_moves import without_idle_moves
from aces_up.core.moves import Deal, Discard
from aces_up.core.position import Position
from aces_up.core.rules import FIRING_SQUAD
from tests.analysis.test_solver import UNKNOWN, after_calls
from tests.analysis.test_solver_search import reachable
from tests.benchmarks import solver_firing_squad
from tests.benchmarks.solver_table import opening, replays
from tests.support.firing_squad import in_any_order, small_position, squad
from tests.support.games import moves

HARD = opening(87, FIRING_SQUAD)  # too large to decide


def test_lines_replay_through_the_core():
    for deal in range(1, 101):
        position = opening(deal, FIRING_SQUAD)
        if deal not in (87, 92, 99):
            solution = solve(position, Limit(None, megabytes=20))
            assert (solution.result, solution.best_score) == (Result.WINNABLE, 48), deal
            assert replays(position, solution), deal


def plain_best(start):
    """Plain search over the core's own moves. After the last row it ignores the order of the piles."""

    @cache
    def in_last_row(position):
        return max(end.score for end in reachable(position) if end.is_over)

    if not start.stock:
        return in_last_row(start)
    ends = {end.play(Deal()) for end in reachable(start, deals=False)}
    return max(map(plain_best, ends if start.rows_left > 1 else set(map(in_any_order, ends))))


@pytest.mark.parametrize(("rows_left", "seeds"), [(0, range(20)), (1, range(12))])
def test_late_positions_get_the_score_of_plain_search(rows_left, seeds):
    results = set()
    for seed in seeds:
        position = small_position(seed, rows_left, most_others=5)
        score, solution = plain_best(position), solve(position, Limit(None), best=True)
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


def test_the_benchmark_runs_small_and_can_fail():
    assert solver_firing_squad.main(["--deals", "3"]) == 0
    assert solver_firing_squad.main(["--deals", "3", "--seconds", "-1"]) == 1
