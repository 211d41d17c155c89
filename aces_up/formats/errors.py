"""What can be wrong with a file, besides what the core refuses in it. The front ends put these into words."""

from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.errors import BadInput


@dataclass
class MissingBelowTitle(BadInput):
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
    text: str  # from where it stops being JSON


@dataclass
class RecordAndKeyDiffer(BadInput):
    key: str


@dataclass
class TooLarge(BadInput):
    megabytes: int


class NotText(BadInput):
    pass
