"""Draws the six columns of the table. Each drawing is exactly as high as asked, and as wide as its column."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.core.position import Cards
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.play.table.mode import CardMark
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.column_layout import (
    discards_middle,
    discards_size,
    has_top_edge,
    lines_above_face_up_rows,
    lines_per_covered_card,
    reserve_top,
    stock_offset,
)
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.sprites import Sprite, overlaid
from aces_up.tui.drawing.themes import style


class PilePicture(NamedTuple):
    """Everything that is needed to draw one pile."""

    cards: Cards = ()
    label: str = ""  # the key that plays this pile
    beaten: bool = False
    cursor: bool = False
    held: bool = False
    hinted: bool = False
    target: bool = False  # this is a gap into which the hinted or the held card can move
    coming: Cards = ()  # in a puzzle, the stock's cards that will be dealt here, the next one first
    movable: bool = False  # there is a gap, and moving the top card there would uncover another card
    way: tuple[CardMark, ...] = ()  # in a review, what the moves being shown do with this pile's cards
    tallest: int = 0  # the number of cards in the table's tallest pile


class StockPicture(NamedTuple):
    rows_left: int = 0
    hinted: bool = False
    face_up: bool = False  # the stock's cards are shown below the piles, as in a puzzle


class DiscardsPicture(NamedTuple):
    cards: Cards = ()
    reserve: PilePicture | None = None


class _ColumnPainter(NamedTuple):
    """One column of the table. It centres drawings and captions on the x position `middle`."""

    width: int
    middle: int
    options: RenderOptions

    def centred(self, drawing: Iterable[Strip], shift: int = 0) -> list[Strip]:
        """Centres each line of a drawing, moved right by `shift`, and pads it with felt on both sides."""
        felt = style(self.options.palette.felt, self.options.palette.felt)
        lines = []
        for strip in drawing:
            spare = self.width - strip.cell_length
            left = max(0, min(self.middle - (strip.cell_length - 1) // 2 + shift, spare))
            before = Segment(" " * left, felt)
            after = Segment(" " * (spare - left), felt)
            lines.append(Strip((before, *strip, after), self.width))
        return lines

    def caption(self, text: str, *, highlighted: bool = False) -> Strip:
        return _draw_caption(self, text, highlighted)

    def first_that_fits(self, *texts: str) -> str:
        """The first text that fits in the column, or the last one if none does."""
        return next((text for text in texts if len(text) < self.width), texts[-1])

    def padded(self, lines: list[Strip], height: int) -> list[Strip]:
        """The lines, padded with felt or cut off to exactly this height."""
        return (lines + [self.caption("")] * (height - len(lines)))[: max(height, 0)]

    def sprites_beside(self, width: int, y: int, pair: str, ink: Style) -> list[Sprite]:
        """Sprites for the two characters of `pair`, one on each side of a card of this width."""
        sides = (self.middle - width // 2 - 1, self.middle + width // 2 + 1)
        return [Sprite.of_text(x, y, glyph, ink) for x, glyph in zip(sides, pair, strict=True)]

    def with_hint_arrows(self, lines: list[Strip], width: int, top: int, height: int) -> list[Strip]:
        """Adds a hint's arrows on both sides of the card that covers `height` lines from line `top`."""
        ink = style(self.options.palette.key, self.options.palette.felt, True)
        middle = top + (height - 1) // 2
        rows = range(middle - 1, middle + 2) if height >= 5 else [middle]
        return overlaid(lines, [arrow for y in rows for arrow in self.sprites_beside(width, y, "►◄", ink)])


@lru_cache(maxsize=256)
def _draw_caption(column: _ColumnPainter, text: str, highlighted: bool) -> Strip:
    palette = column.options.palette
    ink = style(palette.key if highlighted else palette.faint, palette.felt, highlighted)
    return column.centred([Strip([Segment(text, ink)]).crop(0, column.width)])[0]


