"""Holds the six columns, animates the cards that move between them, and turns mouse input into events.

Animations are only visual: the state has already changed, and the next move ends them at once.
"""

import time
from functools import cached_property
from typing import Any, NamedTuple

from textual import events
from textual.geometry import Offset, Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.position import Position, Status
from aces_up.play.keys.commands import PLACE_COMMANDS
from aces_up.play.table.events import Choose, Drop, Event, PickUp, RunCommand
from aces_up.play.table.state import DISCARDS, RESERVE, Place, TableState
from aces_up.tui.drawing import celebration
from aces_up.tui.drawing.cards import loose_card
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.drawing.themes import style
from aces_up.tui.widgets.canvas import PLACEHOLDER_STATE, Canvas, TableEvent
from aces_up.tui.widgets.column import Column, Motion

# seconds: how long a card flies, and the delay between two cards
_FLIGHT_SECONDS, _STAGGER_SECONDS = 0.13, 0.035
_MOST_FLIGHTS = 12  # If more cards move at once, as at a restart, they are not animated.
_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3  # mouse buttons
_DRAG_THRESHOLD = 3  # cells, so that an unsteady click is still a click


class Flight(NamedTuple):
    """A card that is being animated from one column to another."""

    card: Card
    start: Offset
    end: Offset
    departure: float
    home: Column[Any]  # where it lands


class GrabbedCard(NamedTuple):
    """The card on which the mouse button was pressed, and which may be dragged."""

    place: Place
    card: Card
    at: Offset  # where on the screen the button was pressed
    shift: Offset | None = None  # how far it has been dragged; None until the drag begins


