"""The functions through which the rest of the program asks the coach. Importing this loads numpy."""

from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.coach import coach_for, is_trained
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.player_view import PlayerView

__all__ = ["advise", "estimate", "is_trained", "row_ends", "win_chance"]


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over."""
    return coach_for(view.rules).advise(view)


def win_chance(view: PlayerView) -> float:
    """The chance of winning if the coach plays on from here. It is 0 or 1 once the game is over."""
    return coach_for(view.rules).win_chance(view)


def row_ends(view: PlayerView) -> list[RowEnd]:
    """The different ways to end the current row that the coach considers, best first."""
    return coach_for(view.rules).row_ends(view)


def estimate(view: PlayerView) -> Evaluation:
    """The win chance and the expected score if the player deals now, without another move."""
    return coach_for(view.rules).estimate(view)
