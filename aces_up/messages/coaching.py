"""What the coach says with a hint: its reason, and the chance of a win."""

from typing import assert_never

from aces_up.analysis.coach import advice
from aces_up.analysis.firing_squad.reasons import ReserveReason
from aces_up.core.cards import Card
from aces_up.messages import firing_squad
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import chance


def reason(why: advice.Reason | ReserveReason) -> str:
    if isinstance(why, ReserveReason):
        return firing_squad.reason(why)
    values = {name: getattr(why, name) for name in why.__match_args__}
    labels = {name: value.label for name, value in values.items() if isinstance(value, Card)}
    match why:
        case advice.Beaten():
            return _("Discard {card}: {beater} beats it.").format(**labels)
        case advice.UncoversBeaten():
            return _("Move {card}: it uncovers {uncovered}, which {beater} beats.").format(**labels)
        case advice.UncoversBeater():
            return _("Move {card}: it uncovers {uncovered}, which beats {beaten}.").format(**labels)
        case advice.LeadsToDiscards(discards=count):
            return ngettext(
                "Move {card}: it uncovers {uncovered} and leads to {count} discard.",
                "Move {card}: it uncovers {uncovered} and leads to {count} discards.",
                count,
            ).format(count=count, **labels)
        case advice.AceToGap():
            return _("Move {card}: an ace stays, so only a move frees {uncovered}.").format(**labels)
        case advice.Uncovers():
            return _("Move {card}: it uncovers {uncovered}.").format(**labels)
        case advice.OnlyDeal():
            return _("Deal: no card is beaten, and no move uncovers one.")
        case advice.KeepsGap(gap):
            return _("Deal, and leave pile {pile} empty: no move into it is better.").format(pile=gap + 1)
    assert_never(why)


def prospects(hint: advice.Advice) -> str:
    if hint.trained or hint.chance in (0, 1):
        return _("Chance of a win: {chance}.").format(chance=chance(hint.chance))
    return _("Chance {chance}, not trained for these rules.").format(chance=chance(hint.chance))
