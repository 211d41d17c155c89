"""Things to be done once, outside the pure `update`. It lists them in `TableState.effects`.

The session carries out those that save, and the front end the rest.
"""

from typing import NamedTuple

from aces_up.core.record import Record
from aces_up.model.days import FiveResult
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt


class SaveGame(NamedTuple):
    game: Game
    moved: bool = False  # A move was made in it as the game in progress.
    is_first_move: bool = False


class SavePuzzle(NamedTuple):
    attempt: PuzzleAttempt


class SaveSeen(NamedTuple):
    """Remember that the player has had a tip, or knows a move."""

    name: str


class SaveSetting(NamedTuple):
    key: str
    value: object


Shareable = Game | FiveResult | Record  # the result of a daily deal or of a day's five, or a puzzle


class CopyToClipboard(NamedTuple):
    shared: Shareable


Effect = SaveGame | SavePuzzle | SaveSeen | SaveSetting | CopyToClipboard
