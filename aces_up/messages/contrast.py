"""Why the best way through a row beats the one played: in full, and as a clue that names no card."""

from typing import assert_never

from aces_up.analysis.review import contrast, habits
from aces_up.messages.counting import counted, listed
from aces_up.messages.habits import name
from aces_up.messages.locale import _, ngettext

Reason = habits.MissedHabit | contrast.Contrast


def in_full(reason: Reason) -> str:
    if isinstance(reason, habits.MissedHabit):
        return _missed_habit_text(reason)
    match reason:
        case contrast.MoreDiscards(cards, ()):
            return _("The best way discards {cards}, and yours does not.").format(cards=listed(cards))
        case contrast.MoreDiscards(cards, instead):
            text = _("The best way discards {cards} in place of {others}.")
            return text.format(cards=listed(cards), others=listed(instead))
        case contrast.FreesFromAces(cards):
            return _("Your way leaves {cards} under an ace; the best does not.").format(cards=listed(cards))
        case contrast.WinsMoreOrders(count, instead):
            text = _(
                "The last four cards can come in 24 orders. The best way wins {count}, and yours {other}."
            )
            return text.format(count=count, other=instead)
        case contrast.ScoresMoreOverOrders():
            return _("Over all the orders of the last four cards, the best way scores more.")
        case contrast.CoachPrefers():
            return _("No simple rule decides this: it is the coach's judgement.")
    assert_never(reason)


def against_tempting_way(reason: Reason) -> str:
    """As `in_full`, for a lesson: the worse way is a tempting one, not one that the player chose."""
    match reason:
        case habits.AceLeftOnCards(ace):
            text = _("{habit}: the cards under {ace} are stuck until it moves.")
            return text.format(habit=name(reason.habit), ace=ace.label)
        case habits.LastRowMisplayed(wins=True):
            return _("{habit}: the tempting way loses.").format(habit=name(reason.habit))
        case habits.ReserveLeftFull(card):
            text = _("{habit}: the tempting way leaves {card} stuck in it.")
            return text.format(habit=name(reason.habit), card=card.label)
        case habits.AceInEveryPile():
            return _("{habit}: the tempting way leaves an ace in all four.").format(habit=name(reason.habit))
    return in_full(reason)


def _missed_habit_text(reason: habits.MissedHabit) -> str:
    habit = name(reason.habit)
    match reason:
        case habits.AceLeftOnCards(ace, covered):
            return ngettext(
                "{habit}: you left {ace} covering {count} card.",
                "{habit}: you left {ace} covering {count} cards.",
                covered,
            ).format(habit=habit, ace=ace.label, count=counted(covered))
        case habits.LastRowMisplayed(wins=True):
            return _("{habit}, and you win.").format(habit=habit)
        case habits.BorrowMissed(card, more, other_borrows=True):
            return ngettext(
                "{habit} for {card}, and you can discard {count} more card.",
                "{habit} for {card}, and you can discard {count} more cards.",
                more,
            ).format(habit=habit, card=card.label, count=counted(more))
        case habits.ChainMissed() | habits.LastRowMisplayed() | habits.BorrowMissed():
            return ngettext(
                "{habit}, and you can discard {count} more card.",
                "{habit}, and you can discard {count} more cards.",
                reason.more_discards,
            ).format(habit=habit, count=counted(reason.more_discards))
        case habits.ReserveLeftFull(card):
            return _("{habit}: you dealt with {card} in it.").format(habit=habit, card=card.label)
        case habits.DiscardedTooSoon(card, victim):
            text = _("{habit}: {card} can first beat {other}.")
            return text.format(habit=habit, card=card.label, other=victim.label)
        case habits.PilesLeftLong(leaves_more_gaps=True):
            text = _("{habit}: deal with the gap open. A short pile soon becomes a gap again.")
            return text.format(habit=habit)
        case habits.PilesLeftLong(count):
            return ngettext(
                "{habit}: leave only {count} card in the two shortest. Short piles soon become gaps.",
                "{habit}: leave only {count} cards in the two shortest. Short piles soon become gaps.",
                count,
            ).format(habit=habit, count=counted(count))
        case habits.AceInEveryPile():
            return _("{habit}: you left an ace in all four, so no discard can open a gap.").format(
                habit=habit
            )
    assert_never(reason)


def as_clue(reason: Reason) -> str:
    if isinstance(reason, habits.MissedHabit):
        return f"{name(reason.habit)}."
    match reason:
        case contrast.MoreDiscards(cards, instead):
            count = len(cards) - len(instead)
            text = ngettext(
                "You can discard {count} more card.", "You can discard {count} more cards.", count
            )
            return text.format(count=counted(count))
        case contrast.FreesFromAces():
            return _("Leave fewer cards under aces.")
        case contrast.WinsMoreOrders() | contrast.ScoresMoreOverOrders():
            return _("Think where each of the last four cards could land.")
        case contrast.CoachPrefers():
            return _("The coach would leave the cards differently.")
    assert_never(reason)
