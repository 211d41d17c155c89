"""The bottom line: keys that work now, each of which can be clicked."""

from collections.abc import Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from aces_up.messages.keys import FooterKey, footer
from aces_up.play.events import RunCommand
from aces_up.play.state import TableState
from aces_up.tui.drawing.themes import style
from aces_up.tui.widgets.canvas import Canvas, TableEvent


class Footer(Canvas[tuple[FooterKey, ...]]):
    def watch_state(self, state: TableState) -> None:
        self.picture = footer(state)

    @property
    def margin(self) -> int:
        return self.render_options.geometry.margin

    def paint(self, size: Size) -> list[Strip]:
        palette, segments, end = self.render_options.palette, [], 0
        ink, bold = style(palette.ink, palette.bar), style(palette.key, palette.bar, True)
        for x, key in _place_keys(self.picture or (), size.width, self.margin).items():
            segments += [Segment(" " * (x - end), ink), Segment(key.key, bold), Segment(f" {key.label}", ink)]
            end = x + _key_and_label_width(key)
        return [Strip(segments).adjust_cell_length(size.width, ink)]

    def command_at(self, x: int) -> str | None:
        placed = _place_keys(self.picture or (), self.size.width, self.margin)
        return next(
            (key.command for left, key in placed.items() if left <= x < left + _key_and_label_width(key)),
            None,
        )

    async def on_click(self, event: events.Click) -> None:
        if command := self.command_at(event.x):
            self.post_message(TableEvent(RunCommand(command)))


def _place_keys(wanted: Sequence[FooterKey], width: int, margin: int) -> dict[int, FooterKey]:
    """The keys that fit, by the column at which each begins."""
    keys: set[FooterKey] = set()
    spare = width - 2 * margin + 2
    for key in sorted(wanted, key=lambda key: key.rank):
        if _key_and_label_width(key) + 2 <= spare:
            keys.add(key)
            spare -= _key_and_label_width(key) + 2
    places, x = {}, margin
    for key in sorted(filter(keys.__contains__, wanted), key=lambda key: key.right):
        places[x + spare if key.right else x] = key
        x += _key_and_label_width(key) + 2
    return places


def _key_and_label_width(key: FooterKey) -> int:
    return len(key.key) + 1 + len(key.label)
