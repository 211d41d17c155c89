"""The automatic discards and deals that the setting `pace` asks for, and the pause before each."""

from aces_up.core.actions import FollowUp
from aces_up.core.moves import Deal, Discard, FromReserve, ToReserve
from aces_up.core.position import Position
from aces_up.play.table.mode import AutomaticStep

_SECONDS_BEFORE_DISCARD, _SECONDS_BEFORE_DEAL = 0.22, 0.55  # seconds


def automatic_discard(position: Position) -> AutomaticStep | None:
    beaten = position.beaten
    return AutomaticStep(FollowUp(Discard(beaten[0])), _SECONDS_BEFORE_DISCARD) if beaten else None


def automatic_safe_discard(position: Position) -> AutomaticStep | None:
    """Discard a beaten card only if it cannot itself beat any card that is still in the game."""
    cards = [card for pile in (*position.piles, position.stock) for card in pile]
    if position.reserve:
        cards.append(position.reserve)
    for pile in position.beaten:
        if not any(position.piles[pile][-1].beats(card) for card in cards):
            return AutomaticStep(FollowUp(Discard(pile)), _SECONDS_BEFORE_DISCARD)
    return None


def automatic_deal(position: Position) -> AutomaticStep | None:
    if position.stock and not offers_choice(position):
        return AutomaticStep(FollowUp(Deal()), _SECONDS_BEFORE_DEAL)
    return None


def offers_choice(position: Position) -> bool:
    """Whether a move would uncover a card, or free the reserve."""
    return bool(position.uncovering) or any(
        isinstance(move, FromReserve) or (isinstance(move, ToReserve) and len(position.piles[move.pile]) > 1)
        for move in (position.legal_moves if position.rules.reserve else ())
    )
