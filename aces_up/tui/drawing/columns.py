"""Draws the six columns of the table. Each drawing is exactly as high as asked, and as wide as its column."""

from collections.abc import Sequence
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Offset, Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.position import Cards
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.geometry import Geometry
from aces_up.tui.drawing.look import Look
from aces_up.tui.drawing.sprites import Sprite, overlaid
from aces_up.tui.drawing.themes import DEFAULT, style
from aces_up.words.locale import _, ngettext, pgettext


class PilePicture(NamedTuple):
    cards: Cards = ()
    label: str = ""  # the pile's key
    beaten: bool = False
    cursor: bool = False
    held: bool = False
    hinted: bool = False
    target: bool = False  # a gap that a hint or a held card points at
    coming: Cards = ()  # a puzzle's cards that will land here, the next one first
    movable: bool = False  # a gap is waiting, and the top card would uncover another


class StockPicture(NamedTuple):
    rows_left: int = 0
    hinted: bool = False
    face_up: bool = False  # the rows to come are shown below the piles


class DiscardsPicture(NamedTuple):
    top: Card | None = None
    reserve: PilePicture | None = None


class _Column(NamedTuple):
    """Lays drawings and captions on the felt, round one upright line."""

    width: int
    middle: int
    look: Look

    def lay(self, drawing: Sequence[Strip], shift: int = 0) -> list[Strip]:
        return [self._line(tuple(strip), strip.cell_length, shift) for strip in drawing]

    def caption(self, text: str, colour: str = "", bold: bool = False) -> Strip:
        palette, text = self.look.palette, text[: self.width]
        return self._line((Segment(text, style(colour or palette.faint, palette.felt, bold)),), len(text))

    def fitting(self, *texts: str) -> str:
        return next((text for text in texts if len(text) < self.width), texts[-1])

    def filled(self, lines: list[Strip], height: int) -> list[Strip]:
        return (lines + [self.caption("")] * (height - len(lines)))[: max(height, 0)]

    def pointed_at(self, lines: list[Strip], width: int, y: int) -> list[Strip]:
        """With a hint's arrows beside a card, on each side that has room."""
        ink, left = style(self.look.palette.key, self.look.palette.felt, True), self.middle - width // 2
        sides = ((left - 1, "►"), (left + width, "◄"))
        return overlaid(lines, [Sprite(x, y, (Strip([Segment(arrow, ink)], 1),)) for x, arrow in sides])

    def _line(self, segments: tuple[Segment, ...], width: int, shift: int = 0) -> Strip:
        felt = style(self.look.palette.felt, self.look.palette.felt)
        left = max(0, min(self.middle - width // 2 + shift, self.width - width))
        before, after = Segment(" " * left, felt), Segment(" " * (self.width - width - left), felt)
        return Strip((before, *segments, after), self.width)


@lru_cache(maxsize=64)
def draw_pile(picture: PilePicture, look: Look, height: int) -> list[Strip]:
    geometry = look.geometry
    column = _Column(geometry.pitch, geometry.inset + geometry.card.width // 2, look)
    room = height - len(picture.coming)
    # A line of felt parts the pile from the cards to come, unless the pile needs it.
    spare = bool(picture.coming) and room > len(picture.cards) + 3
    lines = column.filled(_pile(picture, column, geometry.card, room - spare, "gap"), room)
    return (
        lines + column.lay([_coming(card, look, first=card == picture.coming[0]) for card in picture.coming])
    )[:height]


def draw_stock(picture: StockPicture, look: Look, height: int) -> list[Strip]:
    palette, geometry, rows = look.palette, look.geometry, picture.rows_left
    size = geometry.side_card
    column = _Column(geometry.side, stock_spot(geometry).x + size.width // 2, look)
    brief = ngettext("{count} row", "{count} rows", rows).format(count=rows)
    count = column.fitting(ngettext("{count} row left", "{count} rows left", rows).format(count=rows), brief)
    heading, beneath = (count, []) if len(count) < column.width else ("", wrap(count, column.width - 1))
    if not rows:
        return column.filled(
            [column.caption(""), *column.lay(cards.place(size, look, "gap", palette.slot))], height
        )

    captions = _row_captions(rows, column) if picture.face_up else []
    room = height - len(captions)
    size = Size(size.width, min(size.height, room - 1 - len(beneath)))
    heading = heading or pgettext("five letters", "Stock")
    lines = [column.caption(heading, palette.key, True) if picture.hinted else column.caption(heading)]
    if size.height < 3:
        lines = [column.caption(text) for text in beneath] or lines
    else:
        lines += [*column.lay(cards.back(size, look)), *map(column.caption, beneath)]
    if picture.hinted:
        lines = column.pointed_at(lines, size.width, max(1, (size.height + 1) // 2))
    return (column.filled(lines, room) + captions)[:height]


def draw_discards(picture: DiscardsPicture, look: Look, height: int) -> list[Strip]:
    palette, geometry = look.palette, look.geometry
    column = _Column(geometry.side, _discards_middle(geometry), look)
    width, label = min(geometry.side_card.width, 13), picture.top.label if picture.top else ""
    if palette.tray in (DEFAULT, palette.felt) or look.ascii_only:
        tray = cards.place(Size(width, 3), look, "face", palette.faint, label)
    else:
        tray = cards.shaped(
            [[Segment(label.center(width), style(palette.ink, palette.tray))]], width, palette.tray, look
        )
    lines = [
        column.caption(column.fitting(_("Discards"), pgettext("five letters", "Out"))),
        *column.lay(tray),
    ]
    if picture.reserve:
        top = reserve_top(geometry)
        lines = [
            *column.filled(lines, top),
            column.caption(column.fitting(_("Reserve"), pgettext("five letters", "Cell"))),
        ]
        lines += _pile(picture.reserve, column, geometry.reserve, height - top - 1, "cell")
    return column.filled(lines, height)


def card_spot(cards: int, geometry: Geometry, height: int) -> Offset:
    """Where in a pile's column a loose card covers the top one of so many."""
    return Offset(geometry.inset, max(cards, 1) - (0 < height - 3 < cards - 0))


def stock_spot(geometry: Geometry) -> Offset:
    return Offset(int(geometry.side - geometry.side_card.width > 1), 1)


def discards_spot(geometry: Geometry) -> Offset:
    return Offset(
        min(_discards_middle(geometry) - geometry.card.width // 2, geometry.side - geometry.card.width), 1
    )


def reserve_spot(geometry: Geometry) -> Offset:
    return Offset(discards_spot(geometry).x, reserve_top(geometry) + 2)


def reserve_top(geometry: Geometry) -> int:
    """The line of the discards' column from which a click is on the reserve."""
    return 4 + geometry.card.height // 9


def _discards_middle(geometry: Geometry) -> int:
    return geometry.side - 1 - stock_spot(geometry).x - geometry.side_card.width // 2


def _pile(picture: PilePicture, column: _Column, size: Size, height: int, outline: str) -> list[Strip]:
    """A label with cards or an empty place beneath it, in this many lines at most."""
    look, palette, room = column.look, column.look.palette, height - 1
    lines = [_label(picture, column)]
    if not picture.cards:
        size = Size(size.width, max(2, min(size.height, room)))
        colour, text = (palette.key, "▼") if picture.target else (palette.slot, "")
        lines += column.lay(
            cards.place(size, look, "face" if picture.target and outline == "gap" else outline, colour, text)
        )
    else:
        *beneath, top = picture.cards
        state = _state(picture)
        # The top card is squeezed down to its label; then the pile loses its top edge, and then its bottom edge.
        face = cards.face(top, Size(size.width, max(3, min(size.height, room - len(beneath)))), look, state)
        edge = cards.covered(beneath[0], size.width, look)[0] if beneath else face[0]
        lines += column.lay([edge] * (room >= len(picture.cards) + 2))
        lines += column.lay([cards.covered(card, size.width, look)[1] for card in beneath])
        apart = bool(beneath) and (picture.held or look.outlined) and len(lines) + len(face) <= height
        middle = len(lines) + apart + (len(face) - 3) // 2
        lines += column.lay(face[not apart :], shift=picture.held)
        if picture.hinted and not picture.held:
            lines = column.pointed_at(lines, size.width, middle)
    if picture.cursor:
        lines.append(column.caption("▲"))
    return lines[:height]


def _state(picture: PilePicture) -> cards.CardStyle:
    if picture.held:
        return cards.HELD
    if picture.beaten:
        return cards.BEATEN
    if picture.movable:
        return cards.MOVABLE
    return cards.HINTED if picture.hinted else cards.PLAIN


def _label(picture: PilePicture, column: _Column) -> Strip:
    palette, text = column.look.palette, picture.label
    for shown, frame in ((picture.cursor, "[{}]"), (picture.hinted, "►{}◄"), (picture.target, "▼{}▼")):
        if shown and len(text) + 2 <= column.width:
            text = frame.format(text)
    if picture.hinted or picture.target or picture.held or picture.beaten or picture.movable:
        return column.caption(text, palette.key, True)
    return column.caption(text, palette.ink if picture.cursor else palette.faint)


def _coming(card: Card, look: Look, *, first: bool) -> Strip:
    palette, width = look.palette, max(5, look.geometry.card.width - 4)
    ink = style(
        palette.suit_colour(card.suit, look.four_colours), palette.face if first else palette.covered, True
    )
    return Strip([Segment(f"{card.label:>3}".center(width), ink)], width)


def _row_captions(rows: int, column: _Column) -> list[Strip]:
    """Beside the rows to come."""
    captions = [""] * rows
    captions[0] = column.fitting(_("next row"), pgettext("five letters", "next"))
    captions[-1] = column.fitting(_("last row"), pgettext("five letters", "last"))
    return [column.caption(text) for text in captions]
