"""What the coach says about the reserve."""

from typing import assert_never

from aces_up.analysis.firing_squad import reasons
from aces_up.core.cards import Card
from aces_up.messages.locale import _, ngettext


def reason(why: reasons.ReserveReason) -> str:
    values = {name: getattr(why, name) for name in why.__match_args__}
    labels = {name: value.label for name, value in values.items() if isinstance(value, Card)}
    match why:
        case reasons.ReserveUncovers(discards=0):
            return _("Put {card} in the reserve: it uncovers {uncovered}.").format(**labels)
        case reasons.ReserveUncovers(discards=count):
            return ngettext(
                "Put {card} in the reserve: it leads to {count} discard.",
                "Put {card} in the reserve: it leads to {count} discards.",
                count,
            ).format(count=count, **labels)
        case reasons.MakesGap():
            return _("Put {card} in the reserve: it makes a gap for {entering}.").format(**labels)
        case reasons.KeepsBeaten(to_reserve=True):
            return _("Put {card} in the reserve, and keep {kept} to beat {beaten}.").format(**labels)
        case reasons.KeepsBeaten():
            return _("Move {card} to a gap, and keep {kept} to beat {beaten}.").format(**labels)
        case reasons.BeatenInGap():
            return _("Move {card} out of the reserve: then {beater} beats it.").format(**labels)
        case reasons.BeatsFromGap():
            return _("Move {card} out of the reserve: then it beats {beaten}.").format(**labels)
        case reasons.FreesReserve():
            return _("Move {card} to a gap: that frees the reserve.").format(**labels)
        case reasons.KeepsReserve():
            return _("Deal, and keep the reserve free: no move into it is better.")
        case reasons.EndsGame():
            return _("Put {card} in the reserve to finish: no more cards can go.").format(**labels)
    assert_never(why)
