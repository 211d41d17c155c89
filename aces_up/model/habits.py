"""What a player's judged choices say about their habits."""

import math
from collections.abc import Mapping
from enum import StrEnum

# A trend compares two spans of choices. Each span has between this few and this many.
_FEWEST_TO_COMPARE, _MOST_TO_COMPARE = 10, 50
_STANDARD_ERRORS = 1.5  # A smaller difference between the spans is taken for luck.
# No habit is called the weakest until all habits together have had this many opportunities.
_FEWEST_OPPORTUNITIES = 8
_FEWEST_MISSES = 3  # The weakest habit must have been missed at least this often.
# Added to each habit's opportunities, so that 3 misses of 3 do not rank as worse than 16 of 22.
_EXTRA_TAKEN_OPPORTUNITIES = 4


class Trend(StrEnum):
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class HabitOpportunities(list[bool]):
    """The choices in which one habit decided the best way, oldest first. True is a miss."""

    @property
    def missed(self) -> int:
        return sum(self)

    @property
    def trend(self) -> Trend | None:
        """Compares the latest opportunities with as many before them. None while there are too few."""
        count = min(len(self) // 2, _MOST_TO_COMPARE)
        if count < _FEWEST_TO_COMPARE:
            return None
        earlier = sum(self[-2 * count : -count]) / count
        later = sum(self[-count:]) / count
        mean = (earlier + later) / 2
        if abs(later - earlier) <= _STANDARD_ERRORS * math.sqrt(2 * mean * (1 - mean) / count):
            return Trend.STEADY
        return Trend.BETTER if later < earlier else Trend.WORSE


def weakest_habit(habits: Mapping[str, HabitOpportunities]) -> str | None:
    """The habit that is missed in the largest share of its opportunities. None while there are too few."""
    if sum(map(len, habits.values())) < _FEWEST_OPPORTUNITIES:
        return None
    shares = {
        name: opportunities.missed / (len(opportunities) + _EXTRA_TAKEN_OPPORTUNITIES)
        for name, opportunities in sorted(habits.items())
        if opportunities.missed >= _FEWEST_MISSES
    }
    return max(shares, key=shares.__getitem__, default=None)
