"""One of the four piles."""

from textual.geometry import Offset, Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.moves import Pile
from aces_up.core.position import Position
from aces_up.messages.keys import KeyNames
from aces_up.play.derived.marks import marks
from aces_up.play.keys.commands import PLACE_COMMANDS
from aces_up.play.table.state import RESERVE, Place, TableState
from aces_up.tui.drawing.column_layout import card_offset, lines_above_face_up_rows
from aces_up.tui.drawing.columns import PilePicture, draw_pile
from aces_up.tui.drawing.geometry import Geometry
from aces_up.tui.drawing.sprites import overlaid
from aces_up.tui.widgets.column import Column


class PileWidget(Column[PilePicture]):
    def __init__(self, pile: Pile) -> None:
        super().__init__(id=f"pile-{pile + 1}")
        self.pile = pile

    def watch_state(self, state: TableState) -> None:
        """Textual calls this with each new state, since the screen has bound the pile to its own."""
        picture = picture_of(state, self.pile)
        if self.render_options.geometry.is_large:  # Elsewhere, other piles never change this one's look.
            picture = picture._replace(tallest=max(map(len, state.position.piles)))
        self.picture = picture  # Textual repaints the pile if this is a change.

    def watch_render_options(self) -> None:
        super().watch_render_options()
        self.watch_state(self.state)

    def paint(self, size: Size) -> list[Strip]:
        lying = without_flying_cards(self.picture, self.motion.in_flight)
        return overlaid(draw_pile(lying, self.render_options, size.height), self.motion.sprites)

    def width(self, geometry: Geometry) -> int:
        return geometry.pile_width

    def card_offsets(self, position: Position) -> dict[Card, Offset]:
        geometry, height = self.render_options.geometry, self.outer_size.height
        cards, tallest = position.piles[self.pile], max(map(len, position.piles))
        if self.state.mode.stock_is_face_up:
            height = lines_above_face_up_rows(position.rows_left, height) - 1
        return {
            card: card_offset(index, len(cards), tallest, geometry, height)
            for index, card in enumerate(cards)
        }

    def place_at(self, y: int) -> Place:
        return self.pile

    def clickable_lines(self) -> int:
        geometry, position = self.render_options.geometry, self.state.position
        top_card = max((spot.y for spot in self.card_offsets(position).values()), default=1)
        # Two more lines count, so that a hand need not follow a pile that shrinks.
        lines = top_card + geometry.card.height + 2
        return min(lines, lines_above_face_up_rows(len(self.picture.coming), self.outer_size.height))


def picture_of(state: TableState, place: Place) -> PilePicture:
    position = state.position
    marked = marks(state)
    reserve = (position.reserve,) if position.reserve else ()
    cards = reserve if place == RESERVE else position.piles[place]
    return PilePicture(
        cards=() if state.request else cards,
        label=KeyNames(state.settings).of(PLACE_COMMANDS[place]),
        beaten=place in marked.beaten,
        movable=place in marked.movable,
        cursor=place == marked.cursor,
        held=place == state.pointer.held,
        hinted=place == marked.hinted,
        target=place in marked.targets,
        coming=position.stock[place::4] if marked.stock_is_face_up else (),
        way=tuple(mark for mark in marked.way if mark.card in cards),
    )


def without_flying_cards(picture: PilePicture, in_flight: frozenset[Card]) -> PilePicture:
    """The pile without the cards that are still flying to it. Until they land, it has no highlights."""
    lying = tuple(card for card in picture.cards if card not in in_flight)
    if lying == picture.cards:
        return picture
    return PilePicture(lying, picture.label, coming=picture.coming, way=picture.way, tallest=picture.tallest)
