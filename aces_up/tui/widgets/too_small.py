"""The notice that covers a screen while the window is too small for it."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from aces_up.messages.locale import _
from aces_up.tui.drawing.geometry import MIN_WINDOW_SIZE


def is_too_small(window: Size) -> bool:
    return window.width < MIN_WINDOW_SIZE.width or window.height < MIN_WINDOW_SIZE.height


class TooSmall(Widget):
    def on_mount(self) -> None:
        self.check()

    def check(self) -> None:
        self.display = is_too_small(self.app.size)

    def render(self) -> Content:
        needed, size = ("{}x{}".format(*size) for size in (MIN_WINDOW_SIZE, self.app.size))
        return Content(
            _("The window must be at least {needed}. It is now {size}.").format(needed=needed, size=size)
        )
