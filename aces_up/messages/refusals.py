"""Why a move is refused."""

from datetime import date

from aces_up.core import refusals
from aces_up.messages.locale import _
from aces_up.messages.names import name_of
from aces_up.messages.plain import quoted


def why(refusal: refusals.Refused) -> str:
    match refusal:
        case refusals.GameOver():
            return _("The game is over.")
        case refusals.NoSuchPile(pile):
            return _("There is no pile {pile}.").format(pile=pile + 1)
        case refusals.EmptyPile(pile):
            return _("Pile {pile} is empty.").format(pile=pile + 1)
        case refusals.NotBeaten(card) if card.is_ace:
            return _("{card} is an ace: it is never discarded.").format(card=card.label)
        case refusals.NotBeaten(card):
            return _("{card} cannot be discarded: no higher top card has its suit.").format(card=card.label)
        case refusals.NoGap(card):
            return _("There is no gap to move {card} into.").format(card=card.label)
        case refusals.NotAGap(pile):
            return _("Pile {pile} is not empty: a card can only move into a gap.").format(pile=pile + 1)
        case refusals.DiscardFirst(card, beater):
            return _("Discard {card} first: {beater} beats it.").format(card=card.label, beater=beater.label)
        case refusals.FillFirst(gap):
            return _("Fill the gap at pile {pile} before you deal.").format(pile=gap + 1)
        case refusals.OnlyAces(card):
            return _("{card} cannot move: under these rules only aces may move into a gap.").format(
                card=card.label
            )
        case refusals.NoSlides(card):
            return _("{card} cannot move: under these rules a pile's only card stays where it is.").format(
                card=card.label
            )
        case refusals.NoReserve(rules):
            return _("These rules ({rules}) have no reserve. Only Firing Squad has one.").format(
                rules=name_of(rules)
            )
        case refusals.ReserveFull(card):
            return _("The reserve is full: {card} is there.").format(card=card.label)
        case refusals.ReserveEmpty():
            return _("The reserve is empty.")
        case refusals.StaysInReserve(card):
            return _("{card} can leave the reserve only into a gap.").format(card=card.label)
        case refusals.StockEmpty():
            return _("The stock is empty.")
        case refusals.NothingBeaten():
            return _("There is nothing to discard.")
        case refusals.NothingToUndo():
            return _("There is nothing to undo: this is the start of the game.")
        case refusals.NothingToRedo():
            return _("There is nothing to redo.")
    raise AssertionError(refusal)


def day_to_come(day: date, today: date) -> str:
    message = _("{day} has not come yet: choose today, {today}, or an earlier day")
    return message.format(day=day.isoformat(), today=today.isoformat())


def not_a_deal_number(text: str) -> str:
    if text.strip("# ").lower().startswith("ms"):
        message = _("{text} is not a deal number: those with ms run from ms1 to ms8589934591")
    else:
        message = _("{text} is not a deal number: deal numbers begin at 1, and have at most 20 digits")
    return message.format(text=quoted(text))
