"""Tells the clicks that the player meant for the game from those that only bring its window forward.

Textual passes on both. It also makes a click of a release whose press it never saw.
"""

from math import inf

from textual import events

_ACTIVATION = 0.25  # seconds; a press this soon after the window came forward is what brought it forward


class ClickFilter:
    def __init__(self) -> None:
        self._is_in_front = True
        self._came_forward = -inf
        self._pressed: set[int] = set()  # the buttons whose press was let through

    def accepts(self, event: events.Event) -> bool:
        """Whether the app should handle this event. Call it with every event, as each arrives."""
        match event:
            case events.AppBlur():
                self._is_in_front = False
            case events.AppFocus() | events.Key():
                self._come_forward(event.time)
            case events.MouseDown():
                self._come_forward(event.time)  # Some terminals report the press before the focus.
                if event.time - self._came_forward < _ACTIVATION:
                    self._pressed.discard(event.button)
                    return False
                self._pressed.add(event.button)
            case events.MouseUp():
                if event.button not in self._pressed:
                    return False
                self._pressed.remove(event.button)
        return True

    def _come_forward(self, now: float) -> None:
        if not self._is_in_front:
            self._is_in_front, self._came_forward = True, now
