"""What goes into a search and what comes out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from aces_up.core.moves import Move


class Result(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Limit:
    """When a search gives up. `cancelled` is asked every few milliseconds."""

    seconds: float | None = 10.0
    megabytes: int = 350  # for the search's own tables, which leaves the process well under 500
    cancelled: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Solution:
    """What was proven. `moves` plays to the end of the game and reaches `best_score`."""

    result: Result
    best_score: int | None
    moves: tuple[Move, ...] | None
