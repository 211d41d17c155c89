"""The solver's limits and its result."""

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
    """When a search gives up. The solver calls `cancelled` every few milliseconds."""

    seconds: float | None = 10.0
    megabytes: int = 350  # for what the search stores; the whole process then stays well under 500 MB
    cancelled: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Solution:
    """What the solver proved. `moves` plays to the end of the game and reaches `best_score`."""

    result: Result
    best_score: int | None
    moves: tuple[Move, ...] | None
