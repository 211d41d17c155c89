"""Draws the six columns of the table. Each drawing is exactly as high as asked, and as wide as its column."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.position import Cards
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.geometry import TALLEST_PILE, Geometry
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

    def lay(self, drawing: Iterable[Strip], shift: int = 0) -> list[Strip]:
        felt, lines = style(self.look.palette.felt, self.look.palette.felt), []
        for strip in drawing:
            spare = self.width - strip.cell_length
            left = max(0, min(self.middle - (strip.cell_length - 1) // 2 + shift, spare))
            lines.append(
                Strip((Segment(" " * left, felt), *strip, Segment(" " * (spare - left), felt)), self.width)
            )
        return lines

    def caption(self, text: str, *, loud: bool = False) -> Strip:
        palette = self.look.palette
        ink = style(palette.key if loud else palette.faint, palette.felt, loud)
        return self.lay([Strip([Segment(text, ink)]).crop(0, self.width)])[0]

    def fitting(self, *texts: str) -> str:
        return next((text for text in texts if len(text) < self.width), texts[-1])

    def filled(self, lines: list[Strip], height: int) -> list[Strip]:
        return (lines + [self.caption("")] * (height - len(lines)))[: max(height, 0)]

    def beside(self, width: int, y: int, pair: str, ink: Style) -> list[Sprite]:
        """Two characters, one on each side of a card."""
        sides = (self.middle - width // 2 - 1, self.middle + width // 2 + 1)
        return [
            Sprite(x, y, (Strip([Segment(glyph, ink)], 1),)) for x, glyph in zip(sides, pair, strict=True)
        ]

    def pointed_at(self, lines: list[Strip], width: int, top: int, height: int) -> list[Strip]:
        """With a hint's arrows beside these lines of a card, on each side that has room."""
        ink, middle = style(self.look.palette.key, self.look.palette.felt, True), top + (height - 1) // 2
        rows = range(middle - 1, middle + 2) if height >= 5 else [middle]
        return overlaid(lines, [arrow for y in rows for arrow in self.beside(width, y, "►◄", ink)])


