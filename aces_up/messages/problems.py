"""What is wrong with a deal number, a deck, a record, a code or a position, in one line."""

from dataclasses import replace

from aces_up.core.errors import (
    BadDealNumber,
    BadInput,
    IllegalMove,
    MissingCards,
    RepeatedCard,
    UnknownCard,
    UnknownRules,
)
from aces_up.core.rules import RULE_SETS
from aces_up.formats import errors
from aces_up.formats.codes import PREFIX
from aces_up.formats.encoding import REPLACEMENT_CHARACTER
from aces_up.messages.locale import _, ngettext
from aces_up.messages.plain import printable, quoted
from aces_up.messages.refusals import not_a_deal_number, why
from aces_up.messages.storage import storage_error
from aces_up.model.storage_errors import StorageError


def bad_input(error: BadInput) -> str:
    cause = _describe_cause(error)
    return _("line {line}: {cause}").format(line=error.line, cause=cause) if error.line else cause


def _describe_cause(error: BadInput) -> str:
    if REPLACEMENT_CHARACTER in getattr(error, "text", ""):
        return _("a character cannot be read: save the file as UTF-8")
    match error:
        case BadDealNumber(text):
            return not_a_deal_number(text)
        case UnknownRules(text):
            message = _("unknown rules {text}: use {choices}")
            return message.format(text=quoted(text), choices=", ".join(RULE_SETS))
        case UnknownCard(text):
            return _("unknown card {text}: write cards as in 7H, 10D or AS").format(text=quoted(text))
        case RepeatedCard(card):
            return _("{card} is repeated in the deck").format(card=card)
        case MissingCards(cards):
            message = ngettext(
                "{count} card is missing from the deck: {cards}",
                "{count} cards are missing from the deck: {cards}",
                len(cards),
            )
            return message.format(count=len(cards), cards=" ".join(map(str, cards)))
        case errors.MissingBelowTitle(cards, text):
            message = _(
                "{text} is not a card, so its line was taken for a title. The deck then lacks {cards}"
            )
            return message.format(text=quoted(text), cards=" ".join(map(str, cards)))
        case errors.NoDeck(text) if text:
            message = _("no deck found: {text} is not a card. A deck is 52 cards, as in 7H 10D AS")
            return message.format(text=quoted(text))
        case errors.NoDeck():
            return _("no deck found: a deck is 52 cards, as in 7H 10D AS")
        case errors.SeveralDecks():
            return _("there is more than one deck, but a game needs exactly one")
        case errors.UnknownKey(text):
            return _("unknown key {text}: use 'rules:', 'deal:', 'deck:' or 'moves:'").format(
                text=quoted(text)
            )
        case errors.RepeatedKey(key):
            return _("'{key}:' is given twice").format(key=printable(key, 30))
        case errors.NoDeal():
            return _("a record needs 'deal:' with a number, or 'deck:' with 52 cards")
        case errors.DealAndDeckDiffer():
            return _("'deal:' and 'deck:' give different cards: keep one of them")
        case errors.UnknownMove(number, text):
            message = _("move {number}, {text}, is not a move: write moves as in x2, 3-1 or d")
            return message.format(number=number, text=quoted(text))
        case IllegalMove(number, move, refusal):
            message = _("move {number}, {move}, is illegal. {why}")
            return message.format(number=number, move=move, why=why(refusal))
        case errors.BadJson(text) if text:
            return _("the JSON cannot be read from {text} on").format(text=quoted(text))
        case errors.BadJson():
            return _("the JSON is cut short")
        case errors.RecordAndKeyDiffer(key):
            return _("'record' and '{key}' give different games: keep one of them").format(key=key)
        case errors.TooLarge(megabytes):
            return _("too large: the limit is {megabytes} MB").format(megabytes=megabytes)
        case errors.NotText():
            return _("this is not a text file")
        case errors.TooManyMoves(most):
            return _("the game is too long: the limit is {most} moves").format(most=most)
        case errors.RecordKeyInDeck(key):
            message = _("'{key}:' belongs in a record: open the file as a record, or begin the line with #")
            return message.format(key=key)
        case errors.NoCode():
            message = _("no code found: a code is one long word that begins with {prefix}. Is it cut short?")
            return message.format(prefix=PREFIX)
        case errors.DamagedCode():
            return _("the code is mistyped or cut short: copy all of it again")
        case errors.NewerCode():
            return _("the code is from a newer release of Aces Up: upgrade to open it")
        case errors.FiveInCode():
            return _("the code holds a daily five, not one game: open it with `aces-up --code`")
    return _describe_bad_position(error)


def _describe_bad_position(error: BadInput) -> str:
    match error:
        case errors.UnknownPositionKey(text):
            message = _("unknown key {text}: use 'rules:', 'piles:', 'reserve:', 'discards:' or 'to come:'")
            return message.format(text=quoted(text))
        case errors.WrongPileCount(count):
            message = _("a position has 4 piles, not {count}: write them as in AH 6S | 3D | gap | QC")
            return message.format(count=count)
        case errors.NoDiscards():
            return _("a position needs 'discards:' or 'to come:', to show what is left in the stock")
        case errors.CardStandsTwice(card):
            return _("{card} stands twice in the position").format(card=card)
        case errors.CardsNotListed(cards):
            return _("missing from the position: {cards}").format(cards=" ".join(map(str, cards)))
        case errors.WrongStockCount(cards):
            message = _(
                "the stock is always whole rows of 4, so a card is missing or extra. "
                "This position leaves {count} to come: {cards}"
            )
            return message.format(count=len(cards), cards=" ".join(map(str, cards)))
        case errors.PileTooHigh(pile, count, most):
            message = _("pile {pile} has {count} cards, but in row {most} no pile can have more than {most}")
            return message.format(pile=pile + 1, count=count, most=most)
        case errors.NeverBeaten(card):
            message = _("{card} cannot be among the discards: no higher card of its suit has been dealt")
            return message.format(card=card)
        case errors.ReserveOfOtherRules(rules):
            message = _("the rules {rules} have no reserve: write 'rules: firing-squad'")
            return message.format(rules=rules)
        case errors.ReserveOverfull():
            return _("the reserve holds only one card")
    raise AssertionError(error)


def bad_entry(file: str, line: int, error: BadInput | StorageError) -> str:
    if isinstance(error, BadInput):
        cause = bad_input(replace(error, line=None) if error.line == line else error)
    else:
        cause = storage_error(error)
    place = _("standard input") if file == "-" else file
    return _("{file}: the entry on line {line} is left out: {cause}").format(
        file=place, line=line, cause=cause
    )
