"""Side effects, which the pure `update` cannot perform and so lists in `TableState.effects`.

The session performs those that save something, and the front end performs the rest.
"""

from typing import NamedTuple

from aces_up.core.record import Record
from aces_up.model.days import DailyFiveResult
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt


class SaveGame(NamedTuple):
    game: Game
    moved: bool = False  # True if a move was made in this game, which makes it the game in progress.
    is_first_move: bool = False


class SavePuzzle(NamedTuple):
    attempt: PuzzleAttempt


class SaveSeen(NamedTuple):
    """Store that the player has seen a tip or a warning, finished a lesson, or learned a key."""

    name: str


class SaveSetting(NamedTuple):
    key: str
    value: object


class SharedPuzzle(NamedTuple):
    record: Record  # the game up to the puzzle
    grade: int
    is_solved: bool
    at_first_try: bool


Shareable = Game | DailyFiveResult | SharedPuzzle


class CopyToClipboard(NamedTuple):
    shared: Shareable


Effect = SaveGame | SavePuzzle | SaveSeen | SaveSetting | CopyToClipboard
