"""The table that is played on: it turns clicks and drags into messages for its screen."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.geometry import Offset
from textual.message import Message

from aces_up.core.cards import Card
from aces_up.core.moves import Pile
from aces_up.tui.widgets.column import Column
from aces_up.tui.widgets.pile import PileWidget
from aces_up.tui.widgets.table import Table, corner

_LEFT, _RIGHT = 1, 3
_DRAG_THRESHOLD = 3  # cells, so that an unsteady click is still a click


class Grip(NamedTuple):
    pile: Pile
    card: Card
    at: Offset  # on the screen


class MouseTable(Table):
    @dataclass
    class Clicked(Message):
        column: Column | None
        right: bool

    @dataclass
    class Dropped(Message):
        pile: Pile
        column: Column | None

    _grip: Grip | None = None
    _dragged = False

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._let_go()
        self._dragged = False
        column = self._column_at(event)
        if (
            event.button == _LEFT
            and isinstance(column, PileWidget)
            and (card := self.state.position.top(column.pile))
        ):
            self._grip = Grip(column.pile, card, event.screen_offset)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        grip = self._grip
        if not grip or not event.button or self.state.position.top(grip.pile) != grip.card:
            return
        shift = event.screen_offset - grip.at
        if self._dragged or abs(shift.x) + abs(shift.y) >= _DRAG_THRESHOLD:
            self._dragged = True
            self.capture_mouse()
            self.carry((grip.card, corner(*self.spots(self.state.position)[grip.card]) + shift))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        grip, column = self._grip, self._column_at(event)
        if grip and self.state.position.top(grip.pile) == grip.card:
            # Some terminals report no movement, only the two ends of a drag.
            far = (
                abs(event.screen_x - grip.at.x) >= _DRAG_THRESHOLD
                and column is not self.columns[grip.pile + 1]
            )
            if self._dragged or far:
                self._dragged = True
                self.post_message(self.Dropped(grip.pile, column))
        self._let_go()

    def on_click(self, event: events.Click) -> None:
        # A drag that returns to its start is also a click, and a double click is two.
        if not self._dragged and event.chain % 2 and event.button in (_LEFT, _RIGHT):
            self.post_message(self.Clicked(self._column_at(event), right=event.button == _RIGHT))

    def _let_go(self) -> None:
        self._grip = None
        self.release_mouse()
        self.carry(None)

    def _column_at(self, event: events.MouseEvent) -> Column | None:
        if not self.region.contains(*event.screen_offset):
            return None
        return next((column for column in self.columns if event.screen_x in column.region.column_range), None)
