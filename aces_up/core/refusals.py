"""Why a move or an action is refused. The front ends put these into words."""

from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.moves import Pile


class Refused(Exception):
    """The base of all refusals. The subclasses are not frozen, since Python sets a traceback on them."""

    def __str__(self) -> str:
        return repr(self)


class GameOver(Refused):
    pass


@dataclass
class NoSuchPile(Refused):
    pile: int


@dataclass
class EmptyPile(Refused):
    pile: Pile


@dataclass
class NotBeaten(Refused):
    card: Card


@dataclass
class NoGap(Refused):
    card: Card


@dataclass
class NotAGap(Refused):
    pile: Pile


@dataclass
class DiscardFirst(Refused):
    card: Card
    beater: Card


@dataclass
class FillFirst(Refused):
    gap: Pile


@dataclass
class OnlyAces(Refused):
    card: Card


@dataclass
class NoSlides(Refused):
    card: Card


@dataclass
class NoReserve(Refused):
    rules: str


@dataclass
class ReserveFull(Refused):
    card: Card  # the card that is already in the reserve


class ReserveEmpty(Refused):
    pass


@dataclass
class StaysInReserve(Refused):
    """The reserve's card can move only to a gap, and there is none."""

    card: Card


class StockEmpty(Refused):
    pass


class NothingBeaten(Refused):
    pass


class NothingToUndo(Refused):
    pass


class NothingToRedo(Refused):
    pass
