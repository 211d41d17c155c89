"""Why a record is no puzzle."""

from dataclasses import dataclass

from aces_up.core.errors import BadInput
from aces_up.core.position import Status


class NotAPuzzle(BadInput):
    pass


@dataclass
class OtherRules(NotAPuzzle):
    rules: str


@dataclass
class TooMuchStock(NotAPuzzle):
    rows: int
    most: int


@dataclass
class AlreadyOver(NotAPuzzle):
    status: Status


class CannotBeWon(NotAPuzzle):
    pass


class NothingToGetWrong(NotAPuzzle):
    pass
