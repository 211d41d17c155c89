"""Accuracy as a percentage, for the score bar, the end of a game and the review."""

from typing import TYPE_CHECKING

from aces_up.messages.names import percent

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Judgement


def accuracy(share: float) -> str:
    """Only flawless play is shown as 100%."""
    return percent(share if share == 1 else min(share, 0.99), 0)


def shown_accuracy(judgement: "Judgement") -> str:
    """The accuracy as a percentage. Empty if the choices mattered too little for it to mean anything."""
    if judgement.accuracy is None or judgement.little_at_stake:
        return ""
    return accuracy(judgement.accuracy)
