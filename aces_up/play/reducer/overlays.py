"""Enters and leaves the modes that are shown over the player's game."""

from dataclasses import replace

from aces_up.play.reducer.moves import resume_automatic_moves
from aces_up.play.table.mode import Mode
from aces_up.play.table.state import Analysis, TableState


def enter(state: TableState, mode: Mode) -> TableState:
    """Open the mode in place of any overlays, so that leaving it returns to the game."""
    return enter_on_top(replace(state, overlays=()), mode)


def enter_on_top(state: TableState, mode: Mode) -> TableState:
    """Open the mode over the current one, so that leaving it returns there."""
    state = replace(state, overlays=(*state.overlays, mode), dialog=None, step_is_due=False)
    return resume_automatic_moves(state.without_feedback().with_cursor(0).with_tip(None))


def show(state: TableState, mode: Mode) -> TableState:
    """Like `enter`, but no automatic moves are started."""
    state = replace(state, overlays=(mode,), dialog=None, step_is_due=False)
    return state.without_feedback().with_cursor(0).with_tip(None)


def leave(state: TableState) -> TableState:
    """Close the top overlay. If there is none, go back from a viewed game to the game in progress."""
    if state.overlays:
        state = replace(state, overlays=state.overlays[:-1])
    else:
        state = replace(state, games=state.games[:1], analysis=Analysis())
    return resume_automatic_moves(replace(state, step_is_due=False).without_feedback().with_cursor(0))
