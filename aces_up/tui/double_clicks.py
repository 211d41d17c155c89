"""Drops the second half of a double click, if the first half has changed what is on the screen.

Otherwise it would answer a question that the player has not read, or play a card that they have not seen.
"""

from collections.abc import Hashable
from typing import NamedTuple

from textual import events
from textual.geometry import Offset

from aces_up.play.table.state import Feedback, TableState

_SLOWEST_DOUBLE_CLICK = 0.5  # seconds, the default of Windows and macOS
_MOST_DRIFT = 1  # cells that a hand may move between the two halves


class _Press(NamedTuple):
    time: float
    at: Offset
    state: TableState


class DoubleClickFilter:
    def __init__(self) -> None:
        self._last: _Press | None = None
        self._is_dropping = False

    def accepts(self, event: events.Event, state: TableState) -> bool:
        """Call it with each input, once the input before it has been handled."""
        if isinstance(event, events.MouseDown):
            press = _Press(event.time, event.screen_offset, state)
            self._is_dropping = self._last is not None and _comes_too_soon(self._last, press)
            if not self._is_dropping:
                self._last = press
        return not (self._is_dropping and isinstance(event, events.MouseDown | events.MouseUp))


def _comes_too_soon(first: _Press, second: _Press) -> bool:
    drift = max(map(abs, second.at - first.at))
    if second.time - first.time > _SLOWEST_DOUBLE_CLICK or drift > _MOST_DRIFT:
        return False
    before, after = first.state, second.state
    has_new_reply = after.feedback not in (before.feedback, Feedback())
    return has_new_reply or _scene(before) != _scene(after) or _has_changed_the_choice(before, after)


def _has_changed_the_choice(before: TableState, after: TableState) -> bool:
    """Whether a new move has dealt a row or emptied the reserve. An undo or a redo may be repeated."""
    if after.mode.row_strip() or after.cards.steps == before.cards.steps:
        return False
    has_emptied_reserve = bool(before.position.reserve and not after.position.reserve)
    return has_emptied_reserve or after.position.row > before.position.row


def _scene(state: TableState) -> Hashable:
    """The review is one scene, so that its rows can be clicked through quickly."""
    table = "review" if state.mode.row_strip() else (state.mode.identity, state.mode.takes_moves)
    return state.dialog, state.request, table
