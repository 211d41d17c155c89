"""A widget that paints its own lines, and a way to send those that have changed straight to the terminal.

Textual's compositor would cut and join every line between the score bar and the message anew for each move,
which takes longer than the move, its save and its drawing together. No upstream issue is known.
"""

from collections.abc import Mapping

from rich.console import Console
from textual._compositor import CompositorUpdate
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget


class QuickWidget(Widget, inherit_css=False):
    needs_repaint = False  # until its lines have been sent
    _shown: tuple[Size, list[Strip]] | None = None

    def paint(self, size: Size) -> list[Strip]:
        raise NotImplementedError

    def refresh_by_textual(self) -> None:
        """The slow way, which knows what lies over what."""
        self._shown, self.needs_repaint = None, False
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        size, shown = self.outer_size, self._shown
        lines = shown[1] if shown and shown[0] == size else self._keep(self.paint(size))
        lines = lines[crop.y : crop.bottom]
        return lines if crop.width == size.width else [line.crop(crop.x, crop.right) for line in lines]

    def _keep(self, lines: list[Strip]) -> list[Strip]:
        for line_filter in self.get_line_filters():
            lines = [line.apply_filter(line_filter, TRANSPARENT) for line in lines]
        self._shown, self.needs_repaint = (self.outer_size, lines), False
        return lines


class _Frame(CompositorUpdate):
    def __init__(self) -> None:
        self.lines: list[tuple[int, int, Strip]] = []

    def render_segments(self, console: Console) -> str:
        return "".join(f"\x1b[{y + 1};{x + 1}H{line.render(console)}" for x, y, line in self.lines)


def send_frame(screen: Screen[None], painted: Mapping[QuickWidget, list[Strip]]) -> None:
    app, frame = screen.app, _Frame()
    for widget, lines in painted.items():
        old, (left, top, _, _) = widget._shown, widget.region
        if app._batch_count or not old or old[0] != widget.outer_size:
            widget.refresh_by_textual()
        else:
            pairs = enumerate(zip(old[1], widget._keep(lines), strict=True), top)
            frame.lines += [(left, y, line) for y, (was, line) in pairs if line != was]
    if frame.lines:
        app._display(screen, frame)  # type: ignore[arg-type]
