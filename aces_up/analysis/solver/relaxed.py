"""For rules that do not force discards: searches for a line and for a proof that there is none, in turns."""

from dataclasses import replace

from aces_up.analysis.solver.bounds import lower_bounds
from aces_up.analysis.solver.budget import Budget
from aces_up.analysis.solver.forced import ForcedSearch
from aces_up.analysis.solver.holding import HoldingSearch
from aces_up.analysis.solver.lines import LineStep
from aces_up.analysis.solver.stacks import StackLayout
from aces_up.core.position import Position

# How many steps the lower bounds get for each step of the search for a line. Most wins are found early, so
# the bounds get most of the time. Counting steps, not seconds, gives the same line on every machine.
_BOUND_STEPS_PER_TURN = 100


class RelaxedSearch:
    def __init__(self, position: Position, layout: StackLayout, budget: Budget) -> None:
        self._forced = ForcedSearch(layout, replace(position.rules, must_discard=True), budget)
        self._holding = HoldingSearch(position, budget)
        self._bounds = lower_bounds(position, budget)
        self._lower_bound = 0

    def find(self, max_left: int) -> list[LineStep] | None:
        """A line that leaves at most `max_left` cards besides the aces, or None if there is none."""
        # A line that never holds a card is legal here too, and far quicker to find.
        if max_left >= self._lower_bound and (steps := self._forced.find(max_left)) is not None:
            return steps
        while self._holding.fewest_left > max_left:
            if self._lower_bound > max_left or self._holding.exhausted:
                return None
            self._advance_bounds()
            self._holding.advance()
        return self._holding.best_steps()

    def _advance_bounds(self) -> None:
        """Works for one turn on the lower bound that is nearest to being finished."""
        if not self._bounds:
            return
        bound = min(self._bounds, key=lambda bound: bound.work_left)
        for _ in range(_BOUND_STEPS_PER_TURN):
            if bound.fewest_left is None:
                bound.advance()
                continue
            self._lower_bound = max(self._lower_bound, bound.fewest_left)
            # Drop this bound and those that start at later rows. Their games are even easier, so they seldom
            # give a higher bound.
            for _ in range(self._bounds.index(bound) + 1):
                self._bounds.pop(0).close()
            return
