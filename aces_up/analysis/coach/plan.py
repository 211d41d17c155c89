"""The coach's plan for one row: list every table on which it can end, and head for the one of most worth.

Each move discards a card or uses up a gap, so no plan can go round in a circle.
"""

from typing import NamedTuple

from aces_up.analysis.coach.evaluate import prospects
from aces_up.analysis.coach.evaluation import Evaluation
from aces_up.analysis.fast.piles import Piles, filled, row_ends, uncovering, unordered
from aces_up.core.moves import Pile
from aces_up.core.rules import Rules


class Plan(NamedTuple):
    """The shortest way to one end of the row."""

    fills: tuple[Pile, ...]  # the piles to move from, in turn; discards come between them
    end: Piles
    prospect: Evaluation


def plans(table: Piles, unseen: frozenset[int], rules: Rules) -> list[Plan]:
    """A plan for each end of the row, best first, from a table with no beaten card."""
    ends, routes = row_ends(table, rules, last_row=not unseen), _routes(table, rules)
    found = [Plan(*routes[end], one) for end, one in zip(ends, prospects(ends, unseen, rules), strict=True)]
    # Equal worths are told apart by the table, so that the aim stays the same from move to move.
    return sorted(found, key=lambda plan: (plan.prospect.worth, unordered(plan.end)), reverse=True)


def play_row(table: Piles, unseen: frozenset[int], rules: Rules) -> Piles:
    """The table on which the coach ends the row. Most rows leave no choice, and need no network."""
    while len(piles := uncovering(table, rules)) == 1 and rules.must_fill:
        table = filled(table, piles[0])
    return plans(table, unseen, rules)[0].end if piles else table


def _routes(start: Piles, rules: Rules) -> dict[Piles, tuple[tuple[Pile, ...], Piles]]:
    """For each unordered table within reach: the fewest fills that lead to it, and how its piles then lie."""
    routes: dict[Piles, tuple[tuple[Pile, ...], Piles]] = {unordered(start): ((), start)}
    queue = list(routes.values())
    for fills, table in queue:
        for pile in uncovering(table, rules):
            after = filled(table, pile)
            if (key := unordered(after)) not in routes:
                routes[key] = (*fills, pile), after
                queue.append(routes[key])
    return routes