@lru_cache(maxsize=128)
def _draw_covered_card(column: _ColumnPainter, card: Card, size: Size) -> list[Strip]:
    return column.centred(cards.covered(card, size, column.options))


@lru_cache(maxsize=64)
def draw_pile(picture: PilePicture, options: RenderOptions, height: int) -> list[Strip]:
    geometry, coming = options.geometry, picture.coming
    column = _ColumnPainter(geometry.pile_width, geometry.inset + geometry.card.width // 2, options)
    room = lines_above_face_up_rows(len(coming), height)
    width = max(5, geometry.card.width - 4)
    pile_room = room
    if coming and room > len(picture.cards) + 3:
        pile_room -= 1  # Leave a blank line between the pile and the cards to come.
    gap = cards.THIN if picture.target else cards.DASHED
    lines = column.padded(_draw_label_and_cards(picture, column, geometry.card, pile_room, gap), room)
    chips = [
        Strip([cards.label_card(card, options, width=width, tinted=card != coming[0])]) for card in coming
    ]
    return column.padded(lines + column.centred(chips), height)


@lru_cache(maxsize=16)
def draw_stock(picture: StockPicture, options: RenderOptions, height: int) -> list[Strip]:
    geometry, rows = options.geometry, picture.rows_left
    width, card_height = geometry.side_card
    column = _ColumnPainter(geometry.side_width, stock_offset(geometry).x + width // 2, options)
    if not rows:
        gap = cards.empty_place(geometry.side_card, options, cards.DASHED, options.palette.slot)
        return column.padded([column.caption(""), *column.centred(gap)], height)

    count = column.first_that_fits(
        ngettext("{count} row left", "{count} rows left", rows).format(count=rows),
        ngettext("{count} row", "{count} rows", rows).format(count=rows),
    )
    if len(count) < column.width and geometry.side_card == geometry.card:
        heading, beneath = count, []
    else:  # In the narrowest windows the count goes beneath the stock, one word on each line.
        heading = ""
        beneath = count.split()
    captions = _draw_next_and_last_row_captions(rows, column) if picture.face_up else []
    room = lines_above_face_up_rows(len(captions), height)
    card_height = min(card_height, room - 1 - len(beneath))
    lines = [column.caption(text, highlighted=picture.hinted) for text in (heading, *beneath)]
    if card_height >= 3:
        lines[1:1] = column.centred(cards.back(Size(width, card_height), options))
        if picture.hinted:
            lines = column.with_hint_arrows(lines, width, 2, card_height - 2)
    return column.padded(column.padded(lines, room) + captions, height)


def draw_discards(picture: DiscardsPicture, options: RenderOptions, height: int) -> list[Strip]:
    geometry = options.geometry
    column = _ColumnPainter(geometry.side_width, discards_middle(geometry), options)
    heading = column.first_that_fits(_("Discards"), pgettext("five letters", "Out"))
    size = discards_size(geometry, has_reserve=picture.reserve is not None)
    lines = [column.caption(heading), *column.centred(cards.discards(picture.cards[-2:], size, options))]
    if picture.reserve:
        top = reserve_top(geometry)
        lines = column.padded(lines, top) + _draw_reserve(picture.reserve, column, height - top)
    return column.padded(lines, height)


def _draw_label_and_cards(
    picture: PilePicture, column: _ColumnPainter, size: Size, height: int, gap: cards.Outline
) -> list[Strip]:
    """Draws the pile's label and, beneath it, its cards or its gap, in at most `height` lines."""
    palette = column.options.palette
    if picture.cards:
        lines = _fanned_cards(picture, column, size, height)
    else:
        size = Size(size.width, max(2, min(size.height, height - 1)))
        colour, arrow = (palette.key, "▼") if picture.target else (palette.slot, "")
        lines = column.centred(cards.empty_place(size, column.options, gap, colour, arrow))
    cursor = [column.caption("▲")] if picture.cursor else []
    return [_draw_pile_key(picture, column), *lines, *cursor][:height]


def _fanned_cards(picture: PilePicture, column: _ColumnPainter, size: Size, height: int) -> list[Strip]:
    """Draws a pile's cards so that each one's label shows.

    When room is short, first the covered cards close up, then the top card shrinks to its label, then the
    pile's top edge is left out, and then its bottom edge.
    """
    options, (*beneath, top) = column.options, picture.cards
    size = Size(size.width, max(3, min(size.height, height - len(picture.cards))))
    step = lines_per_covered_card(max(picture.tallest, len(picture.cards)), options.geometry, height)
    shift = 1 if picture.held else 0
    edge, *body = column.centred(cards.face(top, size, options, _card_style(picture)), shift=shift)
    if picture.hinted and not picture.held:
        body = column.with_hint_arrows(body, size.width, 0, size.height - 2)
    lines = [edge]
    if beneath:
        covered = [_draw_covered_card(column, card, Size(size.width, step)) for card in beneath]
        lines = [covered[0][0], *(line for _edge, *showing in covered for line in showing)]
        # Draw the top card's own top edge if there is room, to set a held or outlined card apart.
        if (picture.held or options.outlined) and len(lines) + size.height < height:
            lines.append(edge)
    if has_top_edge(len(picture.cards), height):
        first_label = 1
    else:
        first_label, lines = 0, lines[1:]
    left = column.middle - (size.width - 1) // 2
    sprites = []
    for mark in picture.way:
        if mark.card in picture.cards:
            y = len(lines) if mark.card == top else first_label + step * picture.cards.index(mark.card)
            sprites += cards.way_marks(mark, left, y, size.width, options, is_covered=mark.card != top)
    return overlaid(lines + body, sprites)


def _draw_reserve(picture: PilePicture, column: _ColumnPainter, height: int) -> list[Strip]:
    """Draws the reserve: four corner marks round a card that is smaller than those in the piles."""
    palette, size = column.options.palette, column.options.geometry.reserve
    heading = column.caption(column.first_that_fits(_("Reserve"), pgettext("five letters", "Res.")))
    lines = column.padded(
        [heading, *_draw_label_and_cards(picture, column, size, height - 1, cards.INVISIBLE)], height
    )
    width = min(size.width, column.width - 3)
    if picture.cards and (picture.held or width < size.width):  # The card would cover the corners.
        return lines
    ink = style(palette.key if picture.target else palette.faint, palette.felt)
    bottom = size.height + 1
    corners = column.sprites_beside(width, 2, "┌┐", ink) + column.sprites_beside(
        width, min(bottom, height - 1), "└┘", ink
    )
    return overlaid(lines, corners)


def _card_style(picture: PilePicture) -> cards.CardStyle:
    if picture.held:
        return cards.HELD
    if picture.beaten:
        card_style = cards.BEATEN
    elif picture.movable:
        card_style = cards.MOVABLE
    else:
        card_style = cards.PLAIN
    return cards.HINTED._replace(mark=card_style.mark) if picture.hinted else card_style


def _draw_pile_key(picture: PilePicture, column: _ColumnPainter) -> Strip:
    """The pile's key as a caption. It is highlighted if pressing the key would play a card."""
    text = picture.label
    for shown, frame in ((picture.cursor, "[{}]"), (picture.hinted, "►{}◄")):
        if shown and len(text) + 2 <= column.width:
            text = frame.format(text)
    return column.caption(
        text, highlighted=picture.hinted or picture.target or picture.beaten or picture.movable
    )


def _draw_next_and_last_row_captions(rows: int, column: _ColumnPainter) -> list[Strip]:
    """The captions "next row" and "last row", level with a puzzle's face-up rows."""
    captions = [""] * rows
    captions[0] = column.first_that_fits(_("next row"), pgettext("five letters", "next"))
    captions[-1] = column.first_that_fits(_("last row"), pgettext("five letters", "last"))
    return [column.caption(text) for text in captions]
