"""Filters out the click that only brings the game's window to the front.

Textual passes that click on like any other. It also treats a button's release as a click even if it never saw
the press.
"""

from math import inf

from textual import events

# A press within this many seconds of the window gaining focus is taken to be the click that focused it.
_FOCUS_CLICK_SECONDS = 0.25


class ClickFilter:
    def __init__(self) -> None:
        self._has_focus = True
        self._focused_at = -inf
        self._pressed: set[int] = set()  # the buttons whose press was let through

    def accepts(self, event: events.Event) -> bool:
        """Whether the app should handle this event. Call it with every event, as each arrives."""
        match event:
            case events.AppBlur():
                self._has_focus = False
            case events.AppFocus() | events.Key():
                self._gain_focus(event.time)
            case events.MouseDown():
                self._gain_focus(event.time)  # Some terminals report the press before the focus.
                if event.time - self._focused_at < _FOCUS_CLICK_SECONDS:
                    self._pressed.discard(event.button)
                    return False
                self._pressed.add(event.button)
            case events.MouseUp():
                if event.button not in self._pressed:
                    return False
                self._pressed.remove(event.button)
        return True

    def _gain_focus(self, now: float) -> None:
        if not self._has_focus:
            self._has_focus, self._focused_at = True, now
