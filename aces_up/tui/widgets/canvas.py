"""What the widgets of the table share: each is bound to the state, and repaints when its own part changes."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from textual.message import Message
from textual.reactive import var

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.state import new_game
from aces_up.play.events import Event
from aces_up.play.state import TableState
from aces_up.storage.game import SavedGame
from aces_up.tui.drawing.look import Look
from aces_up.tui.mends.quick_paint import QuickWidget
from aces_up.tui.widgets.too_small import is_too_small

Part = TypeVar("Part")

UNBOUND = TableState(SavedGame(new_game(Deck(CARDS))))  # what a widget holds until it is bound; never shown


@dataclass
class Happened(Message):
    """Takes an event to the screen."""

    event: Event


class Canvas(QuickWidget, Generic[Part]):
    state: var[TableState] = var(UNBOUND, init=False)
    look: var[Look] = var(Look(), init=False, always_update=True)

    part: Part

    @property
    def is_covered(self) -> bool:
        return super().is_covered or is_too_small(self.app.size)

    def part_of(self, state: TableState) -> Part:
        """All of the state that this widget shows. It repaints only when that changes."""
        raise NotImplementedError

    def watch_state(self, old: TableState, state: TableState) -> None:
        part = self.part_of(state)
        if old is UNBOUND or part != self.part or state.settings is not old.settings:
            self.part = part
            self.repaint()

    def watch_look(self) -> None:
        self.repaint_all()
