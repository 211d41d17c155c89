"""The moves that are made for the player, and how quickly."""

from aces_up.core.moves import Deal, Discard, FromReserve, Move, ToReserve
from aces_up.core.position import Position
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.state import Replay, Retry, TableState

_DISCARD, _DEAL, _REPLAY = 0.22, 0.55, 0.6  # seconds before each
_LOOK = 1.5  # at a replay's first table
_END = 0.7  # while a key that was meant for the game cannot start the next one


def automatic_move(state: TableState) -> Move | None:
    mode, position = state.mode, state.position
    pace = state.settings.pace if isinstance(mode, Game | Retry) else "manual"
    is_exercise = isinstance(mode, PuzzleAttempt | Retry) and position.rules.must_discard
    if pace == "manual" and not is_exercise:
        return None
    if beaten := position.beaten:
        return Discard(beaten[0])
    # A game that is only looked at must not play itself.
    if pace == "choices" and not state.behind and position.stock and not offers_choice(position):
        return Deal()
    return None


def offers_choice(position: Position) -> bool:
    """Whether a move would uncover a card, or free the reserve."""
    return bool(position.uncovering) or any(
        isinstance(move, FromReserve) or (isinstance(move, ToReserve) and len(position.piles[move.pile]) > 1)
        for move in (position.legal_moves if position.rules.reserve else ())
    )


def delay(state: TableState) -> float | None:
    """Seconds until the front end is to send `Timer.STEP`, or None if nothing is waiting for it."""
    if not state.step_is_due or state.dialog or state.request:
        return None
    if isinstance(state.mode, Replay):
        return _LOOK if state.game.cursor == state.mode.diverges_at else _REPLAY
    move = automatic_move(state)
    return _END if move is None else _DEAL if move == Deal() else _DISCARD
