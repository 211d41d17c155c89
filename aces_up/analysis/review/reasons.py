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
    return habit or contrast(divergence.best, divergence.played)


def deciding_habit(start: Position, ends: Sequence[RowEnd]) -> Habit | None:
    """The habit that avoids the likeliest mistake in this position, if there is one.

    That mistake is usually the one with the fewest moves. But an ace in every pile tempts a player who plays
    on for the most discards, so `ace-free` is tried on that way first.
    """
    best = ends[0]
    mistakes = [end for end in ends if severity_of(best.worth_in_points - end.worth_in_points, start.rules)]
    if start.stock:
        mistakes = [end for end in mistakes if _is_tempting(end, best)]
    if not mistakes:
        return None

    def habit_missed_by(end: RowEnd) -> Habit | None:
        reason = reason_for(Divergence(0, start, way_to(end, start), way_to(best, start)), ends)
        return reason.habit if isinstance(reason, MissedHabit) else None

    greedy = (
        end for end in mistakes if _count_moves_of_kind(Discard, end) >= _count_moves_of_kind(Discard, best)
    )
    if Habit.ACE_FREE in map(habit_missed_by, greedy):
        return Habit.ACE_FREE
    return habit_missed_by(min(mistakes, key=lambda end: len(end.moves) - _count_moves_of_kind(Discard, end)))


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
