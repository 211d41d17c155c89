"""A list of one-line rows to choose from."""

from collections.abc import Iterable

from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList


class RowList(OptionList):
    def show(self, rows: Iterable[Content]) -> None:
        """Replace the rows, and keep the highlight at the same index."""
        at = self.highlighted or 0
        self.set_options(rows)
        self.highlighted = at

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if y + self.scroll_offset.y != self.highlighted or not line:
            return line
        # Reversed, so that the chosen row also shows where there are no colours.
        return Strip([Segment(line.text, Style(reverse=True) + next(iter(line)).style)])
