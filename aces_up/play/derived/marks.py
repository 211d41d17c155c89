"""Which places on the table are highlighted, and why."""

from typing import NamedTuple

from aces_up.core.moves import Deal, Fill, FromReserve, Move, ToReserve
from aces_up.play.table.mode import CardMark
from aces_up.play.table.state import RESERVE, STOCK, Place, TableState


class Marks(NamedTuple):
    beaten: list[Place]
    # Moving their top card would uncover another card, free the reserve, or change a face-up row's landing.
    movable: list[Place]
    cursor: Place | None
    hinted: Place | None
    targets: list[Place]  # where the held card or the hinted card can go
    stock_is_face_up: bool
    way: tuple[CardMark, ...]  # The marks of a way that is shown. Meanwhile no other card is highlighted.


# A cache of the last result, since all six columns of the table ask about the same state.
_latest_state_and_marks: tuple[TableState, Marks] | None = None


def marks(state: TableState) -> Marks:
    global _latest_state_and_marks
    if not _latest_state_and_marks or _latest_state_and_marks[0] is not state:
        _latest_state_and_marks = state, _compute_marks(state)
    return _latest_state_and_marks[1]


def _compute_marks(state: TableState) -> Marks:
    position, mode, pointer, hint = state.position, state.mode, state.pointer, state.feedback.hint
    movable: list[Place] = []
    way = mode.card_marks()
    # A card is marked as movable only if none is beaten, so that mark too would give the beaten ones away.
    shows_marks = state.shows_marks and way is None
    if mode.takes_moves and shows_marks and pointer.held is None and not hint and not position.beaten:
        movable = position.uncovering
        if mode.stock_is_face_up:
            movable = sorted(movable + position.sliding)
        if position.reserve and position.gaps:
            movable.append(RESERVE)
    move = mode.marked_move(state)
    source, target = _source_and_target(move) if move else (None, None)
    if hint and not hint.shows_gap:
        target = None
    return Marks(
        position.beaten if shows_marks else [],
        movable,
        pointer.cursor if pointer.shows_cursor and mode.takes_moves else None,
        source,
        state.targets if target is None else [target],
        mode.stock_is_face_up,
        way or (),
    )


def _source_and_target(move: Move) -> tuple[Place, Place | None]:
    match move:
        case Deal():
            return STOCK, None
        case Fill(pile, gap):
            return pile, gap
        case ToReserve(pile):
            return pile, RESERVE
        case FromReserve(gap):
            return RESERVE, gap
    return move.pile, None
