"""Everything that can happen to the table: what the player does, time passing, and answers.

An event that belongs to one mode is a `ModeEvent`, and is defined in that mode's file.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from aces_up.core.actions import Action
from aces_up.engine.link import Question
from aces_up.model.storage_errors import StorageError
from aces_up.play.table.effects import Shareable
from aces_up.play.table.requests import Request
from aces_up.play.table.state import DialogName, Place, TableState

# From the player.


class SimpleEvent(Enum):
    CANCEL = auto()  # Puts a held card back, or else leaves the current mode.
    HINT = auto()
    VERDICT = auto()
    UNSEEN_CARDS = auto()
    NOTHING_TO_SHARE = auto()
    QUIT = auto()


class ModeEvent:
    """An event that opens a mode or belongs to one mode. `update` handles it by calling `apply`."""

    def apply(self, state: TableState) -> TableState:
        raise NotImplementedError


@dataclass(frozen=True)
class RunCommand:
    """The player pressed a command's key or clicked it. `resolve_command` turns it into another event."""

    command: str


@dataclass(frozen=True)
class Play:
    """Make a move, or undo or redo."""

    action: Action


@dataclass(frozen=True)
class Choose:
    """Play the card at this place. If a card is held, put that card there instead."""

    place: Place | None = None  # None means the place under the cursor.


@dataclass(frozen=True)
class PickUp:
    """Pick up the card at this place, so that the player can choose where it goes.

    At the empty reserve, the player chooses instead which card goes there.
    """

    place: Place | None = None


@dataclass(frozen=True)
class Drop:
    """The player dragged a card from `source` and released it on `target`."""

    source: Place
    target: Place


@dataclass(frozen=True)
class MoveCursor:
    step: int


@dataclass(frozen=True)
class Copy:
    """Copy a result or a puzzle to the clipboard.

    Some terminals ignore that, so it is also shown, and printed on exit.
    """

    shared: Shareable


@dataclass(frozen=True)
class Open:
    """Open a dialog, or close the open one if `dialog` is None.

    It may open on a choice, which Enter then takes: `Open("new", "game", "firing-squad")`,
    `Open("new", "level", "hard")` or `Open("options", "pace", "choices")`.
    """

    dialog: DialogName | None
    line: str = ""  # an entry of the menu, a setting, or a page of the help
    value: str = ""


@dataclass(frozen=True)
class ChangeSetting:
    key: str  # A dot separates a TOML table from its key, as in `keys.undo`.
    value: Any


class Timer(Enum):
    SECOND = auto()
    STEP = auto()  # It is time for the next automatic move.


# From the session.


@dataclass(frozen=True)
class Answered:
    """A background process has answered a question."""

    question: Question
    answer: Any


class AlreadyPlayed:
    """Another window began the deal on the table after it was dealt here."""


@dataclass(frozen=True)
class RequestWaits:
    """The game or puzzle that the player asked for must first be searched for."""

    search: Question


@dataclass(frozen=True)
class RequestFound:
    """The game or puzzle that the player asked for is ready. The event `opening` puts it on the table."""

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
SessionEvent = Answered | RequestWaits | RequestFound | AlreadyPlayed | RequestFailed | SavingStatus
Event = RunCommand | PlayerEvent | ChangeSetting | Timer | SessionEvent
