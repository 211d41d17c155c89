"""What the coach says with a hint: its reason, and the chance of a win."""

from typing import assert_never

from aces_up.analysis.coach import reasons
from aces_up.analysis.coach.advice import Advice
from aces_up.core.cards import Card
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import chance


def reason(why: reasons.Reason) -> str:
    values = {name: getattr(why, name) for name in why.__match_args__}
    labels = {name: value.label for name, value in values.items() if isinstance(value, Card)}
    match why:
        case reasons.Beaten():
            return _("Discard {card}: {beater} beats it.").format(**labels)
        case reasons.UncoversBeaten():
            return _("Move {card}: it uncovers {uncovered}, which {beater} beats.").format(**labels)
        case reasons.UncoversBeater():
            return _("Move {card}: it uncovers {uncovered}, which beats {beaten}.").format(**labels)
        case reasons.LeadsToDiscards(discards=count):
            return ngettext(
                "Move {card}: it uncovers {uncovered} and leads to {count} discard.",
                "Move {card}: it uncovers {uncovered} and leads to {count} discards.",
                count,
            ).format(count=count, **labels)
        case reasons.AceToGap():
            return _("Move {card} to uncover {uncovered}: an ace can never be discarded.").format(**labels)
        case reasons.Uncovers():
            return _("Move {card}: it uncovers {uncovered}.").format(**labels)
        case reasons.OnlyDeal():
            return _("Deal: there is nothing to discard or to uncover.")
        case reasons.KeepsGap(gap):
            return _("Deal, and leave pile {pile} empty. Filling it would not improve your chances.").format(
                pile=gap + 1
            )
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
        case reasons.EmptiesReserve():
            return _("Move {card} to a gap: that frees the reserve.").format(**labels)
        case reasons.KeepsReserve():
            return _("Deal. Using the reserve now would not improve your chances.")
        case reasons.EndsGame():
            return _("Put {card} in the reserve to end the game: nothing more can be discarded.").format(
                **labels
            )
        case reasons.KeepsPileAceFree(card, to_reserve):
            return f"{_plain_move(card, to_reserve)} {_('That keeps a pile free of aces.')}"
        case reasons.CountsLastFour(card, to_reserve):
            why_so = _("That does best over all the orders of the last four cards.")
            return f"{_plain_move(card, to_reserve)} {why_so}"
    assert_never(why)


def _plain_move(card: Card | None, to_reserve: bool) -> str:
    if card is None:
        return _("Deal now.")
    text = _("Put {card} in the reserve.") if to_reserve else _("Move {card} to a gap.")
    return text.format(card=card.label)


def win_chance_sentence(hint: Advice, *, win_is_known: bool = False) -> str:
    """If the solver has said that the deal can be won, this says why the chance can still be low."""
    if win_is_known and hint.trained and 0 < hint.chance < 1:
        text = _("Chance of a win without seeing the stock: {chance}.")
        return text.format(chance=chance(hint.chance))
    if hint.trained or hint.chance in (0, 1):
        return _("Chance of a win: {chance}.").format(chance=chance(hint.chance))
    return _("Chance of a win: roughly {chance}.").format(chance=chance(hint.chance))
