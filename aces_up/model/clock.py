"""The time and the date. Code that needs them is given a `Clock`, so that a test can give its own."""

import time
from datetime import date


class Clock:
    def now(self) -> float:
        """Unix time."""
        return time.time()

    def today(self) -> date:
        """In the player's own time zone."""
        return self.day_of(self.now())

    def day_of(self, moment: float) -> date:
        """The date of a Unix time, in the player's present time zone."""
        return date.fromtimestamp(moment)
