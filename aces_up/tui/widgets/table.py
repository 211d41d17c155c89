"""Holds the six columns, and shows what moves across them.

Motion is only for the eye: the state has already changed, and the next action lands every card at once.
"""

import time
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Offset, Size
from textual.reactive import var
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.position import Position, Status
from aces_up.core.state import GameState
from aces_up.tui.drawing import cards, celebration
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.drawing.themes import style
from aces_up.tui.look import UNBOUND
from aces_up.tui.widgets.canvas import Canvas
from aces_up.tui.widgets.column import Column

_FLIGHT, _STAGGER = 0.13, 0.035  # seconds
_MOST_FLIGHTS = 12  # More, as at a restart, would only be a blur.


class Flight(NamedTuple):
    card: Card
    start: Offset
    end: Offset
    departure: float


def corner(left: int, spot: Offset) -> Offset:
    return Offset(left + spot.x, spot.y)


class Table(Canvas):
    state: var[GameState] = var(UNBOUND)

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
        self.call_later(self._show)

    def watch_state(self, old: GameState, new: GameState) -> None:
        animate = self.look.settings.animations and old is not UNBOUND and old.deck == new.deck
        self._flights = self._flights_between(old.position, new.position) if animate else []
        self._won_at = time.monotonic() if animate and new.position.status is Status.WON else None
        self._carried = None
        self._show()
        if self.is_moving:
            self._frames.reset()

    def watch_look(self) -> None:
        self._flights = []
        self.repaint()
        self._show()

    def paint(self, size: Size) -> list[Strip]:
        felt = self.look.palette.felt
        return [Strip.blank(size.width, style(felt, felt))] * size.height

    def calm(self) -> None:
        """End the celebration."""
        if self._won_at is not None:
            self._won_at = None
            self._show()

    def carry(self, carried: tuple[Card, Offset] | None) -> None:
        """Show a dragged card with its corner at a place on the table, or show none."""
        self._carried = carried
        self._show()

    def spots(self, position: Position) -> dict[Card, tuple[int, Offset]]:
        """For each card, the left edge of its column and its place in that."""
        return {
            card: (left, spot)
            for column, left in self._edges()
            for card, spot in column.spots(position).items()
        }

    def _edges(self) -> Iterator[tuple[Column, int]]:
        columns = self.columns
        return zip(columns, accumulate((column.width for column in columns), initial=0), strict=False)

    def _flights_between(self, old: Position, new: Position) -> list[Flight]:
        before, now = self.spots(old), time.monotonic()
        flights: list[Flight] = []
        for card, (left, spot) in self.spots(new).items():
            if before[card][0] != left:
                start = (
                    self._carried[1] if self._carried and self._carried[0] == card else corner(*before[card])
                )
                flights.append(Flight(card, start, corner(left, spot), now + len(flights) * _STAGGER))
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
                Sprite(
                    x, y, cards.face(card, look.geometry.card, look, cards.CardStyle(cards.HELD, lit=True))
                )
            )

        away = frozenset(flight.card for flight in self._flights).union(
            self._carried[:1] if self._carried else ()
        )
        for column, left in self._edges():
            passing = (sprite for sprite in sprites if -sprite.width < sprite.x - left < column.width)
            column.show_motion(
                away and away.intersection(column.spots(self.state.position)),
                tuple(sprite._replace(x=sprite.x - left) for sprite in passing),
            )
        if not self.is_moving:
            self._frames.pause()
