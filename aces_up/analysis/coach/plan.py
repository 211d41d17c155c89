"""The coach's plan for one row: list every table on which it can end, and head for the best.

Each move discards a card or uses up a gap, so no plan can go round in a circle.
"""

from typing import NamedTuple

from aces_up.analysis.coach.evaluate import Worth, worths
from aces_up.analysis.fast_rules import Piles, filled, row_ends, uncovering, unordered
from aces_up.core.moves import Pile
from aces_up.core.rules import Rules


class Line(NamedTuple):
    """The best way through the rest of the row."""

    worth: Worth
    end: Piles
    fills: tuple[Pile, ...]  # the piles to move from, in turn; discards come between them

    @property
    def merit(self) -> tuple[Worth, Piles, int]:
        """Equal worths are told apart by the table, so that the aim stays the same from move to move."""
        return self.worth, unordered(self.end), -len(self.fills)


class Plan:
    """The best lines from a table with no beaten card, and from the tables that it leads to."""

    def __init__(self, table: Piles, unseen: frozenset[int], rules: Rules) -> None:
        self.rules = rules
        ends = row_ends(table, rules, last_row=not unseen)
        self.worths = dict(zip(ends, worths(ends, unseen, rules), strict=True))
        self._lines: dict[Piles, Line] = {}

    def line(self, table: Piles) -> Line:
        if table not in self._lines:
            lines = [self._line_moving(table, pile) for pile in uncovering(table, self.rules)]
            if worth := self.worths.get(unordered(table)):
                lines.append(Line(worth, table, ()))
            self._lines[table] = max(lines, key=lambda line: line.merit)
        return self._lines[table]

    def _line_moving(self, table: Piles, pile: Pile) -> Line:
        rest = self.line(filled(table, pile))
        return Line(rest.worth, rest.end, (pile, *rest.fills))


def play_row(table: Piles, unseen: frozenset[int], rules: Rules) -> Piles:
    """The table on which the coach ends the row. Most rows leave no choice, and need no network."""
    while len(piles := uncovering(table, rules)) == 1 and rules.must_fill:
        table = filled(table, piles[0])
    return Plan(table, unseen, rules).line(table).end if piles else table
