"""What can be asked of the coach. Rules with a reserve have a coach of their own, which is picked here."""

from typing import Protocol

from aces_up.analysis.coach import hints
from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, Rules


def is_trained(rules: Rules) -> bool:
    return rules in (CLASSIC, FIRING_SQUAD)


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over."""
    return _coach_for(view.rules).advise(view)


def outlook(view: PlayerView) -> float:
    """The chance of a win with the coach's play from here, also once the game is over."""
    return _coach_for(view.rules).outlook(view)


def row_ends(view: PlayerView) -> list[RowEnd]:
    """Each different table on which the coach would consider ending the row, the best first."""
    return _coach_for(view.rules).row_ends(view)


def estimate(view: PlayerView) -> Evaluation:
    """What this table promises if the row ends on it, whether or not the coach would consider that."""
    return _coach_for(view.rules).estimate(view)


class _Coach(Protocol):
    def advise(self, view: PlayerView) -> Advice | None: ...
    def outlook(self, view: PlayerView) -> float: ...
    def row_ends(self, view: PlayerView) -> list[RowEnd]: ...
    def estimate(self, view: PlayerView) -> Evaluation: ...


def _coach_for(rules: Rules) -> _Coach:
    if not rules.reserve:
        return hints
    from aces_up.analysis.firing_squad import coach  # it builds on this package's network

    return coach
