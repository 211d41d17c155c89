"""The daily deal."""

import datetime
from dataclasses import replace
from itertools import count

from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC


def daily_deal(day: datetime.date) -> int:
    """The first deal number from YYYYMMDD000 upward that classic rules can win without a slide."""
    first = (day.year * 10_000 + day.month * 100 + day.day) * 1000
    return next(number for number in count(first) if _can_be_won(number))


def _can_be_won(number: int) -> bool:
    opening = Position.opening(Deck.numbered(number).cards, replace(CLASSIC, slides=False))
    # No time limit, so that a slow machine picks the same deal as a fast one.
    return solve(opening, Limit(seconds=None)).result is Result.WINNABLE
