"""Tells a change in a player's results from luck."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

_FEWEST_TO_COMPARE = 10
# A smaller difference is taken for luck. A player who has not changed passes it one time in twenty.
_STANDARD_ERRORS = 2.0

Result = TypeVar("Result")


class Trend(StrEnum):
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


def latest_and_before(results: Sequence[Result], most: int) -> tuple[list[Result], list[Result]]:
    """The latest results, and as many before them. With too few to compare, all of them are the latest."""
    count = min(len(results) // 2, most)
    if count < _FEWEST_TO_COMPARE:
        return list(results), []
    return list(results[-count:]), list(results[-2 * count : -count])


def trend_of_successes(latest: Sequence[bool], before: Sequence[bool]) -> Trend:
    """Compares two spans of equal length."""
    count = len(latest)
    mean = (sum(latest) + sum(before)) / (2 * count)
    return trend_of((sum(latest) - sum(before)) / count, math.sqrt(2 * mean * (1 - mean) / count))


def trend_of(gain: float, standard_error: float) -> Trend:
    if abs(gain) <= _STANDARD_ERRORS * standard_error:
        return Trend.STEADY
    return Trend.BETTER if gain > 0 else Trend.WORSE
