"""Everything that can happen to the table: what the player does, time passing, and answers.

An event that belongs to one mode is a `ModeEvent`, and is defined in that mode's file.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from aces_up.core.actions import Action
from aces_up.engine.link import Question
from aces_up.model.storage_errors import StorageError
from aces_up.play.effects import Shareable
from aces_up.play.request import Request
from aces_up.play.state import DialogName, Place, TableState

# From the player.


class SimpleEvent(Enum):
    CANCEL = auto()  # Put a held card back, or else leave for what waits beneath.
    HINT = auto()
    VERDICT = auto()
    UNSEEN_CARDS = auto()
    NOTHING_TO_SHARE = auto()
    QUIT = auto()


class ModeEvent:
    """An event that opens a mode, or that only one mode has. It says itself what it does."""

    def apply(self, state: TableState) -> TableState:
        raise NotImplementedError


@dataclass(frozen=True)
class RunCommand:
    """A command, by its key or a click. `resolve_command` says which other event it means just now."""

    command: str


@dataclass(frozen=True)
class Play:
    action: Action


@dataclass(frozen=True)
class Choose:
    """Play this place, or put the held card on it."""

    place: Place | None = None  # None for the one at the cursor


@dataclass(frozen=True)
class PickUp:
    place: Place | None = None


@dataclass(frozen=True)
class Drop:
    """The end of a drag."""

    source: Place
    target: Place


@dataclass(frozen=True)
class MoveCursor:
    step: int


@dataclass(frozen=True)
class Copy:
    """To the clipboard. Not every terminal allows that, so it is also printed when the player quits."""

    shared: Shareable


@dataclass(frozen=True)
class Open:
    dialog: DialogName | None


@dataclass(frozen=True)
class ChangeSetting:
    key: str  # `keys.undo` is `undo` under `[keys]`
    value: Any


class Timer(Enum):
    SECOND = auto()
    STEP = auto()  # time for the next move that is made for the player


# From the session.


@dataclass(frozen=True)
class Answered:
    question: Question
    answer: Any


class AlreadyPlayed(Enum):
    THIS_DEAL = auto()  # Another window has begun it meanwhile.
    NEXT_DEAL = auto()  # the one that was found ahead of time


@dataclass(frozen=True)
class RequestFound:
    """The session has found what `TableState.request` asked for. `opening` puts it on the table."""

    opening: ModeEvent


@dataclass(frozen=True)
class RequestFailed:
    error: StorageError


@dataclass(frozen=True)
class SavingStatus:
    """Whether saving works, and what has gone wrong with it."""

    is_saving: bool
    warnings: tuple[StorageError, ...]


PlayerEvent = SimpleEvent | ModeEvent | Play | Choose | PickUp | Drop | MoveCursor | Copy | Open | Request
SessionEvent = Answered | RequestFound | AlreadyPlayed | RequestFailed | SavingStatus
Event = RunCommand | PlayerEvent | ChangeSetting | Timer | SessionEvent
