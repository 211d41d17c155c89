"""The daily deal of each game.

It must never change in a later release, and the tests pin some dates. So it is chosen by the rules and the
habits' players, and never by the coach's network.
"""

import datetime
from dataclasses import replace
from itertools import count

from aces_up.analysis.players.habits import HABIT_PLAYERS
from aces_up.analysis.players.playing import play_rows
from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.model.game_kind import GameKind


def daily_deal(day: datetime.date, game: GameKind = GameKind.CLASSIC) -> int:
    """The first fit deal number from YYYYMMDD000 upward, or in Firing Squad from YYYYMMDD500."""
    first = (day.year * 10_000 + day.month * 100 + day.day) * 1000
    if game is GameKind.FIRING_SQUAD:
        return next(filter(_is_won_by_borrowing, count(first + 500)))
    return next(filter(_can_be_won, count(first)))


def _is_won_by_borrowing(number: int) -> bool:
    """Whether the deal needs borrowing, and two players who cannot see the stock both win it."""
    opening = Position.opening(Deck.numbered(number).cards, FIRING_SQUAD)

    def wins(habit: str) -> bool:
        return play_rows(HABIT_PLAYERS[habit], opening) == WINNING_SCORE

    return not wins("free-reserve") and wins("borrow") and wins("ace-free")


def _can_be_won(number: int) -> bool:
    """Whether classic rules can win the deal without a slide."""
    opening = Position.opening(Deck.numbered(number).cards, replace(CLASSIC, slides=False))
    # No time limit, so that a slow machine picks the same deal as a fast one.
    return solve(opening, Limit(seconds=None)).result is Result.WINNABLE
