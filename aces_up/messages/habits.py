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
        Habit.ACE_FREE: _("Keep a pile free of aces"),
    }[habit]


def lesson(habit: Habit) -> str:
    match habit:
        case Habit.ACES:
            return _("An ace is never discarded, so move it off the cards that it covers.")
        case Habit.CHAINS:
            return _(
                "Before you fill a gap, follow each move to its end. Choose the one that discards the most."
            )
        case Habit.LAST_ROW:
            return _("After the last row no card is hidden, so plan every move before you make the first.")
        case Habit.FREE_RESERVE:
            return _(
                "A card can leave the reserve only into a gap, and you may never get another gap. "
                "Empty the reserve before you deal."
            )
        case Habit.BORROW:
            return _(
                "Put a card in the reserve when that opens a gap for it to come back to before you deal."
            )
        case Habit.WAIT:
            return _(
                "Do not discard it yet. Put the card that beats it in the reserve, "
                "and the beaten card may first beat a lower one."
            )
        case Habit.SHORT_PILES:
            return _(
                "Short piles soon become gaps. Before you deal, leave two piles as short as you can, "
                "or empty."
            )
        case Habit.ACE_FREE:
            return _(
                "With an ace in every pile, no discard can open a gap. "
                "So, unlike in Classic, leave two aces in one pile until the last row."
            )
    assert_never(habit)
