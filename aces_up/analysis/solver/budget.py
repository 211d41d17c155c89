"""Enforces a search's limits on time and memory."""

import math
import time

from aces_up.analysis.solver.solution import Limit

# The limits are checked once in this many charges, which is about half a millisecond of search.
_CHARGES_PER_CHECK = 64


class OutOfBudget(Exception):
    """The search ran out of time or memory, or was cancelled."""


class Budget:
    """Tracks a search's time and memory.

    The search itself reports the bytes that it stores. That is portable, and far cheaper than asking the
    operating system.
    """

    def __init__(self, limit: Limit) -> None:
        self._deadline = math.inf if limit.seconds is None else time.monotonic() + limit.seconds
        self._cancelled = limit.cancelled
        self._bytes_left = limit.megabytes * 1_000_000
        self._until_check = _CHARGES_PER_CHECK

    def charge(self, size: int) -> None:
        """Account for a step of work that keeps `size` more bytes."""
        self._bytes_left -= size
        self._until_check -= 1
        if not self._until_check:
            self.check()

    def refund(self, size: int) -> None:
        """Records that `size` bytes were freed."""
        self._bytes_left += size

    def check(self) -> None:
        """Raises `OutOfBudget` if a limit is reached or the search was cancelled."""
        self._until_check = _CHARGES_PER_CHECK
        if self._bytes_left < 0 or time.monotonic() >= self._deadline:
            raise OutOfBudget
        if self._cancelled and self._cancelled():
            raise OutOfBudget
