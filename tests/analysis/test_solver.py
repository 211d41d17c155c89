"""What the solver promises to its callers."""

import itertools
import pickle
import time
from dataclasses import replace
from functools import cache, reduce

import pytest

from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.core.moves import Deal, Discard, Fill
from aces_up.core.position import Position
from aces_up.core.refusals import Refused
from aces_up.core.rules import CLASSIC, OPEN_GAPS, RELAXED, RULE_SETS
from tests.support.games import moves, rows, table
from tests.support.solving import COLUMNS, opening, replays

UNKNOWN = Solution(Result.UNKNOWN, None, None)
HARD = opening(1, RELAXED)  # too large to decide
WON_BY_ALL = 25  # a deal that every rule set can win
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


@cache
def best_solution(deal, rules):
    return solve(opening(deal, rules), Limit(None), best=True)


def after_calls(count):
    """A `cancelled` function that returns True after this many calls."""
    calls = itertools.count()
    return lambda: next(calls) >= count


@pytest.mark.parametrize("column", COLUMNS)
def test_best_scores_match_the_reference_file_and_a_line_slides_only_where_its_score_needs_it(column):
    for row in (row for row in rows("best-scores.tsv") if row[column] != "?"):
        position = opening(row["deal"], COLUMNS[column])
        solution = best_solution(int(row["deal"]), position.rules)
        assert solution.best_score == int(row[column]), row
        assert replays(position, solution), row
        if column == "classic":
            slides = any(is_slide(*play) for play in played(position, solution.moves))
            assert slides == (row["classic"] != row["classic-no-slides"]), row


def test_a_loss_has_a_score_and_a_line_only_when_asked():
    assert solve(opening(1, CLASSIC)) == Solution(Result.UNWINNABLE, None, None)
    assert solve(opening(1, CLASSIC), best=True).best_score == 44


@every_rule_set
def test_a_finished_game_needs_no_moves(rules):
    assert solve(table("AC | AD | AH | AS", rules=rules)) == Solution(Result.WINNABLE, 48, ())
    lost = table("AC 2C | AD | AH | AS", rules=rules)
    if rules.reserve:
        lost = replace(table("AC | AD | AH | AS", rules=rules), reserve=lost.top(0))
    assert solve(lost, best=True) == Solution(Result.UNWINNABLE, 47, ())


@every_rule_set
def test_a_win_ends_with_an_ace_on_each_pile(rules):
    assert solve(table("AC AD | 2H | AH | AS", rules=rules)).moves == moves("x2 1-2")


@every_rule_set
def test_every_position_on_a_winning_line_can_be_won(rules):
    position = opening(WON_BY_ALL, rules)
    for move in solve(position).moves:
        position = position.play(move)
        solution = solve(position)
        assert solution.result is Result.WINNABLE
        assert replays(position, solution)


def test_a_relaxed_win_may_need_a_card_held_back():
    position = opening(183, RELAXED)
    assert solve(replace(position, rules=replace(RELAXED, must_discard=True))).result is Result.UNWINNABLE
    solution = best_solution(183, RELAXED)
    assert solution.best_score == 48
    assert replays(position, solution)


def is_slide(position, move):
    return isinstance(move, Fill) and len(position.piles[move.pile]) == 1


def played(position, line):
    """Each move with the position before it."""
    return list(zip(itertools.accumulate(line, Position.play, initial=position), line, strict=False))


def does_as_well(position, plays, score):
    """Whether the same cards in the same order, from any piles and to any gaps, score as much."""
    if not plays:
        return position.is_over and position.score >= score
    (before, move), *later = plays
    choices = [move]
    if not isinstance(move, Deal):
        piles = [pile for pile in range(4) if position.top(pile) == before.top(move.pile)]
        choices = [Discard(pile) for pile in piles]
        if isinstance(move, Fill):
            choices = [Fill(pile, gap) for pile in piles for gap in position.gaps]
    for choice in choices:
        try:
            if does_as_well(position.play(choice), later, score):
                return True
        except Refused:
            continue
    return False


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        (CLASSIC, range(1, 31)),
        (RULE_SETS["aces-only"], range(1, 31)),
        (OPEN_GAPS, range(1, 16)),
        (RELAXED, [2, 4, 22, 51, 54, 57, 69, 121, 183, 368, 771, 774, 865]),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_no_move_into_a_gap_can_be_dropped(rules, deals):
    checked = 0
    for deal in deals:
        position = opening(deal, rules)
        solution = best_solution(deal, rules)
        plays = played(position, solution.moves)
        for index, (before, move) in enumerate(plays):
            if isinstance(move, Fill):
                assert not does_as_well(before, plays[index + 1 :], solution.best_score), (deal, index)
                checked += is_slide(before, move) or not rules.slides
    assert checked > 10


@every_rule_set
def test_a_spent_limit_gives_unknown(rules):
    assert solve(opening(2, rules), Limit(seconds=0)) == UNKNOWN
    assert solve(opening(2, rules), Limit(cancelled=lambda: True)) == UNKNOWN


def test_a_search_stops_when_its_time_is_up(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks))
    assert solve(HARD, Limit(seconds=100)) == UNKNOWN


def test_a_search_stops_when_it_is_cancelled():
    assert solve(HARD, Limit(None, cancelled=after_calls(100))) == UNKNOWN


@pytest.mark.parametrize("position", [HARD, opening(83, CLASSIC)], ids=["relaxed", "classic"])
def test_a_search_stops_when_its_memory_is_used_up(position):
    assert solve(position, Limit(None, megabytes=1)) == UNKNOWN


def test_a_limit_at_any_moment_leaves_only_what_was_proven():
    position = opening(1, CLASSIC)
    whole, met = solve(position, best=True), set()
    for calls in range(200):
        solution = solve(position, Limit(None, cancelled=after_calls(calls)), best=True)
        met.add((solution.result, solution.best_score))
        assert solution.moves is None if solution.best_score is None else replays(position, solution)
        if solution == whole:
            break
    assert met == {(Result.UNKNOWN, None), (Result.UNWINNABLE, None), (Result.UNWINNABLE, 44)}


def test_a_solution_can_be_pickled():
    solution = solve(opening(2, CLASSIC))
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert reduce(Position.play, solution.moves, opening(2, CLASSIC)).status == "won"
