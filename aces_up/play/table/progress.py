"""What the menu shows of the history. The menu's entries are in `messages/menu.py`."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from aces_up.model.days import Calendar
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.model.mistakes import TodaysMistakes

# The menu offers this many days, today included. The command line accepts earlier days too.
DAYS_ON_OFFER = 7


class Progress(NamedTuple):
    """How far the player has come. The session reads it from the history when the menu opens."""

    today: date
    puzzle_grades: Mapping[GameKind, int]
    mistakes: TodaysMistakes
    calendar: Calendar
    deals: Mapping[tuple[date, GameKind], Game | None]  # for each day on offer; None if it is not begun

    @property
    def days(self) -> list[date]:
        return days_on_offer(self.today)


def days_on_offer(today: date) -> list[date]:
    """The earliest first."""
    return [today - timedelta(days=ago) for ago in reversed(range(DAYS_ON_OFFER))]
