"""What can be wrong with a deal number, a deck or a record. The front ends put these into words."""

from dataclasses import dataclass, field

from aces_up.core.cards import Card
from aces_up.core.moves import Move
from aces_up.core.refusals import Refused


@dataclass
class BadInput(ValueError):
    """The base of all errors in input. `line` is the line of the file, where that is known."""

    line: int | None = field(default=None, kw_only=True)

    def __str__(self) -> str:
        return repr(self)


@dataclass
class BadDealNumber(BadInput):
    text: str


@dataclass
class UnknownRules(BadInput):
    text: str


@dataclass
class UnknownCard(BadInput):
    text: str


@dataclass
class RepeatedCard(BadInput):
    card: Card


@dataclass
class MissingCards(BadInput):
    cards: tuple[Card, ...]


@dataclass
class IllegalMove(BadInput):
    number: int
    move: Move
    refusal: Refused
