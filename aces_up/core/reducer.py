"""The only way from one game state to the next."""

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


def reduce(state: GameState, action: Action, *, auto_discard: bool = False) -> GameState:
    """The state after an action. Raises a `Refused` that says why, if the action is not allowed.

    With `auto_discard`, the discards that a move makes possible are played in the same undo step. That
    is for other programs: the table shows them one by one, each as a `FollowUp`.
    """
    position = state.position
    match action:
        case Undo() | Restart():
            if not state.cursor:
                raise refusals.NothingToUndo
            return replace(state, cursor=_stop(state, -1) if action == Undo() else 0)
        case Redo() | RedoAll():
            if state.cursor == len(state.steps):
                raise refusals.NothingToRedo
            return replace(state, cursor=_stop(state, +1) if action == Redo() else len(state.steps))
        case Seek(cursor):
            return replace(state, cursor=max(0, min(cursor, len(state.steps))))
        case FollowUp(move):
            return _played(state, [move], joined=True)
        case DiscardAll():
            if not position.beaten:
                raise refusals.GameOver if position.is_over else refusals.NothingBeaten
            return _played(state, position.sweep())
        case PlayPile(pile):
            return reduce(state, _move_from(position, pile), auto_discard=auto_discard)
        case PlayReserve():
            return reduce(state, FromReserve(min(position.gaps, default=0)), auto_discard=auto_discard)
        case Discard() | Fill() | Deal() | ToReserve() | FromReserve():
            return _played(state, [action, *position.play(action).sweep()] if auto_discard else [action])
    raise TypeError(f"not an action: {action!r}")


def _stop(state: GameState, direction: int) -> int:
    cursor = state.cursor + direction
    while 0 < cursor < len(state.steps) and state.steps[cursor].joined:
        cursor += direction
    return cursor


def _move_from(position: Position, pile: Pile) -> Move:
    refusal = position.refusal(Discard(pile))
    if isinstance(refusal, refusals.NotBeaten):
        if position.gaps:
            return Fill(pile, position.gaps[0])
        if position.rules.reserve:
            return ToReserve(pile)
    return Discard(pile)


def _played(state: GameState, moves: Sequence[Move], joined: bool = False) -> GameState:
    position, played = state.position, list[Step]()
    for move in moves:
        position = position.play(move)
        played.append(Step(move, position, joined=joined or bool(played)))

    # Playing the undone moves again is a redo: it keeps the rest of them, and uses no knowledge of the stock.
    undone = state.steps[state.cursor :]
    same = all(new.move == old.move for new, old in zip(played, undone, strict=False))
    rest = undone[len(played) :] if same else ()
    if rest:
        rest = (rest[0]._replace(joined=False), *rest[1:])
    return replace(
        state,
        steps=(*state.steps[: state.cursor], *played, *rest),
        cursor=state.cursor + len(played),
        second_guessed=state.second_guessed or (not same and any(step.move == Deal() for step in undone)),
    )
