"""What can be wrong with a file, besides what the core refuses in it. The front ends put these into words."""

from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.errors import BadInput


@dataclass
class MissingBelowTitle(BadInput):
    """Cards are missing from a deck below a title, and the title may really be a misspelt card."""

    cards: tuple[Card, ...]
    text: str  # the title's first word that is not a card


@dataclass
class NoDeck(BadInput):
    text: str = ""  # the first word that is not a card


class SeveralDecks(BadInput):
    pass


@dataclass
class UnknownKey(BadInput):
    text: str


@dataclass
class RepeatedKey(BadInput):
    key: str


class NoDeal(BadInput):
    pass


class DealAndDeckDiffer(BadInput):
    pass


@dataclass
class UnknownMove(BadInput):
    number: int
    text: str


@dataclass
class BadJson(BadInput):
    text: str  # the text from the point where it stops being valid JSON


@dataclass
class RecordAndKeyDiffer(BadInput):
    """A JSON object's `record` disagrees with another of its keys."""

    key: str


@dataclass
class TooLarge(BadInput):
    megabytes: int


class NotText(BadInput):
    pass


@dataclass
class TooManyMoves(BadInput):
    most: int


@dataclass
class RecordKeyInDeck(BadInput):
    """A deck file has a line such as `rules: relaxed`, which skipping would turn into another game."""

    key: str


class NoCode(BadInput):
    pass


class DamagedCode(BadInput):
    """A code is mistyped or cut short."""


class NewerCode(BadInput):
    pass


class FiveInCode(BadInput):
    """One game is wanted, but the code holds a day's five puzzles."""


@dataclass
class UnknownPositionKey(BadInput):
    text: str


@dataclass
class WrongPileCount(BadInput):
    count: int


class NoDiscards(BadInput):
    """A position lists neither the discards nor the cards to come."""


@dataclass
class CardStandsTwice(BadInput):
    card: Card


@dataclass
class CardsNotListed(BadInput):
    cards: tuple[Card, ...]


@dataclass
class WrongStockCount(BadInput):
    cards: tuple[Card, ...]  # those that would be still to come


@dataclass
class PileTooHigh(BadInput):
    pile: int
    count: int
    most: int


@dataclass
class NeverBeaten(BadInput):
    """A discard that is the highest card of its suit so far."""

    card: Card


@dataclass
class ReserveOfOtherRules(BadInput):
    rules: str


class ReserveOverfull(BadInput):
    pass
