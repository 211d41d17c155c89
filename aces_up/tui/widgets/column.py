"""The base class of the stock, the piles and the discards. Moving cards can be drawn over any of them."""

from typing import NamedTuple

from textual.geometry import Offset
from textual.reactive import reactive

from aces_up.core.cards import Card
from aces_up.core.position import Position
from aces_up.play.table.state import Place
from aces_up.tui.drawing.geometry import Geometry
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.widgets.canvas import Canvas, Picture


class Motion(NamedTuple):
    """One frame of the animations, as far as it touches one column."""

    in_flight: frozenset[Card] = frozenset()  # the column's cards that are still flying to it
    sprites: tuple[Sprite, ...] = ()  # the moving cards and sparks that are drawn over it


class Column(Canvas[Picture]):
    motion = reactive(Motion(), init=False)

    def card_offsets(self, position: Position) -> dict[Card, Offset]:
        """Where in this column each of its cards lies."""
        raise NotImplementedError

    def place_at(self, y: int) -> Place:
        """The place that this line of the column belongs to."""
        raise NotImplementedError

    def clickable_lines(self) -> int:
        """How far down a click counts. The bare felt below plays nothing, but a card can be dropped there."""
        raise NotImplementedError

    def width(self, geometry: Geometry) -> int:
        return geometry.side_width

    def watch_render_options(self) -> None:
        self.styles.width = self.width(self.render_options.geometry)
