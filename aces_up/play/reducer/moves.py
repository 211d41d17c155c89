"""Makes the player's moves in any mode, and the automatic moves that follow them."""

from dataclasses import replace

from aces_up.core.actions import Action, FollowUp, Redo, RedoAll, Restart, Seek, Undo
from aces_up.core.moves import Discard, FromReserve, Move, ToReserve
from aces_up.core.reducer import reduce
from aces_up.core.refusals import NothingToUndo, Refused
from aces_up.play.table.state import TableState

UndoOrRedo = Undo | Redo | Restart | RedoAll

# An ignored command works again after this long without a key. It is longer than a held key takes to repeat.
_PAUSE_SECONDS = 0.7


def play(state: TableState, action: Action) -> TableState:
    """Make a move.

    The core's `reduce` checks the rules; if it refuses, the state gets the reason as a notice.
    """
    try:
        cards = reduce(state.cards, action)
    except Refused as refusal:
        return state.with_notice(refusal)
    move = cards.steps[state.cards.cursor].move
    by_player = not isinstance(action, FollowUp)
    after = state.mode.intercept_move(state, move, cards)
    if after is None:
        after = state.mode.with_cards(state.without_feedback(), cards)
        after = after.mode.after_move(after, move, by_player)
    if isinstance(move, ToReserve):
        after = after.marked_seen("reserve")
    elif isinstance(move, FromReserve):
        after = after.marked_seen("from reserve")
    return start_automatic_moves(after)


def undo_or_redo(state: TableState, action: UndoOrRedo) -> TableState:
    """Step back or forward through the moves that have been made."""
    state = replace(state, step_is_due=False)
    try:
        cards = reduce(state.cards, _within_the_mode(state, action))
    except Refused as refusal:
        return state.with_notice(refusal)
    return state.mode.with_cards(state.without_feedback(), cards)


def _within_the_mode(state: TableState, action: UndoOrRedo) -> Action:
    """The action, limited so that undo never goes back past the start of the mode."""
    if isinstance(action, Redo | RedoAll):
        return action
    if not state.can_undo:
        raise NothingToUndo
    stop = state.mode.undo_stop() if isinstance(action, Undo) else None
    if stop is None:
        stop = reduce(state.cards, action).cursor
    return Seek(max(state.mode.start, stop))


# Moves that are made for the player. The front end sends `Timer.STEP` for each, after `step_delay` seconds.


def step_delay(state: TableState) -> float | None:
    """The seconds until the front end should send `Timer.STEP`, or None if it should not."""
    if not (state.step_is_due or state.ignored_command) or state.dialog or state.request:
        return None
    step = state.mode.automatic_step(state) if state.step_is_due else None
    return step.seconds if step else _PAUSE_SECONDS


def automatic_move(state: TableState) -> Move | None:
    """The next automatic move, if it is a new move. The steps of a replay only redo old moves."""
    step = state.mode.automatic_step(state)
    return step.action.move if step and isinstance(step.action, FollowUp) else None


def start_automatic_moves(state: TableState) -> TableState:
    move = None if state.request else automatic_move(state)
    # Without animations, discards are made at once.
    if isinstance(move, Discard) and not state.settings.animations:
        return play(state, FollowUp(move))
    return replace(state, step_is_due=bool(move))


def resume_automatic_moves(state: TableState) -> TableState:
    """Start the automatic moves after a change of mode or game, unless the player has undone a move."""
    return state if state.can_redo or state.position.is_over else start_automatic_moves(state)


def take_step(state: TableState) -> TableState:
    """Make the automatic move that is due, or else end the pause in which a command is ignored."""
    step = state.mode.automatic_step(state) if state.step_is_due else None
    if step is None:
        return replace(state, step_is_due=False, ignored_command=None)
    if isinstance(step.action, FollowUp):
        return play(state, step.action)
    after = undo_or_redo(state, step.action) if state.can_redo else state
    return replace(after, step_is_due=after.mode.automatic_step(after) is not None)


def finish_automatic_moves(state: TableState) -> TableState:
    """Make all the pending automatic moves at once."""
    while state.step_is_due and not state.request and automatic_move(state):
        state = take_step(state)
    return state