def draw_pile(picture: PilePicture, look: Look, height: int) -> list[Strip]:
    geometry, coming = look.geometry, picture.coming
    column = _Column(geometry.pitch, geometry.inset + geometry.card.width // 2, look)
    room, width = _above_coming(len(coming), height), max(5, geometry.card.width - 4)
    # A line of felt parts the pile from the cards to come, unless the pile needs it.
    parted = bool(coming) and room > len(picture.cards) + 3
    lines = column.filled(_pile(picture, column, geometry.card, room - parted, cards.DASHED), room)
    chips = [Strip([cards.chip(card, look, width=width, tinted=card != coming[0])]) for card in coming]
    return column.filled(lines + column.lay(chips), height)


def draw_stock(picture: StockPicture, look: Look, height: int) -> list[Strip]:
    geometry, rows = look.geometry, picture.rows_left
    width, card_height = geometry.side_card
    column = _Column(geometry.side, stock_spot(geometry).x + width // 2, look)
    if not rows:
        gap = cards.place(geometry.side_card, look, cards.DASHED, look.palette.slot)
        return column.filled([column.caption(""), *column.lay(gap)], height)

    count = column.fitting(
        ngettext("{count} row left", "{count} rows left", rows).format(count=rows),
        ngettext("{count} row", "{count} rows", rows).format(count=rows),
    )
    # In the narrowest windows the count stands beneath the stock, a word to a line.
    heading, beneath = (count, []) if len(count) < column.width else ("", count.split())
    captions = _row_captions(rows, column) if picture.face_up else []
    room = _above_coming(len(captions), height)
    card_height = min(card_height, room - 1 - len(beneath))
    lines = [column.caption(text, loud=picture.hinted) for text in (heading, *beneath)]
    if card_height >= 3:
        lines[1:1] = column.lay(cards.back(Size(width, card_height), look))
        lines = column.pointed_at(lines, width, 2, card_height - 2) if picture.hinted else lines
    return column.filled(column.filled(lines, room) + captions, height)


def draw_discards(picture: DiscardsPicture, look: Look, height: int) -> list[Strip]:
    geometry = look.geometry
    column = _Column(geometry.side, _discards_middle(geometry), look)
    heading = column.fitting(_("Discards"), pgettext("five letters", "Out"))
    lines = [column.caption(heading), *column.lay(_tray(picture.top, look))]
    if reserve := picture.reserve:
        top, size = reserve_top(geometry), geometry.reserve
        heading = column.fitting(_("Reserve"), pgettext("five letters", "Cell"))
        cell = _pile(reserve, column, size, height - top - 1, cards.UNSEEN)
        lines = column.filled([*column.filled(lines, top), column.caption(heading), *cell], height)
        # The cell is four corners, round a card that is smaller than those in the piles.
        ink = style(look.palette.key if reserve.target else look.palette.faint, look.palette.felt)
        width = min(size.width, column.width - 3) if not reserve.cards else size.width
        if width + 2 < column.width and not reserve.held:
            bottom = min(top + 1 + size.height, height - 1)
            lines = overlaid(
                lines, column.beside(width, top + 2, "┌┐", ink) + column.beside(width, bottom, "└┘", ink)
            )
    return column.filled(lines, height)


def card_spot(cards: int, geometry: Geometry, height: int) -> Offset:
    """Where in a pile's column a loose card covers the top one of so many."""
    cards = max(cards, 1)
    return Offset(geometry.inset, cards if _has_top_edge(cards, height) else cards - 1)


def stock_spot(geometry: Geometry) -> Offset:
    return Offset(int(geometry.side - geometry.side_card.width > 1), 1)


def discards_spot(geometry: Geometry) -> Offset:
    width = geometry.card.width
    return Offset(min(_discards_middle(geometry) - width // 2, geometry.side - width), 1)


def reserve_spot(geometry: Geometry) -> Offset:
    return Offset(discards_spot(geometry).x, reserve_top(geometry) + 2)


def reserve_top(geometry: Geometry) -> int:
    """The line of the discards' column from which a click is on the reserve."""
    return 4 + geometry.card.height // 9


def _discards_middle(geometry: Geometry) -> int:
    return geometry.side - 1 - stock_spot(geometry).x - geometry.side_card.width // 2


def _has_top_edge(cards: int, height: int) -> bool:
    return height >= cards + 3


def _above_coming(rows: int, height: int) -> int:
    """The lines above a puzzle's rows to come. A line is left below them if no pile could need it."""
    return height - rows - (rows > 0 and height > TALLEST_PILE + 4)


def _pile(picture: PilePicture, column: _Column, size: Size, height: int, gap: cards.Outline) -> list[Strip]:
    """A label with cards or a gap beneath it, in this many lines at most."""
    look, palette = column.look, column.look.palette
    lines = [_label(picture, column)]
    if picture.cards:
        *beneath, top = picture.cards
        # The top card is squeezed down to its label; then the pile loses its top edge, and then its bottom.
        size = Size(size.width, max(3, min(size.height, height - len(picture.cards))))
        face, under = (
            cards.face(top, size, look, _state(picture)),
            [cards.covered(card, size.width, look) for card in beneath],
        )
        if _has_top_edge(len(picture.cards), height):
            lines += column.lay(under[0][:1]) if under else column.lay(face[:1], shift=picture.held)
        lines += column.lay(line for _edge, line in under)
        if under and (picture.held or look.outlined) and len(lines) + size.height <= height:
            lines += column.lay(face[:1], shift=picture.held)
        body = len(lines)
        lines += column.lay(face[1:], shift=picture.held)
        if picture.hinted and not picture.held:
            lines = column.pointed_at(lines, size.width, body, size.height - 2)
    else:
        size = Size(size.width, max(2, min(size.height, height - 1)))
        outline = cards.THIN if picture.target and gap is cards.DASHED else gap
        colour, arrow = (palette.key, "▼") if picture.target else (palette.slot, "")
        lines += column.lay(cards.place(size, look, outline, colour, arrow))
    if picture.cursor:
        lines.append(column.caption("▲"))
    return lines[:height]


def _state(picture: PilePicture) -> cards.CardStyle:
    if picture.held:
        return cards.HELD
    state = cards.BEATEN if picture.beaten else cards.MOVABLE if picture.movable else cards.PLAIN
    return cards.HINTED._replace(mark=state.mark) if picture.hinted else state


def _label(picture: PilePicture, column: _Column) -> Strip:
    """A pile's key. It is loud if it would play a card."""
    text = picture.label
    for shown, frame in ((picture.cursor, "[{}]"), (picture.hinted, "►{}◄")):
        if shown and len(text) + 2 <= column.width:
            text = frame.format(text)
    return column.caption(text, loud=picture.hinted or picture.target or picture.beaten or picture.movable)


@lru_cache(maxsize=64)
def _tray(top: Card | None, look: Look) -> cards.Drawing:
    """The discards: the name of the last one, in the felt's own tones."""
    palette, width, label = look.palette, min(look.geometry.side_card.width, 13), top.label if top else ""
    if palette.tray == DEFAULT or look.ascii_only:
        return cards.place(Size(width, 3), look, cards.THIN, palette.slot, label)
    return cards.shaped(
        [[Segment(label.center(width), style(palette.ink, palette.tray))]], width, palette.tray, look
    )


def _row_captions(rows: int, column: _Column) -> list[Strip]:
    """Beside the rows to come."""
    captions = [""] * rows
    captions[0] = column.fitting(_("next row"), pgettext("five letters", "next"))
    captions[-1] = column.fitting(_("last row"), pgettext("five letters", "last"))
    return [column.caption(text) for text in captions]
