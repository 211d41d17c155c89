"""The notice that covers a screen while the window is too small for it."""

from textual.content import Content
from textual.widget import Widget

from aces_up.tui.drawing.geometry import LEAST_SIZE
from aces_up.words.locale import _


class TooSmall(Widget):
    def on_mount(self) -> None:
        self.check()

    def check(self) -> None:
        width, height = self.app.size
        self.display = width < LEAST_SIZE.width or height < LEAST_SIZE.height

    def render(self) -> Content:
        needed, size = ("{}x{}".format(*size) for size in (LEAST_SIZE, self.app.size))
        return Content(_("The game needs {needed}. This window is {size}.").format(needed=needed, size=size))
