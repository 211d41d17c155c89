"""A widget that paints its own lines, and sends only those that have changed straight to the terminal.

Textual's compositor would cut and join every line between the score bar and the message anew for each move,
which takes longer than the move, its save and its drawing together. No upstream issue is known.
"""

import asyncio
from weakref import WeakKeyDictionary

from rich.console import Console
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

_waiting = WeakKeyDictionary[App[object], list["QuickWidget"]]()  # They go out together, as one frame.


class QuickWidget(Widget, inherit_css=False):
    _painted: tuple[Size, list[Strip]] | None = None

    @property
    def is_covered(self) -> bool:
        return self.screen is not self.app.screen

    def paint(self, size: Size) -> list[Strip]:
        raise NotImplementedError

    def repaint(self) -> None:
        if not (waiting := _waiting.setdefault(self.app, [])):
            asyncio.get_running_loop().call_soon(send_frame, self.app)
        if self not in waiting:
            waiting.append(self)

    def repaint_all(self) -> None:
        """By Textual's own way, which knows what lies over what."""
        self._painted = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._painted or self._painted[0] != self.outer_size:
            self._painted = self.outer_size, self._filtered(self.outer_size)
        size, lines = self._painted[0], self._painted[1][crop.y : crop.bottom]
        return lines if crop.width == size.width else [line.crop(crop.x, crop.right) for line in lines]

    def changed_lines(self) -> list[tuple[int, int, Strip]]:
        if not self._painted or self.is_covered or self.app._batch_count:
            self.repaint_all()
            return []
        (size, old), (left, top, _, _) = self._painted, self.region
        self._painted = size, (new := self._filtered(size))
        return [
            (left, y, line) for y, (was, line) in enumerate(zip(old, new, strict=True), top) if line != was
        ]

    def _filtered(self, size: Size) -> list[Strip]:
        lines = self.paint(size)
        for line_filter in self.get_line_filters():
            lines = [line.apply_filter(line_filter, TRANSPARENT) for line in lines]
        return lines


class _Frame(CompositorUpdate):
    def __init__(self, lines: list[tuple[int, int, Strip]]) -> None:
        self.lines = lines

    def render_segments(self, console: Console) -> str:
        return "".join(f"\x1b[{y + 1};{x + 1}H{line.render(console)}" for x, y, line in self.lines)


def send_frame(app: App[object]) -> None:
    """Paints the widgets that have asked for it. If nobody calls this, the event loop soon does."""
    widgets = [widget for widget in _waiting.pop(app, ()) if widget.is_attached and app.screen_stack]
    try:
        if lines := [line for widget in widgets for line in widget.changed_lines()]:
            app._display(app.screen, _Frame(lines))  # type: ignore[arg-type]
    except Exception as error:  # The event loop would only log it.
        app._handle_exception(error)
