"""What the menu shows of the history. The menu's entries are in `messages/menu.py`."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from aces_up.model.days import DailyFiveResult
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind

# The menu offers this many days, today included. The command line accepts earlier days too.
DAYS_ON_OFFER = 7


class Progress(NamedTuple):
    """How far the player has come. The session reads it from the history when the menu opens."""

    today: date
    puzzle_grades: Mapping[GameKind, int]
    due_mistakes: Sequence[GameKind]  # For each due mistake, the game in which it was made.
    fives: Mapping[date, DailyFiveResult]  # for each day on offer, the earliest first
    dailies: Mapping[date, Game | None]  # the same days; None for a deal that is not begun
