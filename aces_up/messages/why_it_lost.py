"""Names the move that lost a puzzle, and the card that then stays stuck."""

from aces_up.analysis.review.ways import card_moved
from aces_up.core.cards import ACE, Card
from aces_up.core.moves import Discard, Fill, FromReserve, Move
from aces_up.core.position import Position
from aces_up.messages.keys import Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.play.table.prompts import WhyItLost


def why_it_lost(prompt: WhyItLost) -> Sentences:
    return Sentence(_losing_move(prompt.position, prompt.move), "bad"), Sentence(_stuck_card(prompt.end))


def _losing_move(position: Position, move: Move) -> str:
    card = card_moved(position, move)
    if card is None:
        return _("You lost the win by dealing in row {row}.").format(row=position.row)
    if isinstance(move, Fill | FromReserve):
        return _("You lost the win by moving {card} to pile {pile}.").format(
            card=card.label, pile=move.gap + 1
        )
    if isinstance(move, Discard):
        return _("You lost the win by discarding {card}.").format(card=card.label)
    return _("You lost the win by putting {card} in the reserve.").format(card=card.label)


def _stuck_card(end: Position) -> str:
    """A lost game has no gap, and none of its top cards is beaten."""
    for card in end.tops:
        if not card.is_ace:
            ace = Card(ACE, card.suit)
            if ace == end.reserve:
                text = _("Even with the best play, {card} stays stuck, since {ace} is in the reserve.")
            else:
                text = _("Even with the best play, {card} stays stuck, since {ace} is covered.")
            return text.format(card=card.label, ace=ace.label)
    if end.reserve:
        text = _("Even with the best play, {card} stays stuck in the reserve.")
        return text.format(card=end.reserve.label)
    *_others, card, ace = max(end.piles, key=len)
    text = _("Even with the best play, {card} stays stuck under {ace}.")
    return text.format(card=card.label, ace=ace.label)
