"""The solver and each of its parts, against plain search over the core's own moves."""

import random
from dataclasses import replace
from functools import cache, reduce

import pytest

from aces_up.analysis.solver import Limit, Result, solve
from aces_up.analysis.solver.bits import NUMBER, number_of
from aces_up.analysis.solver.bounds import lower_bounds
from aces_up.analysis.solver.budget import Budget
from aces_up.analysis.solver.forced import ForcedSearch
from aces_up.analysis.solver.holding import HoldingSearch
from aces_up.analysis.solver.lines import SolutionLine
from aces_up.analysis.solver.stacks import SLOTS, StackLayout, sweep
from aces_up.core.cards import CARDS
from aces_up.core.moves import Deal
from aces_up.core.position import Position
from aces_up.core.rules import RELAXED, RULE_SETS, Rules
from tests.support.firing_squad import in_any_order
from tests.support.plain_search import legal_moves
from tests.support.solving import opening, replays

RULES = [
    *(rules for rules in RULE_SETS.values() if not rules.reserve),
    *(
        replace(rules, name=f"{name}-no-slides", slides=False)
        for name, rules in RULE_SETS.items()
        if rules.slides and not rules.reserve
    ),
    # The solver reads the switches, not the names, so a new mix of them has to work too.
    Rules("loose-aces", must_discard=False, aces_only=True),
]
HOLDING_RULES = [rules for rules in RULES if not rules.must_discard]
FORCED_RULES = [*(rules for rules in RULES if rules.must_discard), replace(RELAXED, must_discard=True)]


def name(rules):
    return rules.name


def late_position(seed, rules, most_rows):
    """The aces and a few other cards, on the board and in the last rows. Small boards have many gaps."""
    rng = random.Random(seed)
    in_stock = 4 * rng.randint(0, most_rows)
    others = rng.sample([card for card in CARDS if not card.is_ace], in_stock + rng.randint(0, 4))
    cards = rng.sample(others + [card for card in CARDS if card.is_ace], len(others) + 4)
    piles = [[], [], [], []]
    for card in cards[in_stock:]:
        rng.choice(piles).append(card)
    return Position(rules, tuple(map(tuple, piles)), tuple(cards[:in_stock]))


def reachable_in_the_row(position):
    met, todo = {position}, [position]
    while todo:
        position = todo.pop()
        for move in legal_moves(position):
            if move != Deal() and (after := position.play(move)) not in met:
                met.add(after)
                todo.append(after)
    return met


@cache
def best_score(start):
    """Plain search over the core's own moves. With no row to come, the order of the piles cannot matter."""
    met, todo, best = {start}, [start], 0
    while todo and best < 48:
        position = todo.pop()
        if position.is_over:
            best = max(best, position.score)
        for after in map(position.play, legal_moves(position)):
            if (after := after if after.stock else in_any_order(after)) not in met:
                met.add(after)
                todo.append(after)
    return best


def numbers(position):
    return tuple(tuple(NUMBER[card] for card in pile) for pile in position.piles)


def unstacked(stack):
    return (*unstacked(stack.below), number_of(stack.card)) if stack.card else ()


@pytest.mark.parametrize("rules", RULES, ids=name)
def test_late_positions_get_the_score_of_plain_search(rules):
    results = set()
    for seed in range(40 if rules.must_discard else 25):
        position = late_position(seed, rules, most_rows=3 if rules.must_discard else 1)
        score, solution = best_score(position), solve(position, Limit(None), best=True)
        assert solution.best_score == score, position
        assert replays(position, solution), position
        assert solution.result == ("winnable" if score == 48 else "unwinnable"), position
        assert solve(position, Limit(None)).result is solution.result, position
        results.add(solution.result)
    assert results == {Result.WINNABLE, Result.UNWINNABLE}


@cache
def played_out(position):
    search = HoldingSearch(position, Budget(Limit(None)))
    while search.fewest_left and not search.exhausted:
        search.advance()
    return search


@pytest.mark.parametrize("rules", HOLDING_RULES, ids=name)
def test_the_holding_search_alone_gets_the_score_of_plain_search(rules):
    for seed in range(25):
        position = late_position(seed, rules, most_rows=1)
        search = played_out(position)
        assert 48 - search.fewest_left == best_score(position), position


def test_the_holding_search_gives_lines_that_the_core_accepts():
    for seed in range(60):
        position = late_position(seed, RELAXED, most_rows=2)
        search = played_out(position)
        line = SolutionLine(StackLayout(position), RELAXED, search.best_steps())
        raw = line.moves()
        line.remove_needless_moves()
        for moves in (raw, line.moves()):
            end = reduce(Position.play, moves, position)
            assert (end.is_over, end.score) == (True, 48 - search.fewest_left), position


def test_no_lower_bound_exceeds_the_cards_left_in_the_real_game():
    proofs = 0
    for seed in range(60):
        position = late_position(seed, RELAXED, most_rows=2)
        left = played_out(position).fewest_left
        for bound in lower_bounds(position, Budget(Limit(None))):
            while bound.fewest_left is None:
                bound.advance()
            assert bound.fewest_left <= left, position
            proofs += bound.fewest_left > 0
    assert proofs > 20


@pytest.mark.parametrize("rules", FORCED_RULES, ids=name)
def test_a_row_can_end_on_the_same_boards_as_in_the_core(rules):
    class RowEnds(ForcedSearch):
        def _search_after_deal(self, board, row):
            ends.add(tuple(map(unstacked, board)))
            return SLOTS

    for seed in range(60):
        position = late_position(seed, rules, most_rows=1)
        if position.stock:
            ends = set()
            RowEnds(StackLayout(position), rules, Budget(Limit(None))).find(0)
            in_row = reachable_in_the_row(position)
            assert ends == {numbers(end) for end in in_row if not end.refusal(Deal())}, position


@pytest.mark.parametrize("deal", range(1, 11))
def test_stacks_follow_the_core_through_a_game(deal):
    rng, position = random.Random(deal), opening(deal, RULE_SETS["classic"])
    layout = StackLayout(position)
    board = layout.board
    while True:
        board = sweep(*board)
        for discard in position.sweep():
            position = position.play(discard)
        assert tuple(map(unstacked, board)) == numbers(position)
        if position.is_over:
            break
        move = rng.choice(legal_moves(position))
        row = 12 - position.rows_left
        board = layout.deal(board, row) if move == Deal() else layout.fill(board, move.pile, move.gap)
        position = position.play(move)
