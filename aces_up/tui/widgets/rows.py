"""A list of one-line rows to choose from."""

from collections.abc import Iterable

from rich.style import Style
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList


class Rows(OptionList):
    def show(self, rows: Iterable[Content]) -> None:
        """Replace the rows, and stay at the same place in them."""
        at = self.highlighted or 0
        self.set_options(rows)
        self.highlighted = at

    def render_line(self, y: int) -> Strip:
        # Reversed, so that the chosen row also shows where there are no colours.
        chosen = y + self.scroll_offset.y == self.highlighted
        return super().render_line(y).apply_style(Style(reverse=True)) if chosen else super().render_line(y)
