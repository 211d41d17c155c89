"""Why the best way through a row beats the one played: in full, and as a clue that names no card."""

from typing import assert_never

from aces_up.analysis.review import contrast
from aces_up.core.position import Cards
from aces_up.messages.locale import _, ngettext


def in_full(reason: contrast.Contrast) -> str:
    match reason:
        case contrast.Wins(cards):
            return _("The best way also discards {cards}, and wins.").format(cards=_listed(cards))
        case contrast.FreesReserve(card):
            return _("The best way frees the reserve; yours leaves {card} in it.").format(card=card.label)
        case contrast.MoreDiscards(cards, ()):
            return _("The best way also discards {cards}.").format(cards=_listed(cards))
        case contrast.MoreDiscards(cards, instead):
            text = _("The best way discards {cards} in place of {others}.")
            return text.format(cards=_listed(cards), others=_listed(instead))
        case contrast.FreesFromAces(cards):
            return _("Your way leaves {cards} under an ace; the best does not.").format(cards=_listed(cards))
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
                "The best way keeps {card}, which can beat {count} card still to come.",
                "The best way keeps {card}, which can beat {count} cards still to come.",
                beaten,
            ).format(card=card.label, count=beaten)
        case contrast.ShorterPile(sizes, instead):
            text = _("The best way leaves piles of {sizes}, not {others}: a short pile opens a gap sooner.")
            return text.format(sizes="+".join(map(str, sizes)), others="+".join(map(str, instead)))
        case contrast.OtherTops(cards):
            return _("The best way ends with {cards} on top; yours does not.").format(cards=_listed(cards))
        case contrast.OtherOrder():
            return _("The best way leaves other cards beneath the same top cards.")
    assert_never(reason)


def as_clue(reason: contrast.Contrast) -> str:
    match reason:
        case contrast.Wins():
            return _("It wins the game.")
        case contrast.FreesReserve():
            return _("It frees the reserve.")
        case contrast.MoreDiscards(cards, instead):
            count = len(cards) - len(instead)
            text = ngettext("It discards {count} more card.", "It discards {count} more cards.", count)
            return text.format(count=count)
        case contrast.FreesFromAces():
            return _("It leaves fewer cards under aces.")
        case contrast.MoreGaps():
            return _("It leaves more gaps.")
        case contrast.HarderDiscard():
            return _("It discards a card that is harder to beat.")
        case contrast.ClearsBlocker():
            return _("It clears a card that is hard to beat off its pile.")
        case contrast.KeepsBeater():
            return _("It discards less, to keep a card that can beat one still to come.")
        case contrast.ShorterPile():
            return _("It leaves a pile nearer to becoming a gap.")
        case contrast.OtherTops():
            return _("It ends with other cards on top.")
        case contrast.OtherOrder():
            return _("It leaves other cards beneath the same top cards.")
    assert_never(reason)


def _listed(cards: Cards) -> str:
    *first, last = (card.label for card in cards)
    return _("{cards} and {last}").format(cards=", ".join(first), last=last) if first else last
