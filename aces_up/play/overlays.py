"""Puts a mode on the table, and comes back to what waited beneath it."""

from dataclasses import replace

from aces_up.play.mode import Mode
from aces_up.play.moves import resume_automatic_moves
from aces_up.play.state import Analysis, TableState


def enter(state: TableState, mode: Mode) -> TableState:
    """The mode takes the place of any overlays, so leaving it returns to the game."""
    return enter_on_top(replace(state, overlays=()), mode)


def enter_on_top(state: TableState, mode: Mode) -> TableState:
    """Leaving the mode returns to what is on the table now."""
    state = replace(state, overlays=(*state.overlays, mode), dialog=None, step_is_due=False)
    return resume_automatic_moves(state.without_feedback().with_cursor(0).with_tip(None))


def show(state: TableState, mode: Mode) -> TableState:
    """As `enter`, but the cards lie as they are: no move is made for the player."""
    state = replace(state, overlays=(mode,), dialog=None, step_is_due=False)
    return state.without_feedback().with_cursor(0).with_tip(None)


def leave(state: TableState) -> TableState:
    if state.overlays:
        state = replace(state, overlays=state.overlays[:-1])
    else:
        state = replace(state, games=state.games[:1], analysis=Analysis())
    return resume_automatic_moves(replace(state, step_is_due=False).without_feedback().with_cursor(0))
