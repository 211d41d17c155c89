"""What is wrong with input or with stored data, each in one line."""

from aces_up.core import errors
from aces_up.core.rules import RULE_SETS
from aces_up.locale import _, ngettext
from aces_up.storage import troubles
from aces_up.words.plain import printable
from aces_up.words.refusals import why


def _quoted(text: str) -> str:
    return f"'{printable(text, 30)}'"


def bad_input(error: errors.BadInput) -> str:
    cause = _cause(error)
    return _("line {line}: {cause}").format(line=error.line, cause=cause) if error.line else cause


def _cause(error: errors.BadInput) -> str:
    match error:
        case errors.BadDealNumber(text) if text.strip("# ").lower().startswith("ms"):
            return _("{text} is not a deal number: these run from ms1 to ms8589934591").format(
                text=_quoted(text)
            )
        case errors.BadDealNumber(text):
            message = _("{text} is not a deal number: they begin at 1, and have at most 20 digits")
            return message.format(text=_quoted(text))
        case errors.UnknownRules(text):
            message = _("unknown rules {text}: use {choices}")
            return message.format(text=_quoted(text), choices=", ".join(RULE_SETS))
        case errors.UnknownCard(text):
            return _("unknown card {text}: write cards as in 7H, 10D or AS").format(text=_quoted(text))
        case errors.RepeatedCard(card):
            return _("{card} is repeated in the deck").format(card=card)
        case errors.MissingCards(cards):
            message = ngettext(
                "{count} card is missing from the deck: {cards}",
                "{count} cards are missing from the deck: {cards}",
                len(cards),
            )
            return message.format(count=len(cards), cards=" ".join(map(str, cards)))
        case errors.NoDeck():
            return _("no deck found: a deck is 52 cards, as in 7H 10D AS")
        case errors.SeveralDecks():
            return _("there is more than one deck, and a game takes one")
        case errors.UnknownKey(text):
            return _("unknown key {text}: use 'rules:', 'deal:', 'deck:' or 'moves:'").format(
                text=_quoted(text)
            )
        case errors.RepeatedKey(key):
            return _("'{key}:' is given twice").format(key=key)
        case errors.NoDeal():
            return _("a record needs 'deal:' with a number, or 'deck:' with 52 cards")
        case errors.DealAndDeckDiffer():
            return _("'deal:' and 'deck:' give different cards: keep one of them")
        case errors.UnknownMove(number, text):
            message = _("move {number}, {text}, is not a move: write moves as in x2, 3-1 or d")
            return message.format(number=number, text=_quoted(text))
        case errors.IllegalMove(number, move, refusal):
            message = _("move {number}, {move}, is illegal. {why}")
            return message.format(number=number, move=move, why=why(refusal))
        case errors.TooManyMoves(most):
            return _("too many moves: the limit is {most}").format(most=most)
        case errors.TooLarge(megabytes):
            return _("too large: the limit is {megabytes} MB").format(megabytes=megabytes)
        case errors.NotText():
            return _("this is not a text file")
    raise AssertionError(error)


def trouble(problem: troubles.Trouble) -> str:
    match problem:
        case troubles.NotSaving(cause):
            return _("Not saving: {cause}. You can play on.").format(cause=printable(cause))
        case troubles.Unreadable(path, cause):
            return _("{file} cannot be read: {cause}.").format(file=path.name, cause=printable(cause))
        case troubles.NewerData(path):
            return _("{file} is from a newer version of Aces Up, and is left untouched.").format(
                file=path.name
            )
        case troubles.SetAside(path):
            return _("The saved games were damaged, and are set aside as {file}.").format(file=path.name)
        case troubles.DamagedGame():
            return _("A saved game is damaged and cannot be opened. It is kept as it is.")
        case troubles.OpenElsewhere():
            return _("That game is open in another window.")
        case troubles.BadSetting(key, value, allowed):
            message = _("Settings: {key} cannot be {value}, so the default is used.")
            choices = f" ({', '.join(allowed)})" if allowed else ""
            return message.format(key=printable(key, 30), value=_quoted(value)) + choices
        case troubles.BadLine(number, text):
            message = _(
                'Settings: line {line}, {text}, is left out. Write as in theme = "dark" or clock = false.'
            )
            return message.format(line=number, text=_quoted(text))
        case troubles.RepeatedSetting(key):
            return _("Settings: {key} is given twice, so the first is used.").format(key=printable(key, 30))
        case troubles.KeyTaken(key, other):
            message = _("Settings: {key} asks for the key of {other}, so the default is used.")
            return message.format(key=key, other=other)
        case troubles.UnknownSetting(key):
            return _("Settings: unknown key {key}.").format(key=_quoted(key))
        case troubles.SettingsNotSaved(cause):
            return _("The settings are not saved: {cause}.").format(cause=printable(cause))
    raise AssertionError(problem)
