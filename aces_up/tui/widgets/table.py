"""Holds the six columns, and shows what moves across them.

Motion is only for the eye: the state has already changed, and the next action lands every card at once.
"""

import time
from typing import NamedTuple

from textual.geometry import Offset
from textual.reactive import var
from textual.widget import Widget

from aces_up.core.cards import Card
from aces_up.core.position import Position, Status
from aces_up.core.state import GameState
from aces_up.tui import cards, celebration
from aces_up.tui.look import UNBOUND, Look
from aces_up.tui.sprites import Sprite
from aces_up.tui.widgets.column import Column

_FLIGHT, _STAGGER = 0.13, 0.035  # seconds
_MOST_FLIGHTS = 12  # More, as at a restart, would only be a blur.


class Flight(NamedTuple):
    card: Card
    start: Offset
    end: Offset
    departure: float


class Table(Widget):
    state: var[GameState] = var(UNBOUND)
    look: var[Look] = var(Look())

    def __init__(self) -> None:
        super().__init__()
        self._flights: list[Flight] = []
        self._won_at: float | None = None  # while the fireworks last
        self._carried: tuple[Card, Offset] | None = None

    @property
    def columns(self) -> list[Column]:
        return [child for child in self.children if isinstance(child, Column)]

    @property
    def is_moving(self) -> bool:
        return bool(self._flights) or self._won_at is not None

    def on_mount(self) -> None:
        self._frames = self.set_interval(1 / 50, self._show, pause=True)

    def watch_state(self, old: GameState, new: GameState) -> None:
        animate = self.look.settings.animations and old is not UNBOUND and old.deck == new.deck
        self._flights = self._flights_between(old.position, new.position) if animate else []
        self._won_at = time.monotonic() if animate and new.position.status is Status.WON else None
        self._carried = None
        self._show()

    def watch_look(self) -> None:
        self._flights = []
        self.calm()

    def calm(self) -> None:
        """End the celebration."""
        self._won_at = None
        self._show()

    def carry(self, carried: tuple[Card, Offset] | None) -> None:
        """Show a dragged card with its corner at a place on the table, or show none."""
        self._carried = carried
        self._show()

    def spots(self, position: Position) -> dict[Card, tuple[Column, Offset]]:
        return {
            card: (column, spot + Offset(self._left_of(column), 0))
            for column in self.columns
            for card, spot in column.spots(position).items()
        }

    def _left_of(self, column: Column) -> int:
        index, geometry = self.children.index(column), self.look.geometry
        return geometry.side + (index - 1) * geometry.pitch if index else 0

    def _flights_between(self, old: Position, new: Position) -> list[Flight]:
        before, now = self.spots(old), time.monotonic()
        flights: list[Flight] = []
        for card, (column, end) in self.spots(new).items():
            if before[card][0] is not column:
                start = self._carried[1] if self._carried and self._carried[0] == card else before[card][1]
                flights.append(Flight(card, start, end, now + len(flights) * _STAGGER))
        return flights if len(flights) <= _MOST_FLIGHTS else []

    def _show(self) -> None:
        if not self.is_mounted:
            return
        now, look = time.monotonic(), self.look
        self._flights = [flight for flight in self._flights if now < flight.departure + _FLIGHT]
        if self._won_at is not None and now > self._won_at + celebration.SECONDS:
            self._won_at = None

        sprites = [] if self._won_at is None else celebration.fireworks(now - self._won_at, look)
        if self.state.position.status is Status.WON:
            sprites += celebration.banner(look)
        for flight in reversed(self._flights):
            way = 1 - (1 - max(0.0, now - flight.departure) / _FLIGHT) ** 2
            x, y = flight.start.blend(flight.end, way)
            sprites.append(Sprite(x, y, cards.face(flight.card, look.geometry.card, look)))
        if self._carried:
            card, (x, y) = self._carried
            sprites.append(
                Sprite(x, y, cards.face(card, look.geometry.card, look, cards.Finish(cards.HELD, lit=True)))
            )

        away = {flight.card for flight in self._flights}.union(self._carried[:1] if self._carried else ())
        for column in self.columns:
            left, width = self._left_of(column), column.size.width
            column.away = frozenset(away.intersection(column.spots(self.state.position)) if away else ())
            column.passing = tuple(
                sprite._replace(x=sprite.x - left)
                for sprite in sprites
                if -sprite.width < sprite.x - left < width
            )
        if self.is_moving:
            self._frames.resume()
        else:
            self._frames.pause()
