"""The two sides of the table: the stock, and the discards with the reserve beneath them."""

from textual.geometry import Offset, Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.position import Cards, Position
from aces_up.play.derived.marks import marks
from aces_up.play.table.state import DISCARDS, RESERVE, STOCK, Place, TableState
from aces_up.tui.drawing import column_layout, columns
from aces_up.tui.drawing.columns import DiscardsPicture, PilePicture, StockPicture
from aces_up.tui.drawing.sprites import overlaid
from aces_up.tui.widgets.column import Column
from aces_up.tui.widgets.pile import picture_of, without_flying_cards


class StockWidget(Column[StockPicture]):
    def watch_state(self, state: TableState) -> None:
        marked = marks(state)
        self.picture = StockPicture(state.position.rows_left, marked.hinted == STOCK, marked.stock_is_face_up)

    def paint(self, size: Size) -> list[Strip]:
        return overlaid(
            columns.draw_stock(self.picture, self.render_options, size.height), self.motion.sprites
        )

    def card_offsets(self, position: Position) -> dict[Card, Offset]:
        return dict.fromkeys(position.stock, column_layout.stock_offset(self.render_options.geometry))

    def place_at(self, y: int) -> Place:
        return STOCK

    def clickable_lines(self) -> int:
        return self.render_options.geometry.side_card.height + 3  # with the count above or below it


class DiscardsWidget(Column[tuple[Cards, PilePicture | None]]):
    def watch_state(self, state: TableState) -> None:
        reserve = picture_of(state, RESERVE) if state.cards.rules.reserve else None
        self.picture = state.position.discards, reserve

    def paint(self, size: Size) -> list[Strip]:
        discards, reserve = self.picture
        landed = tuple(card for card in discards if card not in self.motion.in_flight)
        lying = DiscardsPicture(landed, reserve and without_flying_cards(reserve, self.motion.in_flight))
        return overlaid(columns.draw_discards(lying, self.render_options, size.height), self.motion.sprites)

    def card_offsets(self, position: Position) -> dict[Card, Offset]:
        geometry = self.render_options.geometry
        reserve = {position.reserve: column_layout.reserve_offset(geometry)} if position.reserve else {}
        return dict.fromkeys(position.discards, column_layout.discards_offset(geometry)) | reserve

    def place_at(self, y: int) -> Place:
        _discards, reserve = self.picture
        if reserve and y >= column_layout.reserve_top(self.render_options.geometry):
            return RESERVE
        return DISCARDS

    def clickable_lines(self) -> int:
        geometry, (_discards, reserve) = self.render_options.geometry, self.picture
        top = column_layout.reserve_offset(geometry).y if reserve else 1
        return top + geometry.reserve.height + 1
