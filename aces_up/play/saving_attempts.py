"""Saves the attempts at puzzles and at retried mistakes. It is imported only when one is first saved."""

from collections.abc import Iterable

from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.modes.five import daily_five_on_the_table, with_stored_result
from aces_up.play.state import TableState
from aces_up.storage.saves import Saves


def save_attempts(saves: Saves, state: TableState, attempts: Iterable[PuzzleAttempt]) -> TableState:
    """Save the attempts, and return the state with any verdicts that other windows have stored for them."""
    for attempt in attempts:
        state = state.mode.with_stored_attempt(state, saves.save_puzzle(attempt))
    five = daily_five_on_the_table(state)
    if five and five.result != five.stored:  # A puzzle has just got its mark, so the streak may have grown.
        state = with_stored_result(state, saves.daily_five(five.stored.day))
    return state
