"""How bad a choice was."""

from enum import IntEnum

from aces_up.core.rules import Rules
from aces_up.model.game_kind import GameKind


class Severity(IntEnum):
    SLIP = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def key(self) -> str:
        """The name in JSON and in stored data."""
        return self.name.lower()


# The least `Choice.cost` of each severity, in the points of `worth_in_points`. The limits are higher in
# Firing Squad, where wins are likely.
_LEAST_COSTS = {
    GameKind.CLASSIC: {Severity.SLIP: 0.25, Severity.MISTAKE: 1, Severity.BLUNDER: 3},
    GameKind.FIRING_SQUAD: {Severity.SLIP: 1.5, Severity.MISTAKE: 5, Severity.BLUNDER: 10},
}


def severity_of(cost: float, rules: Rules) -> Severity | None:
    """How bad a choice with this cost is, or None if the choice is fine."""
    least_costs = _LEAST_COSTS[GameKind.of(rules)]
    return max((severity for severity, least in least_costs.items() if cost >= least), default=None)
