"""What the deal key does in Firing Squad at the quick paces: it finishes the row, and then deals."""

from aces_up.core.actions import FollowUp
from aces_up.core.cards import Card
from aces_up.core.moves import Deal, Discard, FromReserve, Move
from aces_up.core.position import Position
from aces_up.play.reducer.moves import finish_automatic_moves, play
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.state import TableState


class FinishRow(ModeEvent):
    """Discards, returns the reserve's card to a gap, and deals, as one step to undo.

    It stops short if a card is uncovered, so that no row is dealt onto a card that the player has not seen
    on top.
    """

    def apply(self, state: TableState) -> TableState:
        before = state.position
        state = finish_automatic_moves(state)
        has_moved = False
        while not (state.request or state.position.is_over):
            position = state.position
            if _covered_cards(before) != _covered_cards(position) and not position.beaten:
                break
            move = _next_chore(position) or Deal()
            if move == Deal() and position != before and not position.stock:
                break
            state = play(state, FollowUp(move) if has_moved else move)
            if move == Deal():
                break
            has_moved = True
        return state


def _next_chore(position: Position) -> Move | None:
    """The next of the moves that come before a deal, if any is left."""
    if position.beaten:
        return Discard(position.beaten[0])
    return FromReserve(position.gaps[0]) if position.reserve and position.gaps else None


def _covered_cards(position: Position) -> set[Card]:
    return {card for pile in position.piles for card in pile[:-1]}
