"""Everything that can happen to the table: what the player does, time passing, and answers."""

from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from aces_up.core.actions import Action
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt, PuzzleResult
from aces_up.model.storage_errors import StorageError
from aces_up.play.request import Request
from aces_up.play.state import DialogName, Place, Profile

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Choice
    from aces_up.play.questions import Question


class Do(Enum):
    """What the player does, where a name says it all."""

    CANCEL = auto()  # put a held card back, or else leave for what waits behind
    HINT = auto()
    VERDICT = auto()
    UNSEEN_CARDS = auto()
    SHARE = auto()
    GUIDE = auto()
    BEST_LINE = auto()
    PAUSE = auto()
    NEXT_GAME = auto()
    PLAY_ON = auto()
    QUIT = auto()


class RunCommand(NamedTuple):
    """A command, by its key or a click. `commands.py` says which of the other events it means just now."""

    command: str


class Play(NamedTuple):
    action: Action


class Choose(NamedTuple):
    """Play this place, or put the held card on it."""

    place: Place | None = None  # None for the one at the cursor


class PickUp(NamedTuple):
    place: Place | None = None


class Drop(NamedTuple):
    """The end of a drag."""

    source: Place
    target: Place


class MoveCursor(NamedTuple):
    step: int


class Open(NamedTuple):
    dialog: DialogName | None


class ShowChoice(NamedTuple):
    choice: "Choice | None" = None  # None for the one that is being tried again


class TryAgain(NamedTuple):
    choice: "Choice | None" = None  # None for the one on the table, or else the next mistake


class ChangeSetting(NamedTuple):
    key: str  # `keys.undo` is `undo` under `[keys]`
    value: Any


class Timer(Enum):
    SECOND = auto()
    STEP = auto()  # time for the next move that is made for the player


# From the session.


class Answered(NamedTuple):
    question: "Question"
    answer: Any


class GameOpened(NamedTuple):
    game: Game
    profile: Profile
    today: date | None = None
    todays_daily: Game | None = None  # if it has been played
    only_to_look: bool = False
    is_first_visit: bool = False
    is_stand_in: bool = False  # until what was asked for comes


class PuzzleOpened(NamedTuple):
    puzzle: PuzzleAttempt
    attempts: tuple[PuzzleResult, ...]


class AlreadyPlayed(Enum):
    THIS_DEAL = auto()  # Another window has begun it meanwhile.
    NEXT_DEAL = auto()  # the one that was found ahead of time


class RequestFailed(NamedTuple):
    error: StorageError


class Stored(NamedTuple):
    """How saving goes."""

    is_saving: bool
    warnings: tuple[StorageError, ...]


PlayerEvent = Do | Play | Choose | PickUp | Drop | MoveCursor | Open | ShowChoice | TryAgain | Request
Event = (
    RunCommand
    | PlayerEvent
    | ChangeSetting
    | Timer
    | Answered
    | GameOpened
    | PuzzleOpened
    | AlreadyPlayed
    | RequestFailed
    | Stored
)
