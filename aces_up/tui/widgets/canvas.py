"""A widget that paints its own lines. Everything that a move repaints is one, since it is twice as fast."""

from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from aces_up.tui.look import Look


class Canvas(Widget):
    look: var[Look] = var(Look(), init=False)

    _painted: tuple[Size, list[Strip]] | None = None

    def paint(self, size: Size) -> list[Strip]:
        raise NotImplementedError

    def repaint(self) -> None:
        self._painted = None
        self.refresh()

    def watch_look(self) -> None:
        self.repaint()

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks every widget for its lines at every repaint, so they are kept, ready to show.
        size = self.outer_size
        if not self._painted or self._painted[0] != size:
            lines = self.paint(size)
            for line_filter in self.get_line_filters():
                lines = [line.apply_filter(line_filter, TRANSPARENT) for line in lines]
            self._painted = size, lines
        lines = self._painted[1][crop.y : crop.bottom]
        return lines if crop.width == size.width else [line.crop(crop.x, crop.right) for line in lines]
