"""Chooses the search for the rules, and turns what it proves into a `Solution`."""

from contextlib import suppress
from dataclasses import replace

from aces_up.analysis.solver.answers import Limit, Result, Solution
from aces_up.analysis.solver.budget import Budget, OutOfBudget
from aces_up.analysis.solver.forced import ForcedSearch
from aces_up.analysis.solver.lines import Line
from aces_up.analysis.solver.relaxed import RelaxedSearch
from aces_up.analysis.solver.stacks import Layout
from aces_up.core.cards import CARDS
from aces_up.core.position import WINNING_SCORE, Position


def solve(position: Position, limit: Limit = Limit(), *, best: bool = False) -> Solution:  # noqa: B008
    """Whether the position can be won, with a line if so. With `best`, also the best score if not."""
    if position.rules.reserve:
        return _solve_with_reserve(position, Budget(limit), best)
    rules, layout, budget = position.rules, Layout(position), Budget(limit)
    # The searches count the cards left besides the aces, and each of those costs a point.
    top_score = len(CARDS) - sum(card.is_ace for cards in (position.stock, *position.piles) for card in cards)
    left_in_a_win = top_score - WINNING_SCORE
    search: ForcedSearch | RelaxedSearch = (
        ForcedSearch(layout, rules, budget) if rules.must_discard else RelaxedSearch(position, layout, budget)
    )

    def line_leaving(most: int) -> Line | None:
        steps = search.find(most)
        return None if steps is None else Line(layout, rules, steps)

    result = Result.UNKNOWN
    try:
        budget.check()
        line = line_leaving(left_in_a_win)
        result = Result.WINNABLE if line else Result.UNWINNABLE
        if best and not line:
            most = len(CARDS)
            while most > left_in_a_win and (better := line_leaving(most)):
                line, most = better, better.left - 1
    except OutOfBudget:
        line = None
    if not line:
        return Solution(result, None, None)

    if line.slides:
        # Slides look like tricks, so a line that does as well without any is worth a second, small search.
        with suppress(OutOfBudget):
            plain = ForcedSearch(layout, replace(rules, must_discard=True, slides=False), budget)
            if (steps := plain.find(line.left)) is not None:
                line = Line(layout, rules, steps)
    line.tidy()
    return Solution(result, top_score - line.left, line.moves())


def _solve_with_reserve(position: Position, budget: Budget, best: bool) -> Solution:
    # Imported here, since the daily deal is found at start-up and does not need them.
    from aces_up.analysis.solver.beam import best_line
    from aces_up.analysis.solver.idle_moves import without_idle_moves

    try:
        budget.check()
        score, line = best_line(position, budget)
    except OutOfBudget:
        return Solution(Result.UNKNOWN, None, None)
    result = Result.WINNABLE if score == WINNING_SCORE else Result.UNWINNABLE
    if result is Result.UNWINNABLE and not best:
        return Solution(result, None, None)
    return Solution(result, score, without_idle_moves(position, line))
