"""The reducer: the only function that makes the next game state from the current one."""

from collections.abc import Sequence
from dataclasses import replace

from aces_up.core import refusals
from aces_up.core.actions import (
    Action,
    DiscardAll,
    FollowUp,
    PlayPile,
    PlayReserve,
    Redo,
    RedoAll,
    Restart,
    Seek,
    Undo,
)
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, Move, Pile, ToReserve
from aces_up.core.position import Position
from aces_up.core.state import GameState, Step


def reduce(state: GameState, action: Action) -> GameState:
    """The state after an action. Raises a `Refused` that says why, if the action is not allowed."""
    position = state.position
    match action:
        case Undo() | Restart():
            if not state.cursor:
                raise refusals.NothingToUndo
            return replace(state, cursor=_next_undo_point(state, -1) if action == Undo() else 0)
        case Redo() | RedoAll():
            if state.cursor == len(state.steps):
                raise refusals.NothingToRedo
            return replace(
                state, cursor=_next_undo_point(state, +1) if action == Redo() else len(state.steps)
            )
        case Seek(cursor):
            return replace(state, cursor=max(0, min(cursor, len(state.steps))))
        case FollowUp(move):
            return _with_moves(state, [move], joined=True)
        case DiscardAll():
            if not position.beaten:
                raise refusals.GameOver if position.is_over else refusals.NothingBeaten
            return _with_moves(state, position.sweep())
        case PlayPile(pile):
            return reduce(state, _move_from(position, pile))
        case PlayReserve():
            return reduce(state, FromReserve(min(position.gaps, default=0)))
        case Discard() | Fill() | Deal() | ToReserve() | FromReserve():
            return _with_moves(state, [action])
    raise TypeError(f"not an action: {action!r}")


def _next_undo_point(state: GameState, direction: int) -> int:
    """The cursor after one undo (`direction` -1) or one redo (+1). Joined steps are passed together."""
    cursor = state.cursor + direction
    while 0 < cursor < len(state.steps) and state.steps[cursor].joined:
        cursor += direction
    return cursor


def _move_from(position: Position, pile: Pile) -> Move:
    """The move that `PlayPile` means. If none is possible, a discard, whose refusal then says why."""
    refusal = position.refusal(Discard(pile))
    if isinstance(refusal, refusals.NotBeaten):
        if position.gaps:
            return Fill(pile, position.gaps[0])
        if position.rules.reserve:
            return ToReserve(pile)
    return Discard(pile)


def _with_moves(state: GameState, moves: Sequence[Move], joined: bool = False) -> GameState:
    """The state after these moves, as one undo step. With `joined`, they join the step before them."""
    position = state.position
    played = list[Step]()
    for move in moves:
        position = position.play(move)
        played.append(Step(move, position, joined=joined or bool(played)))

    # Playing the undone moves again counts as a redo. It keeps the remaining undone moves, and does not set
    # `second_guessed`, since the player has not used what they saw of the stock.
    undone = state.steps[state.cursor :]
    is_redo = all(new.move == old.move for new, old in zip(played, undone, strict=False))
    rest = undone[len(played) :] if is_redo else ()
    if rest:
        rest = (rest[0]._replace(joined=False), *rest[1:])
    return replace(
        state,
        steps=(*state.steps[: state.cursor], *played, *rest),
        cursor=state.cursor + len(played),
        second_guessed=state.second_guessed or (not is_redo and any(step.move == Deal() for step in undone)),
    )
