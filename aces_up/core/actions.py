"""The actions that the reducer accepts besides single moves."""

from dataclasses import dataclass

from aces_up.core.moves import Move, Pile


@dataclass(frozen=True, slots=True)
class PlayPile:
    """Discard the pile's top card if it is beaten, else move it to the leftmost gap, else to the reserve."""

    pile: Pile


@dataclass(frozen=True, slots=True)
class PlayReserve:
    """Move the reserve's card to the leftmost gap."""


@dataclass(frozen=True, slots=True)
class DiscardAll:
    """Discard until no top card is beaten, as one undo step."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the last move, with the automatic moves that followed it."""


@dataclass(frozen=True, slots=True)
class Redo:
    """Make again what the last undo took back."""


@dataclass(frozen=True, slots=True)
class Restart:
    """Undo every move."""


@dataclass(frozen=True, slots=True)
class RedoAll:
    """Make again every move that was undone."""


@dataclass(frozen=True, slots=True)
class Seek:
    """Undo or redo until exactly `cursor` moves are played."""

    cursor: int


@dataclass(frozen=True, slots=True)
class FollowUp:
    """An automatic move. It is undone together with the move before it."""

    move: Move


Action = Seek | FollowUp | Move | PlayPile | PlayReserve | DiscardAll | Undo | Redo | Restart | RedoAll
