"""The base class of the table's widgets. Each is bound to the state, and draws its own part of it."""

from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar, cast

from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.state import new_game
from aces_up.model.game import Game
from aces_up.play.modes.game import GameMode
from aces_up.play.table.events import Event
from aces_up.play.table.state import TableState
from aces_up.tui.drawing.render_options import RenderOptions

Picture = TypeVar("Picture")  # a plain value that holds everything that a widget shows

PLACEHOLDER_STATE = TableState(
    (GameMode(Game(new_game(Deck(CARDS)))),)
)  # what a widget holds until it is bound


@dataclass
class TableEvent(Message):
    """A Textual message that carries an `Event` from a widget to the screen."""

    event: Event


class Canvas(Widget, Generic[Picture], inherit_css=False):
    """A subclass sets `picture` in its `watch_state`, and draws it in `paint`.

    Textual repaints the widget whenever the picture or the render options change.
    """

    state: var[TableState] = var(PLACEHOLDER_STATE, init=False)
    render_options: reactive[RenderOptions] = reactive(RenderOptions(), init=False)
    picture: reactive[Picture] = reactive(cast(Picture, None), init=False)

    _painted: tuple[Size, list[Strip]] | None = None

    def paint(self, size: Size) -> list[Strip]:
        """All the lines of the widget."""
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        """Paint the whole widget at once, and cache it. The table's widgets have no CSS border or padding."""
        size = self.outer_size
        if self._painted is None or self._painted[0] != size:
            lines = self.paint(size)
            for line_filter in self.get_line_filters():
                lines = [line.apply_filter(line_filter, TRANSPARENT) for line in lines]
            self._painted = size, lines
        lines = self._painted[1][crop.y : crop.bottom]
        return lines if crop.width == size.width else [line.crop(crop.x, crop.right) for line in lines]

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._painted = None
        return super().refresh(*regions, **options)
