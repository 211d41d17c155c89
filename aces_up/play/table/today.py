"""What the table says when a daily is over: the streak, and the next thing that is left today."""

from typing import NamedTuple

from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, MistakesRequest

DailyRequest = GameRequest | DailyFiveRequest | MistakesRequest


class Today(NamedTuple):
    game: GameKind  # of the daily that is over
    streak: int = 0
    left: DailyRequest | None = None
    is_in_other_game: bool = False
