"""What the score bar says."""

from aces_up.messages.keys import Sentence
from aces_up.messages.locale import _
from aces_up.messages.names import deal_name, kind_of_game, name_of
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.state import Guide, Replay, Retry, TableState, Verdict


def titles(state: TableState) -> tuple[str, ...]:
    """The longest first. Where only a part fits, it is the one that the player could not guess."""
    match game := state.mode:
        case Guide():
            return (_("Guided game"),)
        case Retry(choice=choice):
            return (_("Row {row} again").format(row=choice.row),)
        case Replay(choice=choice) if choice:
            return _("Row {row} at its best").format(row=choice.row), _("Answer")
        case Replay(subject=subject):
            return (_("Solution") if subject == "solution" else _("Best line"),)
        case PuzzleAttempt():
            return (deal_name(number),) if (number := state.game.deck.number) else ()
    rules = game.state.rules.name
    kind = kind_of_game(rules, game.level)
    deal = str(game.daily) if game.daily else deal_name(game.state.deck.number)
    if game.practice:
        return f"{kind} · {deal} · {_('practice')}", f"{deal} · {_('practice')}", _("practice")
    return f"{kind} · {deal}", *((deal, kind) if kind == name_of("classic") else (kind, name_of(rules)))


def verdict(found: Verdict) -> Sentence:
    match found:
        case Verdict("thinking"):
            return Sentence("… " + _("thinking"))
        case Verdict("winnable"):
            return Sentence("✓ " + _("can be won"), "good")
        case Verdict("unwinnable", None):
            return Sentence("× " + _("cannot be won"), "bad")
        case Verdict("unwinnable", score):
            return Sentence("× " + _("cannot be won, max {score}").format(score=score), "bad")
    return Sentence("? " + _("unknown"))
