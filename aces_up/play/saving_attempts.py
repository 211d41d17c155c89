"""Saves the attempts at puzzles and at returning mistakes. It is loaded with the first of them."""

from collections.abc import Iterable
from dataclasses import replace

from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.modes.five import five_on_the_table, with_stored_result
from aces_up.play.modes.mistakes import MistakeMode
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.play.state import TableState
from aces_up.storage.saves import Saves


def save_attempts(saves: Saves, state: TableState, attempts: Iterable[PuzzleAttempt]) -> TableState:
    """Returns the state with what another window has meanwhile decided about these attempts."""
    for attempt in attempts:
        state = _with_stored_attempt(state, saves.save_puzzle(attempt))
    five = five_on_the_table(state)
    if five and five.result != five.stored:  # A puzzle has just got its mark, so the streak may have grown.
        state = with_stored_result(state, saves.five(five.stored.day))
    return state


def _with_stored_attempt(state: TableState, attempt: PuzzleAttempt) -> TableState:
    mode = state.mode
    if (
        isinstance(mode, PuzzleMode | MistakeMode)
        and mode.attempt.uid == attempt.uid
        and mode.attempt != attempt
    ):
        return state.with_overlay(replace(mode, attempt=attempt))
    return state
