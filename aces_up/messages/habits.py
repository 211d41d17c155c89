"""The habits that win: their names, and the sentence that each lesson teaches."""

from typing import assert_never

from aces_up.analysis.review.habits import Habit
from aces_up.messages.locale import _


def name(habit: Habit) -> str:
    """A reason that names the habit begins with these words, so that they can be highlighted."""
    return {
        Habit.ACES: _("Move the aces"),
        Habit.CHAINS: _("Follow the chain of discards"),
        Habit.LAST_ROW: _("Work out the last row"),
        Habit.FREE_RESERVE: _("Keep the reserve free"),
        Habit.BORROW: _("Borrow the reserve"),
        Habit.WAIT: _("Let a beaten card wait"),
        Habit.SHORT_PILES: _("Keep two piles short"),
    }[habit]


def lesson(habit: Habit) -> str:
    match habit:
        case Habit.ACES:
            return _("An ace is never discarded, so move it off the cards that it covers.")
        case Habit.CHAINS:
            return _(
                "Before you fill a gap, follow each move to its end. Take the one that discards the most."
            )
        case Habit.LAST_ROW:
            return _("The last row hides nothing, so work out every move before you make the first.")
        case Habit.FREE_RESERVE:
            return _("Only a gap frees the reserve, and a gap may never come. Never deal with a card in it.")
        case Habit.BORROW:
            return _("Put a card in the reserve when that opens a gap for it before the next deal.")
        case Habit.WAIT:
            return _(
                "A beaten card need not go at once. With its beater in the reserve, it may beat a lower card."
            )
        case Habit.SHORT_PILES:
            return _(
                "Short piles soon become gaps. Leave as few cards as you can in two piles; a gap has none."
            )
    assert_never(habit)