class TableWidget(Canvas[None]):
    _flights: tuple[Flight, ...] = ()
    _won_at: float | None = None  # the time of the win, while its fireworks last
    _grabbed: GrabbedCard | None = None
    _was_dragged = False

    @cached_property
    def columns(self) -> list[Column[Any]]:
        return [child for child in self.children if isinstance(child, Column)]

    @property
    def is_moving(self) -> bool:
        return bool(self._flights) or self._won_at is not None

    def paint(self, size: Size) -> list[Strip]:
        felt = self.render_options.palette.felt
        return [Strip.blank(size.width, style(felt, felt))] * size.height

    def on_mount(self) -> None:
        self._frames = self.set_interval(1 / 50, self._show_motion, pause=True)

    def on_resize(self) -> None:
        self._flights = ()

    def watch_state(self, old: TableState, state: TableState) -> None:
        if old is PLACEHOLDER_STATE or old.position is state.position:
            return
        animates = state.settings.animations and old.cards.deck == state.cards.deck
        flies = animates and not self._was_dragged
        self._flights = self._flights_between(old.position, state.position) if flies else ()
        is_won = animates and state.position.status is Status.WON and old.mode.takes_moves
        self._won_at = time.monotonic() if is_won and state.mode.celebrates_win else None
        self._grabbed = None
        self._show_motion()
        if self.is_moving:
            self._frames.reset()

    def finish_animations(self) -> None:
        self._was_dragged = False
        if self.is_moving:
            self._flights, self._won_at = (), None
            self._show_motion()

    def _card_locations(self, position: Position) -> dict[Card, tuple[Column[Any], Offset]]:
        return {
            card: (column, spot)
            for column in self.columns
            for card, spot in column.card_offsets(position).items()
        }

    def _flights_between(self, old: Position, new: Position) -> tuple[Flight, ...]:
        before = self._card_locations(old)
        after = self._card_locations(new)
        moved = [card for card in after if before[card][0] is not after[card][0]]
        if len(moved) > _MOST_FLIGHTS:
            return ()
        now = time.monotonic()
        return tuple(
            Flight(
                card,
                _offset_on_table(*before[card]),
                _offset_on_table(*after[card]),
                now + index * _STAGGER_SECONDS,
                after[card][0],
            )
            for index, card in enumerate(moved)
        )

    def _show_motion(self) -> None:
        """Give each column the sprites to draw over it, and the moving cards to leave out."""
        now = time.monotonic()
        self._flights = tuple(flight for flight in self._flights if now < flight.departure + _FLIGHT_SECONDS)
        sprites = self._firework_sprites(now)
        homes = {flight.card: flight.home for flight in self._flights}
        for flight in reversed(self._flights):
            elapsed = max(0.0, now - flight.departure) / _FLIGHT_SECONDS
            corner = flight.start.blend(flight.end, 1 - (1 - elapsed) ** 2)  # It slows down as it lands.
            sprites.append(Sprite(corner.x, corner.y, loose_card(flight.card, self.render_options)))
        grabbed = self._grabbed
        if grabbed and grabbed.shift is not None:
            homes[grabbed.card], spot = self._card_locations(self.state.position)[grabbed.card]
            corner = _offset_on_table(homes[grabbed.card], spot) + grabbed.shift
            sprites.append(
                Sprite(corner.x, corner.y, loose_card(grabbed.card, self.render_options, held=True))
            )

        for column in self.columns:
            left, _, width, _ = column.virtual_region
            in_flight = frozenset(card for card, home in homes.items() if home is column)
            overlapping = tuple(
                sprite._replace(x=sprite.x - left)
                for sprite in sprites
                if -sprite.lines[0].cell_length < sprite.x - left < width
            )
            column.motion = Motion(in_flight, overlapping)
        if not self.is_moving:
            self._frames.pause()

    def _firework_sprites(self, now: float) -> list[Sprite]:
        if self._won_at is None:
            return []
        sparks = celebration.fireworks(now - self._won_at, self.render_options, self.outer_size.height)
        if now >= self._won_at + celebration.SECONDS:
            self._won_at = None
        return [spark._replace(x=spark.x + self.columns[0].virtual_region.x) for spark in sparks]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.finish_animations()
        place = self._clicked_place(event)
        card = self.state.card_at(place) if place is not None and self.state.mode.takes_moves else None
        if card and place is not None and event.button == _LEFT_BUTTON:
            self._set_grabbed(GrabbedCard(place, card, event.screen_offset))
        else:
            self._set_grabbed(None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (grabbed := self._grabbed) and event.button:
            shift = event.screen_offset - grabbed.at
            if grabbed.shift is not None or abs(shift.x) + abs(shift.y) >= _DRAG_THRESHOLD:
                self.capture_mouse()
                self._set_grabbed(grabbed._replace(shift=shift))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        grabbed = self._grabbed
        place = self._place_at(event)
        # Some terminals report no movement, only the two ends of a drag.
        is_far = grabbed and abs(event.screen_x - grabbed.at.x) >= _DRAG_THRESHOLD and place != grabbed.place
        if grabbed and (grabbed.shift is not None or is_far):
            self._was_dragged = True
            self._send(Drop(grabbed.place, grabbed.place if place is None else place))
        self.release_mouse()
        self._set_grabbed(None)

    def on_click(self, event: events.Click) -> None:
        # Textual also reports a click for a drag that ends where it began.
        place = self._clicked_place(event)
        is_second_of_double_click = event.chain % 2 == 0
        if self._was_dragged or is_second_of_double_click or place is None:
            return
        if place == RESERVE and not self.state.position.reserve:
            self._send(PickUp(RESERVE))
        elif place < DISCARDS and event.button in (_LEFT_BUTTON, _RIGHT_BUTTON):
            self._send(Choose(place) if event.button == _LEFT_BUTTON else PickUp(place))
        elif event.button == _LEFT_BUTTON:
            self._send(RunCommand(PLACE_COMMANDS[place]))

    def _send(self, event: Event) -> None:
        self.post_message(TableEvent(event))

    def _set_grabbed(self, grabbed: GrabbedCard | None) -> None:
        self._grabbed = grabbed
        self._show_motion()

    def _column_at(self, event: events.MouseEvent) -> Column[Any] | None:
        return next((column for column in self.columns if column.region.contains(*event.screen_offset)), None)

    def _place_at(self, event: events.MouseEvent) -> Place | None:
        column = self._column_at(event)
        return column.place_at(event.screen_y - column.region.y) if column else None

    def _clicked_place(self, event: events.MouseEvent) -> Place | None:
        column = self._column_at(event)
        is_on_cards = column and event.screen_y - column.region.y < column.clickable_lines()
        return self._place_at(event) if is_on_cards else None


def _offset_on_table(column: Column[Any], spot: Offset) -> Offset:
    return Offset(column.virtual_region.x + spot.x, spot.y)
