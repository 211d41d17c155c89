"""Which places stand out on the table."""

from typing import NamedTuple

from aces_up.core.moves import Deal, Fill, FromReserve, Move, ToReserve
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.commands import takes_moves
from aces_up.play.state import RESERVE, STOCK, Place, Replay, TableState


class Marks(NamedTuple):
    beaten: list[Place]
    movable: list[Place]  # Their top card would uncover another, or free the reserve.
    cursor: Place | None
    hinted: Place | None
    targets: list[Place]  # of the held card or the hint
    stock_is_face_up: bool


_latest: tuple[TableState, Marks] | None = None  # Six columns ask about each state.


def marks(state: TableState) -> Marks:
    global _latest
    if not _latest or _latest[0] is not state:
        _latest = state, _marks(state)
    return _latest[1]


def _marks(state: TableState) -> Marks:
    position, mode, game = state.position, state.mode, state.game
    is_free = takes_moves(state) and state.held is None and not state.hint
    beaten = position.beaten
    movable = [*position.uncovering, *[RESERVE] * bool(position.reserve and position.gaps)]
    move = state.hint.move if state.hint else None
    if isinstance(mode, Replay) and state.can_redo:
        move = game.steps[game.cursor].move
    source, target = _ends(move) if move else (None, None)
    target = target if not state.hint or state.hint.shows_gap else None
    return Marks(
        beaten,
        movable if is_free and not beaten else [],
        state.cursor if state.shows_cursor and takes_moves(state) else None,
        source,
        state.targets if target is None else [target],
        isinstance(mode, PuzzleAttempt) or (isinstance(mode, Replay) and mode.subject == "solution"),
    )


def _ends(move: Move) -> tuple[Place, Place | None]:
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
