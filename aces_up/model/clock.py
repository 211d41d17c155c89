"""The time and the date. Code that needs them is given a `Clock`, so that a test can give its own."""

import time
from datetime import date

FIRST_DAY = date(2000, 1, 1)  # the earliest day whose daily deal and five puzzles can be played


class Clock:
    def now(self) -> float:
        """Unix time."""
        return time.time()

    def today(self) -> date:
        """The date in the player's own time zone."""
        return date.fromtimestamp(self.now())
