"""What a player's judged choices say about their habits."""

from collections.abc import Mapping

from aces_up.model.trends import Trend, latest_and_before, trend_of_successes

RECENT_OPPORTUNITY_COUNT = 50  # Older ones say little about how the player plays now.
# No habit is called the weakest until all habits together have had this many opportunities.
_FEWEST_OPPORTUNITIES = 8
_FEWEST_MISSES = 3  # The weakest habit must have been missed at least this often.
# Added to each habit's opportunities, so that 3 misses of 3 do not rank as worse than 16 of 22.
_EXTRA_TAKEN_OPPORTUNITIES = 4


class HabitOpportunities(list[bool]):
    """The choices in which one habit decided the best way, oldest first. True is a miss."""

    @property
    def missed(self) -> int:
        return sum(self)

    @property
    def lately(self) -> "HabitOpportunities":
        return HabitOpportunities(self[-RECENT_OPPORTUNITY_COUNT:])

    @property
    def trend(self) -> Trend | None:
        """Compares the latest opportunities with as many before them. None while there are too few."""
        latest, before = latest_and_before([not missed for missed in self], RECENT_OPPORTUNITY_COUNT)
        return trend_of_successes(latest, before) if before else None


def weakest_habit(habits: Mapping[str, HabitOpportunities]) -> str | None:
    """The habit that is missed in the largest share of its latest opportunities, if there are enough."""
    if sum(map(len, habits.values())) < _FEWEST_OPPORTUNITIES:
        return None
    shares = {
        name: opportunities.lately.missed / (len(opportunities.lately) + _EXTRA_TAKEN_OPPORTUNITIES)
        for name, opportunities in sorted(habits.items())
        if opportunities.lately.missed >= _FEWEST_MISSES
    }
    return max(shares, key=shares.__getitem__, default=None)
