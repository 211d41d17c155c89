"""The keys at the bottom of a dialog. Their commands are the dialog's actions."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.strip import Strip

from aces_up.messages.keys import FooterKey
from aces_up.tui.widgets.footer import Footer, draw_keys, keys_left_out


class DialogFooter(Footer):
    """It leaves no key out: those that do not fit go on a line above."""

    margin = 0
    _lines: tuple[Sequence[FooterKey], ...] = ()

    def show(self, keys: Sequence[FooterKey], width: int) -> None:
        self.picture, self._lines = tuple(keys), (keys,)
        while (left_out := keys_left_out(self._lines[0], width, 0)) and left_out != self._lines[0]:
            self._lines = left_out, *self._lines
        self.styles.height = len(self._lines)

    def keys_on_line(self, y: int) -> Sequence[FooterKey]:
        return self._lines[y] if y < len(self._lines) else ()

    def paint(self, size: Size) -> list[Strip]:
        return [
            draw_keys(self.keys_on_line(y), size.width, 0, self.render_options) for y in range(size.height)
        ]
