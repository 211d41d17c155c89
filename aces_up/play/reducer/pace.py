"""The automatic moves that the setting `pace` asks for, and the pause before each."""

from aces_up.core.actions import FollowUp
from aces_up.core.moves import Deal, Discard
from aces_up.core.position import Position
from aces_up.play.reducer.certain_wins import move_of_certain_win
from aces_up.play.table.mode import AutomaticStep

_SECONDS_BEFORE_DISCARD = 0.22
_SECONDS_BEFORE_FINISHING_MOVE = 0.35
_SECONDS_BEFORE_DEAL = 0.55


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
    """Deal if there is no choice to make. With a reserve there always is one."""
    if not position.stock or position.beaten or position.uncovering or position.rules.reserve:
        return None
    return AutomaticStep(FollowUp(Deal()), _SECONDS_BEFORE_DEAL)


def automatic_finish(position: Position) -> AutomaticStep | None:
    """Make the next move of a win that no choice can lose any more."""
    move = move_of_certain_win(position)
    return AutomaticStep(FollowUp(move), _SECONDS_BEFORE_FINISHING_MOVE) if move else None
