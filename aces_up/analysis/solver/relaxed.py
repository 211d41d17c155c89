"""Rules that do not force discards: a search for a line, raced against proofs that there is none."""

from dataclasses import replace

from aces_up.analysis.solver.bounds import bounds
from aces_up.analysis.solver.budget import Budget
from aces_up.analysis.solver.forced import ForcedSearch
from aces_up.analysis.solver.holding import HoldingSearch
from aces_up.analysis.solver.lines import LineStep
from aces_up.analysis.solver.stacks import Layout
from aces_up.core.position import Position

# Most wins are found early, so the proofs get most of the time. Their turn is counted in tables, not
# seconds, so that the line found does not depend on the machine.
_BOUND_TURN = 100


class RelaxedSearch:
    def __init__(self, position: Position, layout: Layout, budget: Budget) -> None:
        self._forced = ForcedSearch(layout, replace(position.rules, must_discard=True), budget)
        self._holding = HoldingSearch(position, budget)
        self._bounds = bounds(position, budget)
        self._surely_left = 0

    def find(self, most_left: int) -> list[LineStep] | None:
        """A line that leaves at most so many cards besides the aces, or None if there is none."""
        # A line that never holds a card is legal here too, and far quicker to find.
        if most_left >= self._surely_left and (steps := self._forced.find(most_left)) is not None:
            return steps
        while self._holding.fewest_left > most_left:
            if self._surely_left > most_left or self._holding.exhausted:
                return None
            self._advance_bounds()
            self._holding.advance()
        return self._holding.best_steps()

    def _advance_bounds(self) -> None:
        if not self._bounds:
            return
        bound = min(self._bounds, key=lambda bound: bound.work_left)
        for _ in range(_BOUND_TURN):
            if bound.fewest_left is None:
                bound.advance()
                continue
            self._surely_left = max(self._surely_left, bound.fewest_left)
            # Those that start at later rows are kinder still, and seldom have anything to add.
            for _ in range(self._bounds.index(bound) + 1):
                self._bounds.pop(0).close()
            return
