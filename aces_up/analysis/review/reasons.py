"""Picks the reason for a choice: a habit where one explains it, and else a plain fact."""

from collections.abc import Sequence

from aces_up.analysis.coach.evaluation import RowEnd
from aces_up.analysis.review.contrast import Contrast, contrast
from aces_up.analysis.review.habits import Habit, MissedHabit, delayed_discards, missed_habit
from aces_up.analysis.review.severity import severity_of
from aces_up.analysis.review.ways import Divergence, way_to
from aces_up.core.moves import Discard, FromReserve, ToReserve
from aces_up.core.position import Position


def reason_for(divergence: Divergence, ends: Sequence[RowEnd]) -> MissedHabit | Contrast:
    """Why the best way is better than the one played.

    `ends` are the row's ends from the divergence, best first.
    """
    habit = missed_habit(divergence, waiting_matters=_waiting_matters(divergence, ends))
    return habit or contrast(divergence.best.end, divergence.played.end)


def deciding_habit(start: Position, ends: Sequence[RowEnd]) -> Habit | None:
    """The habit that avoids the easiest mistake in this position, if there is one."""
    best = ends[0]
    mistakes = [end for end in ends if severity_of(best.worth_in_points - end.worth_in_points, start.rules)]
    if start.stock:
        mistakes = [end for end in mistakes if _is_tempting(end, best)]
    if not mistakes:
        return None
    easiest = min(mistakes, key=lambda end: len(end.moves) - _count_moves_of_kind(Discard, end))
    reason = reason_for(Divergence(0, start, way_to(easiest, start), way_to(best, start)), ends)
    return reason.habit if isinstance(reason, MissedHabit) else None


def _is_tempting(end: RowEnd, best: RowEnd) -> bool:
    """Whether a player might really choose this end. Filling the reserve for no gain tempts nobody."""
    fills_reserve = _count_moves_of_kind(ToReserve, end) > _count_moves_of_kind(FromReserve, end)
    return not fills_reserve or _count_moves_of_kind(Discard, end) > _count_moves_of_kind(Discard, best)


def _waiting_matters(divergence: Divergence, ends: Sequence[RowEnd]) -> bool:
    """Whether discarding at once is a mistake in itself, or accounts for half of what the player lost."""
    start = divergence.position
    if not start.rules.reserve or not start.stock:
        return False
    without_waiting = next((end for end in ends if not delayed_discards(start, end.moves)), ends[-1])
    gain = divergence.best.worth_in_points - without_waiting.worth_in_points
    return (
        bool(severity_of(gain, start.rules))
        or 2 * gain >= divergence.best.worth_in_points - divergence.played.worth_in_points
    )


def _count_moves_of_kind(kind: type, end: RowEnd) -> int:
    return sum(isinstance(move, kind) for move in end.moves)
