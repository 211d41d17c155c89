"""What the solver's tests and benchmarks share."""

from dataclasses import replace
from functools import reduce

from aces_up.analysis.solver import Solution
from aces_up.core.deals import Deck
from aces_up.core.position import Position
from aces_up.core.refusals import Refused
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules

# The rules of each column in a table of best scores.
COLUMNS = {name: RULE_SETS[name] for name in ("classic", "relaxed", "open-gaps", "aces-only")}
COLUMNS["classic-no-slides"] = replace(CLASSIC, slides=False)


def opening(deal: int | str, rules: Rules) -> Position:
    return Position.opening(Deck.numbered(deal).cards, rules)


def replays(position: Position, solution: Solution) -> bool:
    """Whether the line is legal, ends the game and reaches the score that it claims."""
    try:
        end = reduce(Position.play, solution.moves or (), position)
    except Refused:
        return False
    return end.is_over and end.score == solution.best_score
