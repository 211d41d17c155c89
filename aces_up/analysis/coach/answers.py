"""What the coach can be asked about a position, under any rules. Loads numpy."""

from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.coach import coach_for, is_trained
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.player_view import PlayerView

__all__ = ["advise", "estimate", "is_trained", "row_ends", "win_chance"]


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over."""
    return coach_for(view.rules).advise(view)


def win_chance(view: PlayerView) -> float:
    """The chance of a win with the coach's play from here, also once the game is over."""
    return coach_for(view.rules).win_chance(view)


def row_ends(view: PlayerView) -> list[RowEnd]:
    """Each different table on which the coach would consider ending the row, the best first."""
    return coach_for(view.rules).row_ends(view)


def estimate(view: PlayerView) -> Evaluation:
    """What this table promises if the row ends on it, whether or not the coach would consider that."""
    return coach_for(view.rules).estimate(view)
