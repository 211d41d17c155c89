"""The stock and the discard pile, at the two sides of the table."""

from collections.abc import Iterator

from textual.geometry import Offset

from aces_up.core.cards import Card
from aces_up.core.moves import Deal
from aces_up.core.position import Position
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.widgets.column import Column
from aces_up.words.locale import _, ngettext, pgettext


class Side(Column):
    @property
    def width(self) -> int:
        return self.look.geometry.side

    def depth(self) -> int:
        return self.look.geometry.card.height + 2

    @property
    def margin(self) -> int:
        """From the edge of the table to the card. The rest of the column sets it apart from the piles."""
        geometry = self.look.geometry
        return int(geometry.side - geometry.side_card.width > 1)

    def fitting(self, *texts: str) -> str:
        return next((text for text in texts if len(text) < self.width + 1 - self.margin), texts[-1])


class StockWidget(Side):
    def own_part(self) -> tuple[int, int, bool]:
        position = self.state.position
        return len(position.stock), position.rows_left, self.marks.hint == Deal()

    def spots(self, position: Position) -> dict[Card, Offset]:
        return dict.fromkeys(position.stock, Offset(self.margin, 1))

    def draw(self) -> Iterator[Sprite]:
        count, rows, hinted = self.own_part()
        palette, size, x = self.look.palette, self.look.geometry.side_card, self.margin
        middle, short = x + size.width // 2, pgettext("five letters", "Stock")
        label = self.fitting(f"{_('Stock')} {count}", f"{short} {count}", short)
        yield self.caption(label, 0, middle, strong=hinted)
        if not count:
            empty = _("empty")
            yield Sprite(
                x, 1, cards.place(size, palette, text=empty if len(empty) <= size.width - 2 else "×")
            )
            return
        yield Sprite(x, 1, cards.back(size, palette, cards.CURSOR if hinted else cards.PLAIN))
        left = ngettext("{count} row left", "{count} rows left", rows).format(count=rows)
        yield self.caption(self.fitting(left, "" if label != short else str(count)), 1 + size.height, middle)
        if hinted:
            yield from self.arrows(x, size.width, 1 + size.height // 2)


class DiscardsWidget(Side):
    def own_part(self) -> Card | None:
        return next((card for card in reversed(self.state.position.discards) if card not in self.away), None)

    @property
    def left(self) -> int:
        return self.look.geometry.side - self.look.geometry.side_card.width - self.margin

    def spots(self, position: Position) -> dict[Card, Offset]:
        return dict.fromkeys(position.discards, Offset(self.left, 1))

    def draw(self) -> Iterator[Sprite]:
        look, size = self.look, self.look.geometry.side_card
        yield self.caption(
            self.fitting(_("Discards"), pgettext("five letters", "Out")), 0, self.left + size.width // 2
        )
        if top := self.own_part():
            yield Sprite(self.left, 1, cards.face(top, size, look, cards.CardStyle(spent=True)))
        else:
            yield Sprite(self.left, 1, cards.place(size, look.palette))
