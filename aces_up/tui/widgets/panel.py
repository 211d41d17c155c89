"""The panel under the cards in the review and the other exercises."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual import events
from textual.geometry import Size
from textual.strip import Strip

from aces_up.messages.keys import FooterKey, KeyNames, Sentences, footer
from aces_up.play.table.events import RunCommand
from aces_up.play.table.mode import RowStrip
from aces_up.play.table.state import TableState
from aces_up.tui.drawing.column_layout import reserve_top
from aces_up.tui.drawing.geometry import pile_height
from aces_up.tui.table_message import message
from aces_up.tui.widgets.canvas import Canvas, TableEvent
from aces_up.tui.widgets.footer import clicked_command, draw_keys, keys_left_out

if TYPE_CHECKING:
    from aces_up.tui.drawing.panel import PanelLine

_LAST_NEEDED_RANK = 2  # A key of this rank or a lower one is shown here, if the footer has no room for it.
_LEAST_TEXT_LINES = 7  # With less room than this, the text needs every line.


class PanelView(NamedTuple):
    sentences: Sentences
    strip: RowStrip | None
    tallest_pile: int
    has_reserve: bool
    keys: tuple[FooterKey, ...]
    arrows: tuple[str, str]  # the keys for the previous step and the next


class PanelWidget(Canvas[PanelView | None]):
    _lines: "tuple[PanelLine, ...]" = ()
    _more_keys: tuple[FooterKey, ...] = ()  # on the last line, which continues the footer

    def watch_state(self, state: TableState) -> None:
        if not state.mode.has_panel:
            self.picture = None
            return
        tallest = max(map(len, state.position.piles))
        if state.mode.stock_is_face_up:
            tallest += state.position.rows_left
        names = KeyNames(state.settings)
        arrows = names.of("up"), names.of("down")
        self.picture = PanelView(
            message(state), state.mode.row_strip(), tallest, state.cards.rules.reserve, footer(state), arrows
        )

    def watch_picture(self) -> None:
        self._lay_out()

    def watch_render_options(self) -> None:
        self._lay_out()

    def paint(self, size: Size) -> list[Strip]:
        lines = [line.strip for line in self._lines]
        return (lines + [Strip.blank(size.width)] * size.height)[: size.height]

    def on_click(self, event: events.Click) -> None:
        if event.y >= len(self._lines):
            return
        line = self._lines[event.y]
        for columns, target in line.targets:
            if event.x in columns:
                self.post_message(TableEvent(target))
        if self._more_keys and event.y == len(self._lines) - 1:
            margin = self.render_options.geometry.margin
            if command := clicked_command(event, self._more_keys, self.size.width, margin):
                self.post_message(TableEvent(RunCommand(command)))
        elif line.command and event.chain == 1:
            self.post_message(TableEvent(RunCommand(line.command)))

    def _lay_out(self) -> None:
        old_height = len(self._lines)
        self._lines, self._more_keys = self._draw_panel_lines(self.picture) if self.picture else ((), ())
        if len(self._lines) != old_height:
            self.styles.height = len(self._lines)

    def _draw_panel_lines(self, view: PanelView) -> "tuple[tuple[PanelLine, ...], tuple[FooterKey, ...]]":
        """The panel's lines, and the keys that its last line shows."""
        from aces_up.tui.drawing.panel import PanelLine, draw_panel

        geometry = self.render_options.geometry
        least = view.tallest_pile + 1
        wanted = pile_height(view.tallest_pile, geometry)
        if view.has_reserve:
            least = max(least, reserve_top(geometry) + 5)
            wanted = max(wanted, reserve_top(geometry) + 2 + geometry.reserve.height)
        room = geometry.height - least
        spare = geometry.height - wanted
        width = geometry.window.width
        left_out = keys_left_out(view.keys, width, geometry.margin)
        keys = tuple(key for key in left_out if key.rank <= _LAST_NEEDED_RANK)
        draw = partial(draw_panel, view.sentences, view.strip, view.arrows, self.render_options)
        if keys and room > _LEAST_TEXT_LINES:
            lines = draw(room - 1, spare - 1)
            # Without steps, a text that fills the room may have been cut short.
            if len(lines) < room - 1 or any(sentence.step for sentence in view.sentences):
                return (*lines, PanelLine(draw_keys(keys, width, geometry.margin, self.render_options))), keys
        return draw(room, spare), ()
