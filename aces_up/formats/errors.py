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
