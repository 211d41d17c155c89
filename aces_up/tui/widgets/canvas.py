"""A widget that is bound to the state, and paints its own lines: twice as fast as Textual's own way."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.state import new_game
from aces_up.play.events import Event
from aces_up.play.state import TableState
from aces_up.storage.game import SavedGame
from aces_up.tui.drawing.look import Look

Part = TypeVar("Part")

UNBOUND = TableState(SavedGame(new_game(Deck(CARDS))))  # what a widget holds until it is bound; never shown


@dataclass
class Happened(Message):
    """Takes an event to the screen."""

    event: Event


class Canvas(Widget, Generic[Part]):
    state: var[TableState] = var(UNBOUND, init=False)
    look: var[Look] = var(Look(), init=False, always_update=True)

    part: Part
    _painted: tuple[Size, list[Strip]] | None = None

    def part_of(self, state: TableState) -> Part:
        """All of the state that this widget shows. It repaints only when that changes."""
        raise NotImplementedError

    def paint(self, size: Size) -> list[Strip]:
        raise NotImplementedError

    def repaint(self) -> None:
        self._painted = None
        self.refresh()

    def watch_state(self, old: TableState, state: TableState) -> None:
        part = self.part_of(state)
        if old is UNBOUND or part != self.part or state.settings is not old.settings:
            self.part = part
            self.repaint()

    def watch_look(self) -> None:
        if self.state is not UNBOUND:
            self.repaint()

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks every widget for its lines at every repaint, so they are kept, ready to show.
        size = self.outer_size
        if not self._painted or self._painted[0] != size:
            lines = self.paint(size) if self.state is not UNBOUND else [Strip.blank(size.width)] * size.height
            for line_filter in self.get_line_filters():
                lines = [line.apply_filter(line_filter, TRANSPARENT) for line in lines]
            self._painted = size, lines
        lines = self._painted[1][crop.y : crop.bottom]
        return lines if crop.width == size.width else [line.crop(crop.x, crop.right) for line in lines]
