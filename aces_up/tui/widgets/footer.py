"""The bottom line: keys that work now, each of which can be clicked."""

from collections.abc import Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from aces_up.messages.keys import FooterKey, footer
from aces_up.play.table.events import RunCommand
from aces_up.play.table.state import TableState
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.themes import style
from aces_up.tui.widgets.canvas import Canvas, TableEvent

_STEPPING_COMMANDS = ("undo", "redo", "left", "right")
_WAYS_BACK = ("undo", "cancel")  # Among keys of one rank, these are the last to be left out.
_NARROW = 60  # With fewer columns than this, all the room goes to the keys that can be clicked.


class Footer(Canvas[tuple[FooterKey, ...]]):
    def watch_state(self, state: TableState) -> None:
        self.picture = footer(state)

    @property
    def margin(self) -> int:
        return self.render_options.geometry.margin

    def paint(self, size: Size) -> list[Strip]:
        return [draw_keys(self.picture or (), size.width, self.margin, self.render_options)]

    def keys_on_line(self, y: int) -> Sequence[FooterKey]:
        return self.picture or ()

    def on_click(self, event: events.Click) -> None:
        if command := clicked_command(event, self.keys_on_line(event.y), self.size.width, self.margin):
            self.post_message(TableEvent(RunCommand(command)))


def draw_keys(keys: Sequence[FooterKey], width: int, margin: int, render_options: RenderOptions) -> Strip:
    palette, segments, end = render_options.palette, [], 0
    ink = style(palette.ink, palette.bar)
    bold = style(palette.key, palette.bar, True)
    for x, key in _place_keys(keys, width, margin).items():
        segments += [Segment(" " * (x - end), ink), Segment(key.key, bold), Segment(f" {key.label}", ink)]
        if key.partner:
            segments.append(Segment(f" {key.partner[0]}", bold))
        end = x + _key_and_label_width(key)
    return Strip(segments).adjust_cell_length(width, ink)


def clicked_command(click: events.Click, keys: Sequence[FooterKey], width: int, margin: int) -> str | None:
    """A double click counts as one click, except on the keys that step back and forth."""
    for left, key in _place_keys(keys, width, margin).items():
        key_width = _key_and_label_width(key)
        counts = click.chain % 2 == 1 or key.partner or key.command in _STEPPING_COMMANDS
        if counts and left <= click.x < left + key_width:
            return key.partner[1] if key.partner and click.x >= left + key_width // 2 else key.command
    return None


def keys_left_out(wanted: Sequence[FooterKey], width: int, margin: int) -> list[FooterKey]:
    placed = _place_keys(wanted, width, margin).values()
    return [key for key in wanted if key not in placed]


def _place_keys(wanted: Sequence[FooterKey], width: int, margin: int) -> dict[int, FooterKey]:
    """The keys that fit, by the column at which each begins."""
    keys: set[FooterKey] = set()
    spare = width - 2 * margin + 2
    for key in sorted(wanted, key=lambda key: (key.rank, key.command not in _WAYS_BACK)):
        if _key_and_label_width(key) + 2 <= spare and (key.command or width >= _NARROW):
            keys.add(key)
            spare -= _key_and_label_width(key) + 2
    places, x = {}, margin
    for key in sorted(filter(keys.__contains__, wanted), key=lambda key: key.right):
        places[x + spare if key.right else x] = key
        x += _key_and_label_width(key) + 2
    return places


def _key_and_label_width(key: FooterKey) -> int:
    return len(key.key) + 1 + len(key.label) + (1 + len(key.partner[0]) if key.partner else 0)
