"""What the widgets of the table share: each is bound to the state, and shows a picture of its part of it."""

from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from textual.message import Message
from textual.reactive import var

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.state import new_game
from aces_up.model.game import Game
from aces_up.play.events import Event
from aces_up.play.modes.game import GameMode
from aces_up.play.state import TableState
from aces_up.tui.drawing.look import RenderOptions
from aces_up.tui.textual_patches.quick_paint import QuickWidget

Picture = TypeVar("Picture")  # a plain value, with all that a widget shows

UNBOUND = TableState((GameMode(Game(new_game(Deck(CARDS)))),))  # what a widget holds until it is bound


@dataclass
class TableEvent(Message):
    """Takes an event to the screen."""

    event: Event


class Canvas(QuickWidget, Generic[Picture]):
    state: var[TableState] = var(UNBOUND, init=False)
    look: var[RenderOptions] = var(RenderOptions(), init=False)

    picture = cast(Picture, None)  # set by `watch_state`, and drawn by `paint`

    def watch_look(self) -> None:
        self.refresh_by_textual()
