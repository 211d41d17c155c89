"""One of the four piles."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Offset, Size

from aces_up.core.cards import Card
from aces_up.core.moves import Discard, Fill, Pile
from aces_up.core.position import Cards, Position
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.widgets.column import Column


class PilePart(NamedTuple):
    cards: Cards
    beaten: bool
    cursor: bool
    held: bool
    hinted: bool
    target: bool  # of the hint, or of the held card


class PileWidget(Column):
    def __init__(self, pile: Pile) -> None:
        super().__init__(id=f"pile-{pile + 1}")
        self.pile = pile

    @property
    def width(self) -> int:
        return self.look.geometry.pitch

    def depth(self) -> int:
        return 1 + sum(self.look.geometry.pile_lines(len(self.state.position.piles[self.pile])))

    def own_part(self) -> PilePart:
        position, (cursor, held, hint) = self.state.position, self.marks
        pile = position.piles[self.pile]
        lying = tuple(card for card in pile if card not in self.away) if self.away else pile
        landed = lying[-1:] == pile[-1:]
        return PilePart(
            lying,
            beaten=landed and position.beater(self.pile) is not None,
            cursor=cursor == self.pile,
            held=landed and held == self.pile,
            hinted=landed and isinstance(hint, Discard | Fill) and hint.pile == self.pile,
            target=(isinstance(hint, Fill) and hint.gap == self.pile)
            or (held is not None and cursor == self.pile),
        )

    def spots(self, position: Position) -> dict[Card, Offset]:
        pile, geometry = position.piles[self.pile], self.look.geometry
        tops = accumulate(geometry.pile_lines(len(pile)), initial=1)
        return {card: Offset(geometry.inset, y) for card, y in zip(pile, tops, strict=False)}

    def draw(self) -> Iterator[Sprite]:
        part, look, geometry = self.own_part(), self.look, self.look.geometry
        x, width = geometry.inset, geometry.card.width
        frame = cards.HELD if part.held else cards.CURSOR if part.cursor else cards.PLAIN
        label = "↑{}↑" if part.held else "►{}◄" if part.hinted else "[{}]" if part.cursor else "{}"
        yield self.caption(label.format(self.pile + 1), 0, x + width // 2, strong=label != "{}")

        if not (lying := part.cards):
            outline = cards.CURSOR if part.cursor else cards.PLAIN if part.target else cards.EMPTY
            yield Sprite(x, 1, cards.place(geometry.card, look.palette, outline, "▼" * part.target))
            return
        *lines, height = geometry.pile_lines(len(lying))
        beneath = [
            strip
            for card, count in zip(lying, lines, strict=False)
            for strip in cards.covered(card, width, count, look)
        ]
        finish = cards.CardStyle(frame, part.beaten, lit=part.held or part.hinted)
        yield Sprite(x, 1, (*beneath, *cards.face(lying[-1], Size(width, height), look, finish)))
        if part.hinted:
            yield from self.arrows(x, width, 1 + len(beneath) + height // 2)
