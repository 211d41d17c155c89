"""Chooses the picture that fits in the middle of a card, and converts pixels to block characters."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from aces_up.core.cards import JACK, Card
from aces_up.tui.drawing import pixels
from aces_up.tui.drawing.pixels import Pixels
from aces_up.tui.drawing.render_options import CardArtStyle


class Cell(NamedTuple):
    """One character of a picture. `ink` is its foreground and `paper` its background."""

    glyph: str
    ink: str = "#"  # a colour letter, as in `pixels.py`
    paper: str = "."
    reverse: bool = False


# The character for each set of filled quarters of a cell. In the index, the top left quarter counts 1, the
# top right 2, the bottom left 4 and the bottom right 8.
_QUARTER_GLYPHS_BY_ART_STYLE = {
    CardArtStyle.QUARTER_BLOCKS: " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█",
    CardArtStyle.HALF_BLOCKS: " ▀▀▀▄▌▄▀▄▄▐▀▄▄▄█",
    CardArtStyle.ASCII: " '`\".[/P.\\]Yobd8",
}

# For each rank, how many pips (suit symbols) are on each line of a picture of 3, 5 or 13 lines.
_PIPS_PER_LINE_BY_RANK = {
    2: ("101", "10001", "1000000000001"),
    3: ("111", "10101", "1000001000001"),
    4: ("202", "20002", "2000000000002"),
    5: ("212", "20102", "2000001000002"),
    6: ("222", "20202", "2000002000002"),
    7: ("232", "21202", "2001002000002"),
    8: ("323", "21212", "2001002001002"),
    9: ("333", "22122", "2000201020002"),
    10: ("343", "22222", "2010200020102"),
}
# For each size of picture: its height in lines, and the narrowest card that can hold it.
LEAST_WIDTH_BY_PICTURE_HEIGHT = {3: 7, 5: 11, 10: 17, 16: 23}


def picture(card: Card, width: int, height: int, art_style: CardArtStyle) -> list[list[Cell]]:
    """The card's largest picture that fits in `width` by `height` cells, centred in them."""
    # From 1 for the smallest picture to 4 for the largest, or 0 if none fits.
    size = sum(
        width >= min_width and height >= lines for lines, min_width in LEAST_WIDTH_BY_PICTURE_HEIGHT.items()
    )
    if lines := _text_picture(card, width, size, art_style):
        blank_above = [""] * ((height - len(lines)) // 2)
        padded = blank_above + lines + [""] * height
        return [[Cell(line.center(width))] for line in padded[:height]]
    painter = (_small_drawing, _medium_drawing, _large_drawing, _largest_drawing)[size - 1]
    drawing = painter(card) if art_style is CardArtStyle.QUARTER_BLOCKS else _one_colour_drawing(card, size)
    corner = width - len(drawing[0]) // 2, height - len(drawing) // 2
    return _pixels_to_cells(_stamped(["." * 2 * width] * 2 * height, drawing, [corner]), art_style)


def back(width: int, height: int) -> list[list[Cell]]:
    """The back of a card: a frame round nested diamonds, of which the innermost is gold."""

    def paint(x: int, y: int) -> str:
        across, down = min(x, 2 * width - 1 - x), min(y, 2 * height - 1 - y)  # from the nearest corner
        if across < 4 or down < 2:
            return "#" if across == 2 or (across > 2 and down == 0) else "."
        from_middle = width + height - 2 - across - down
        return "g" if from_middle < 2 else "##.."[from_middle % 4]

    rows = ["".join(paint(x, y) for x in range(2 * width)) for y in range(2 * height)]
    return _pixels_to_cells(rows, CardArtStyle.QUARTER_BLOCKS)


def _pixels_to_cells(rows: Pixels, art_style: CardArtStyle) -> list[list[Cell]]:
    return [
        [_pixels_to_cell(upper[x : x + 2] + lower[x : x + 2], art_style) for x in range(0, len(upper), 2)]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


@cache
def _pixels_to_cell(quarters: str, art_style: CardArtStyle) -> Cell:
    """Converts four pixels to one character. A cell has only two colours, so the two commonest are used."""
    ink, paper = sorted(dict.fromkeys(quarters + ".#"), key=lambda paint: -quarters.count(paint))[:2]
    if ink == ".":
        ink, paper = paper, ink
    filled = sum(1 << place for place, paint in enumerate(quarters) if paint == ink)
    # Terminals that take block characters from the font leave a thin line at the top of the cell. So if the
    # top half is filled, we draw the opposite block in reverse video.
    reverse = art_style is not CardArtStyle.ASCII and filled & 3 == 3
    return Cell(
        _QUARTER_GLYPHS_BY_ART_STYLE[art_style][15 - filled if reverse else filled], ink, paper, reverse
    )


def _text_picture(card: Card, width: int, size: int, art_style: CardArtStyle) -> list[str]:
    """The picture as lines of text, or no lines if this card and size are drawn in pixels.

    Each suit symbol has a space after it, because some fonts draw it wider than one cell.
    """
    symbol = card.suit.symbol
    if not size:
        return [symbol]
    if card.rank < JACK and size <= 2:
        rows = {"0": "", "1": "@", "2": "@   @", "3": "@ @ @", "4": "@ @ @ @" if width > 7 else "@@ @@"}
        lines = [rows[count] for count in _PIPS_PER_LINE_BY_RANK[card.rank][size - 1]]
    elif size == 1 and art_style is not CardArtStyle.QUARTER_BLOCKS:
        head = (0, 2, 3)
        lines = [".-.", "( @ )", "'-'"] if card.is_ace else [pixels.ASCII_COURTS[card.rank][y] for y in head]
    elif size == 2 and art_style is CardArtStyle.ASCII:
        lines = pixels.ASCII_SUITS[card.suit] if card.is_ace else pixels.ASCII_COURTS[card.rank]
    else:
        lines = []
    return [line.replace("@", symbol) for line in lines]


def _one_colour_drawing(card: Card, size: int) -> Pixels:
    """The one-colour drawing of a card, for terminals with few colours or only ASCII."""
    if size == 2:
        return pixels.ONE_COLOUR_SUITS[card.suit] if card.is_ace else pixels.ONE_COLOUR_COURTS[card.rank]
    if card.is_ace:
        return pixels.LARGE_SUITS[card.suit]
    return _rank_above_suit(pixels.LETTERS[card.rank], pixels.ONE_COLOUR_SUITS[card.suit])


def _rank_above_suit(letter: Pixels, suit: Pixels) -> Pixels:
    """A drawing of the rank above a drawing of the suit."""
    return [row.center(22, ".") for row in (*letter, "", "", *suit)]


def _small_drawing(card: Card) -> Pixels:
    return pixels.SMALL_SUITS[card.suit] if card.is_ace else pixels.SMALL_COURTS[card.rank]


def _medium_drawing(card: Card) -> Pixels:
    return pixels.MEDIUM_SUITS[card.suit] if card.is_ace else pixels.MEDIUM_COURTS[card.rank]


def _large_drawing(card: Card) -> Pixels:
    if card.is_ace:
        return pixels.LARGE_SUITS[card.suit]
    if card.rank < JACK:
        bold = [f"{row}.".replace("#.", "##") for row in pixels.LETTERS[card.rank]]
        return _rank_above_suit(bold, pixels.MEDIUM_SUITS[card.suit])
    # Crop away what the figure holds in its hand, lengthen its robe, and draw the suit on the robe.
    figure = [row[6:34] + row[6:8] for row in pixels.LARGE_COURTS[card.rank]]
    emblem = [row.replace("#", "f") for row in pixels.SMALL_SUITS[card.suit]]
    return _stamped(figure + figure[-1:] * 5, emblem, [(9, 13)])


def _largest_drawing(card: Card) -> Pixels:
    pip = pixels.PIPS[card.suit]
    if card.is_ace:
        frame = ["." * 40, ".." + "g" * 36 + "..", "ggg" + "." * 34 + "ggg", *["g" + "." * 38 + "g"] * 13]
        return _stamped(frame + frame[::-1], pixels.LARGE_SUITS[card.suit], [(5, 8)])
    if card.rank < JACK:
        columns = {"0": (), "1": (14,), "2": (2, 26)}
        spots = [
            (x, 2 * line + 1)
            for line, count in enumerate(_PIPS_PER_LINE_BY_RANK[card.rank][2])
            for x in columns[count]
        ]
        return _stamped(["." * 40] * 32, pip, spots)
    # The figure has two heads, as on a real card. The suit stays upright, since a heart upside down looks
    # like a spade.
    half = [f"..{row}.." for row in pixels.LARGE_COURTS[card.rank]]
    half += half[-1:]
    return _stamped(half + [row[::-1] for row in reversed(half)], pip, [(1, 0), (33, 25)])


def _stamped(background: Pixels, stamp: Pixels, spots: Iterable[tuple[int, int]]) -> Pixels:
    """A copy of `background` with `stamp` drawn at each (left, top) spot. Its dots are transparent."""
    rows = [list(row) for row in background]
    for left, top in spots:
        for y, row in enumerate(stamp, top):
            for x, paint in enumerate(row, left):
                if paint != ".":
                    rows[y][x] = paint
    return ["".join(row) for row in rows]
