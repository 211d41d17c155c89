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
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.play.mode import CardMark
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.geometry import TALLEST_PILE, Geometry
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.sprites import Sprite, overlaid
from aces_up.tui.drawing.themes import DEFAULT, style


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
    way: tuple[CardMark, ...] = ()  # what the way that is shown does with these cards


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
    options: RenderOptions

    def lay(self, drawing: Iterable[Strip], shift: int = 0) -> list[Strip]:
        felt, lines = style(self.options.palette.felt, self.options.palette.felt), []
        for strip in drawing:
            spare = self.width - strip.cell_length
            left = max(0, min(self.middle - (strip.cell_length - 1) // 2 + shift, spare))
            before, after = Segment(" " * left, felt), Segment(" " * (spare - left), felt)
            lines.append(Strip((before, *strip, after), self.width))
        return lines

    def caption(self, text: str, *, loud: bool = False) -> Strip:
        return _caption(self, text, loud)

    def fitting(self, *texts: str) -> str:
        return next((text for text in texts if len(text) < self.width), texts[-1])

    def filled(self, lines: list[Strip], height: int) -> list[Strip]:
        return (lines + [self.caption("")] * (height - len(lines)))[: max(height, 0)]

    def beside(self, width: int, y: int, pair: str, ink: Style) -> list[Sprite]:
        """Two characters, one on each side of a card."""
        sides = (self.middle - width // 2 - 1, self.middle + width // 2 + 1)
        return [Sprite.of_text(x, y, glyph, ink) for x, glyph in zip(sides, pair, strict=True)]

    def pointed_at(self, lines: list[Strip], width: int, top: int, height: int) -> list[Strip]:
        """With a hint's arrows beside these lines of a card, on each side that has room."""
        ink, middle = (
            style(self.options.palette.key, self.options.palette.felt, True),
            top + (height - 1) // 2,
        )
        rows = range(middle - 1, middle + 2) if height >= 5 else [middle]
        return overlaid(lines, [arrow for y in rows for arrow in self.beside(width, y, "►◄", ink)])


@lru_cache(maxsize=256)
def _caption(column: _Column, text: str, loud: bool) -> Strip:
    palette = column.options.palette
    ink = style(palette.key if loud else palette.faint, palette.felt, loud)
    return column.lay([Strip([Segment(text, ink)]).crop(0, column.width)])[0]


@lru_cache(maxsize=128)
def _covered(column: _Column, card: Card, width: int) -> list[Strip]:
    return column.lay(cards.covered(card, width, column.options))


@lru_cache(maxsize=64)
def draw_pile(picture: PilePicture, options: RenderOptions, height: int) -> list[Strip]:
    geometry, coming = options.geometry, picture.coming
    column = _Column(geometry.pitch, geometry.inset + geometry.card.width // 2, options)
    room, width = _above_coming(len(coming), height), max(5, geometry.card.width - 4)
    # A line of felt parts the pile from the cards to come, unless the pile needs it.
    parted = bool(coming) and room > len(picture.cards) + 3
    gap = cards.THIN if picture.target else cards.DASHED
    lines = column.filled(_pile(picture, column, geometry.card, room - parted, gap), room)
    chips = [Strip([cards.chip(card, options, width=width, tinted=card != coming[0])]) for card in coming]
    return column.filled(lines + column.lay(chips), height)


@lru_cache(maxsize=16)
def draw_stock(picture: StockPicture, options: RenderOptions, height: int) -> list[Strip]:
    geometry, rows = options.geometry, picture.rows_left
    width, card_height = geometry.side_card
    column = _Column(geometry.side, stock_spot(geometry).x + width // 2, options)
    if not rows:
        gap = cards.place(geometry.side_card, options, cards.DASHED, options.palette.slot)
        return column.filled([column.caption(""), *column.lay(gap)], height)

    count = column.fitting(
        ngettext("{count} row left", "{count} rows left", rows).format(count=rows),
        ngettext("{count} row", "{count} rows", rows).format(count=rows),
    )
    # In the narrowest windows the count stands beneath the stock, a word to a line.
    fits = len(count) < column.width and geometry.side_card == geometry.card
    heading, beneath = (count, []) if fits else ("", count.split())
    captions = _row_captions(rows, column) if picture.face_up else []
    room = _above_coming(len(captions), height)
    card_height = min(card_height, room - 1 - len(beneath))
    lines = [column.caption(text, loud=picture.hinted) for text in (heading, *beneath)]
    if card_height >= 3:
        lines[1:1] = column.lay(cards.back(Size(width, card_height), options))
        lines = column.pointed_at(lines, width, 2, card_height - 2) if picture.hinted else lines
    return column.filled(column.filled(lines, room) + captions, height)


def draw_discards(picture: DiscardsPicture, options: RenderOptions, height: int) -> list[Strip]:
    geometry = options.geometry
    column = _Column(geometry.side, _discards_middle(geometry), options)
    heading = column.fitting(_("Discards"), pgettext("five letters", "Out"))
    lines = [column.caption(heading), *column.lay(_tray(picture.top, options))]
    if picture.reserve:
        top = reserve_top(geometry)
        lines = column.filled(lines, top) + _reserve(picture.reserve, column, height - top)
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
    palette = column.options.palette
    if picture.cards:
        lines = _fanned(picture, column, size, height)
    else:
        size = Size(size.width, max(2, min(size.height, height - 1)))
        colour, arrow = (palette.key, "▼") if picture.target else (palette.slot, "")
        lines = column.lay(cards.place(size, column.options, gap, colour, arrow))
    cursor = [column.caption("▲")] if picture.cursor else []
    return [_label(picture, column), *lines, *cursor][:height]


def _fanned(picture: PilePicture, column: _Column, size: Size, height: int) -> list[Strip]:
    """The top card is squeezed down to its label; then the pile loses its top edge, and then its bottom."""
    options, (*beneath, top) = column.options, picture.cards
    size = Size(size.width, max(3, min(size.height, height - len(picture.cards))))
    edge, *body = column.lay(cards.face(top, size, options, _state(picture)), shift=picture.held)
    if picture.hinted and not picture.held:
        body = column.pointed_at(body, size.width, 0, size.height - 2)
    lines = [edge]
    if beneath:
        covered = [_covered(column, card, size.width) for card in beneath]
        lines = [covered[0][0], *(line for _edge, line in covered)]
        # A held card lifts off its pile, and an outlined one needs its edge to stand out from it.
        if (picture.held or options.outlined) and len(lines) + size.height < height:
            lines.append(edge)
    first_label = 1 if _has_top_edge(len(picture.cards), height) else 0
    lines = lines[1 - first_label :]
    left, sprites = column.middle - (size.width - 1) // 2, []
    for mark in picture.way:
        if mark.card in picture.cards:
            y = len(lines) if mark.card == top else first_label + picture.cards.index(mark.card)
            sprites += cards.way_marks(mark, left, y, size.width, options, is_covered=mark.card != top)
    return overlaid(lines + body, sprites)


def _reserve(picture: PilePicture, column: _Column, height: int) -> list[Strip]:
    """A cell of four corners, round a card that is smaller than those in the piles."""
    palette, size = column.options.palette, column.options.geometry.reserve
    heading = column.caption(column.fitting(_("Reserve"), pgettext("five letters", "Res.")))
    lines = column.filled([heading, *_pile(picture, column, size, height - 1, cards.UNSEEN)], height)
    width = min(size.width, column.width - 3)
    if picture.cards and (picture.held or width < size.width):  # The card would cover the corners.
        return lines
    ink, bottom = style(palette.key if picture.target else palette.faint, palette.felt), size.height + 1
    corners = column.beside(width, 2, "┌┐", ink) + column.beside(width, min(bottom, height - 1), "└┘", ink)
    return overlaid(lines, corners)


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
def _tray(top: Card | None, options: RenderOptions) -> cards.Drawing:
    """The discards: the name of the last one, in the felt's own tones."""
    palette, width, label = (
        options.palette,
        min(options.geometry.side_card.width, 13),
        top.label if top else "",
    )
    if palette.tray == DEFAULT or options.ascii_only:
        return cards.place(Size(width, 3), options, cards.THIN, palette.slot, label)
    name = Segment(label.center(width), style(palette.ink, palette.tray))
    return cards.shaped([[name]], width, palette.tray, options)


def _row_captions(rows: int, column: _Column) -> list[Strip]:
    """Beside the rows to come."""
    captions = [""] * rows
    captions[0] = column.fitting(_("next row"), pgettext("five letters", "next"))
    captions[-1] = column.fitting(_("last row"), pgettext("five letters", "last"))
    return [column.caption(text) for text in captions]
