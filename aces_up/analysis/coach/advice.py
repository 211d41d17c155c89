"""A hint: the move, the reason for it and the chance of a win. `messages.coaching` puts it into words."""

from dataclasses import dataclass

from aces_up.analysis.coach.reasons import Reason
from aces_up.core.moves import Move


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason
    chance: float  # of winning if the coach plays on; exactly 0 or 1 only when the outcome is certain
    trained: bool  # False if the coach's network was trained under other rules than this game's
