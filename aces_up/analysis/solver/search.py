"""Chooses the search for the rules, and turns what it proves into a `Solution`."""

from contextlib import suppress
from dataclasses import replace

from aces_up.analysis.solver.beam import best_line
from aces_up.analysis.solver.budget import Budget, OutOfBudget
from aces_up.analysis.solver.forced import ForcedSearch
from aces_up.analysis.solver.idle_moves import without_idle_moves
from aces_up.analysis.solver.lines import SolutionLine
from aces_up.analysis.solver.relaxed import RelaxedSearch
from aces_up.analysis.solver.solution import Limit, Result, Solution
from aces_up.analysis.solver.stacks import StackLayout
from aces_up.core.cards import CARDS
from aces_up.core.position import WINNING_SCORE, Position


def solve(position: Position, limit: Limit = Limit(), *, best: bool = False) -> Solution:  # noqa: B008
    """Whether the position can be won, with a line if so. With `best`, also the best score if not."""
    if position.rules.reserve:
        return _solve_with_reserve(position, Budget(limit), best)
    rules = position.rules
    layout = StackLayout(position)
    budget = Budget(limit)
    # The searches count the cards left besides the aces, and each of those costs a point.
    top_score = len(CARDS) - sum(card.is_ace for cards in (position.stock, *position.piles) for card in cards)
    left_in_a_win = top_score - WINNING_SCORE
    search: ForcedSearch | RelaxedSearch = (
        ForcedSearch(layout, rules, budget) if rules.must_discard else RelaxedSearch(position, layout, budget)
    )

    def line_leaving(max_left: int) -> SolutionLine | None:
        steps = search.find(max_left)
        return None if steps is None else SolutionLine(layout, rules, steps)

    result = Result.UNKNOWN
    try:
        budget.check()
        line = line_leaving(left_in_a_win)
        result = Result.WINNABLE if line else Result.UNWINNABLE
        if best and not line:
            max_left = len(CARDS)
            while max_left > left_in_a_win and (better := line_leaving(max_left)):
                line = better
                max_left = better.left - 1
    except OutOfBudget:
        line = None
    if not line:
        return Solution(result, None, None)

    if line.has_slides:
        # Players find slides unnatural, so we run a second, small search for an equal line without them.
        with suppress(OutOfBudget):
            without_slides = ForcedSearch(layout, replace(rules, must_discard=True, slides=False), budget)
            if (steps := without_slides.find(line.left)) is not None:
                line = SolutionLine(layout, rules, steps)
    line.remove_needless_moves()
    return Solution(result, top_score - line.left, line.moves())


def _solve_with_reserve(position: Position, budget: Budget, best: bool) -> Solution:
    try:
        budget.check()
        score, line = best_line(position, budget)
    except OutOfBudget:
        return Solution(Result.UNKNOWN, None, None)
    result = Result.WINNABLE if score == WINNING_SCORE else Result.UNWINNABLE
    if result is Result.UNWINNABLE and not best:
        return Solution(result, None, None)
    return Solution(result, score, without_idle_moves(position, line))
