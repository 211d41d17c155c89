"""A hint: the move, the reason for it and the chance of a win. `messages.coaching` puts it into words."""

from dataclasses import dataclass

from aces_up.analysis.coach.reasons import Reason
from aces_up.core.moves import Move


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason
    chance: float  # of a win, with the coach's play from here; exactly 0 or 1 only where that is certain
    trained: bool  # False where the chances were learned under other rules
