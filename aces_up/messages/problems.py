"""What is wrong with a deal number, a deck or a record, in one line."""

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
from aces_up.messages.locale import _, ngettext
from aces_up.messages.plain import printable, quoted
from aces_up.messages.refusals import not_a_deal_number, why


def bad_input(error: BadInput) -> str:
    cause = _describe_cause(error)
    return _("line {line}: {cause}").format(line=error.line, cause=cause) if error.line else cause


def _describe_cause(error: BadInput) -> str:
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
    raise AssertionError(error)
