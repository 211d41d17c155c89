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
        case contrast.MoreGaps():
            return _("The best way leaves more gaps, so the next row covers fewer cards.")
        case contrast.HarderDiscard(card, instead):
            text = _("The best way discards {card}, which is harder to beat than {other}.")
            return text.format(card=card.label, other=instead.label)
        case contrast.ClearsBlocker(card, 0):
            return _("The best way takes {card} off its pile: no card can beat it.").format(card=card.label)
        case contrast.ClearsBlocker(card, beaters):
            return ngettext(
                "The best way takes {card} off its pile: only {count} card can beat it.",
                "The best way takes {card} off its pile: only {count} cards can beat it.",
                beaters,
            ).format(card=card.label, count=beaters)
        case contrast.KeepsBeater(card, beaten):
            return ngettext(
                "The best way keeps {card}: one more card that can beat {count} card still to come.",
                "The best way keeps {card}: one more card that can beat {count} cards still to come.",
                beaten,
            ).format(card=card.label, count=beaten)
        case contrast.ShorterPile():
            return _("The best way leaves a shorter pile, which becomes a gap sooner.")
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
        case habits.PilesLeftLong(count, instead):
            return ngettext(
                "{habit}: the best way leaves {count} card in them, and the tempting way {other}.",
                "{habit}: the best way leaves {count} cards in them, and the tempting way {other}.",
                count,
            ).format(habit=name(reason.habit), count=count, other=instead)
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
        case habits.PilesLeftLong(count, instead):
            return ngettext(
                "{habit}: the best way leaves {count} card in them, and yours {other}.",
                "{habit}: the best way leaves {count} cards in them, and yours {other}.",
                count,
            ).format(habit=habit, count=count, other=instead)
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
        case contrast.MoreGaps():
            return _("Leave more gaps.")
        case contrast.HarderDiscard():
            return _("Discard a card that is harder to beat.")
        case contrast.ClearsBlocker():
            return _("Move a card that is hard to beat.")
        case contrast.KeepsBeater():
            return _("Keep a card that can beat cards still to come.")
        case contrast.ShorterPile():
            return _("Leave one pile shorter.")
        case contrast.CoachPrefers():
            return _("The coach would leave the cards differently.")
    assert_never(reason)
