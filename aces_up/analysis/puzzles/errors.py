"""The reasons why a record cannot be played as a puzzle."""

from dataclasses import dataclass

from aces_up.core.errors import BadInput
from aces_up.core.position import Status


class NotAPuzzle(BadInput):
    pass


@dataclass
class OtherRules(NotAPuzzle):
    """The record is neither a classic game nor one of Firing Squad."""

    rules: str


@dataclass
class TooMuchStock(NotAPuzzle):
    """The stock has `rows` rows left, and a puzzle may have only `most`."""

    rows: int
    most: int


@dataclass
class AlreadyOver(NotAPuzzle):
    status: Status


class CannotBeWon(NotAPuzzle):
    pass


class NothingToGetWrong(NotAPuzzle):
    """Every way to play the position wins, or in a classic puzzle every way to play its first row."""
