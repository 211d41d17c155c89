"""What the message line says: what can be done now, or why not. Keys stand between backticks."""

from typing import TYPE_CHECKING

from aces_up.core import refusals
from aces_up.core.cards import Card
from aces_up.core.moves import Deal, Pile
from aces_up.core.position import Position, Status
from aces_up.tui.keymap import Keymap
from aces_up.tui.look import Line
from aces_up.words.locale import _
from aces_up.words.refusals import why

if TYPE_CHECKING:
    from aces_up.analysis.advice import Advice


def next_step(position: Position, keymap: Keymap) -> Line:
    keys = keymap.in_text
    if position.status is Status.WON:
        return Line(
            _("You won! All four aces are up: 48/48. Press {new} for a new game.").format(**keys), "good"
        )
    if position.status is Status.LOST:
        text = _(
            "Game over: {score}/48, {count} cards left. Press {review} for a review, {new} for a new game."
        )
        return Line(text.format(score=position.score, count=sum(map(len, position.piles)), **keys))
    for pile, card in enumerate(position.piles):
        if beater := position.beater(pile):
            text = _("{beater} beats {card}: press {key} or click it to discard.")
            return Line(text.format(beater=beater.label, card=card[-1].label, key=keys[f"pile_{pile + 1}"]))
    if position.uncovering:
        if position.refusal(Deal()):
            text = _("Move a card into the gap: press {choice}, or click the card.")
        else:
            text = _("Press {choice} to move a card into the gap, or {deal} to deal.")
        return Line(text.format(choice=_keys_for(position.uncovering, keymap), **keys))
    return Line(_("Press {deal} or click the stock to deal.").format(**keys))


def refused(refusal: refusals.Refused, position: Position, keymap: Keymap) -> Line:
    if isinstance(refusal, refusals.GameOver):
        return Line(next_step(position, keymap).text, "bad")
    if isinstance(refusal, refusals.DiscardFirst | refusals.FillFirst):
        key = _keys_for(position.beaten[:1] or position.uncovering, keymap)
        return Line(f"{why(refusal)} {_('Press {key}.').format(key=key)}", "bad")
    return Line(f"{why(refusal)} {next_step(position, keymap).text}", "bad")


def holding(card: Card, keymap: Keymap) -> Line:
    text = _("Holding {card}: choose a gap and press {play}, or click it. {cancel} puts it back.")
    return Line(text.format(card=card.label, **keymap.in_text))


def hint(advice: "Advice", keymap: Keymap) -> Line:
    from aces_up.words import coaching

    again = _("{hint} plays it.").format(**keymap.in_text)
    gap = "\n" if advice.trained else " "  # The warning that it is not trained needs the room.
    return Line(f"{coaching.reason(advice.reason)}{gap}{coaching.prospects(advice)} {again}")


def _keys_for(piles: list[Pile], keymap: Keymap) -> str:
    *others, last = (keymap.in_text[f"pile_{pile + 1}"] for pile in piles)
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last
