"""Chooses the picture for a card and the room that it has, and turns pixels into characters."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from aces_up.core.cards import JACK, Card
from aces_up.tui.drawing import pixels
from aces_up.tui.drawing.pixels import Pixels
from aces_up.tui.drawing.render_options import CardArtStyle


class Cell(NamedTuple):
    glyph: str
    ink: str = "#"  # a paint, as in `pixels`
    paper: str = "."
    reverse: bool = False


# For each way to fill the quarters of a cell, which count 1, 2, 4 and 8 in the order of reading.
_GLYPHS = {
    CardArtStyle.QUARTER_BLOCKS: " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█",
    CardArtStyle.HALF_BLOCKS: " ▀▀▀▄▌▄▀▄▄▐▀▄▄▄█",
    CardArtStyle.ASCII: " '`\".[/P.\\]Yobd8",
}

# The pips of each rank from the top, as the number of them on each of 3, 5 or 13 lines.
_PIPS = {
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
SIZES = {3: 7, 5: 11, 10: 17, 16: 23}  # the lines of each size of picture, and the least card's width


def picture(card: Card, width: int, height: int, art_style: CardArtStyle) -> list[list[Cell]]:
    """What fills this much of a card: the largest picture that fits."""
    size = sum(width >= least and height >= lines for lines, least in SIZES.items())
    if lines := _text(card, width, size, art_style):
        lines = [*[""] * ((height - len(lines)) // 2), *lines, *[""] * height][:height]
        return [[Cell(line.center(width))] for line in lines]
    painter = (_small, _medium, _large, _largest)[size - 1]
    drawing = painter(card) if art_style is CardArtStyle.QUARTER_BLOCKS else _inked(card, size)
    corner = width - len(drawing[0]) // 2, height - len(drawing) // 2
    return _in_cells(_stamped(["." * 2 * width] * 2 * height, drawing, [corner]), art_style)


def back(width: int, height: int) -> list[list[Cell]]:
    """The back of a card: a frame round diamonds within diamonds, the innermost of gold."""

    def paint(x: int, y: int) -> str:
        across, down = min(x, 2 * width - 1 - x), min(y, 2 * height - 1 - y)  # from the nearest corner
        if across < 4 or down < 2:
            return "#" if across == 2 or (across > 2 and down == 0) else "."
        from_middle = width + height - 2 - across - down
        return "g" if from_middle < 2 else "##.."[from_middle % 4]

    rows = ["".join(paint(x, y) for x in range(2 * width)) for y in range(2 * height)]
    return _in_cells(rows, CardArtStyle.QUARTER_BLOCKS)


def _in_cells(rows: Pixels, art_style: CardArtStyle) -> list[list[Cell]]:
    return [
        [_cell(upper[x : x + 2] + lower[x : x + 2], art_style) for x in range(0, len(upper), 2)]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


@cache
def _cell(quarters: str, art_style: CardArtStyle) -> Cell:
    """A cell has two colours, so a third paint gives way."""
    ink, paper = sorted(dict.fromkeys(quarters + ".#"), key=lambda paint: -quarters.count(paint))[:2]
    if ink == ".":
        ink, paper = paper, ink
    filled = sum(1 << place for place, paint in enumerate(quarters) if paint == ink)
    # Where blocks come from the font they fall short of the top of the cell, so the top is left to the paper.
    reverse = art_style is not CardArtStyle.ASCII and filled & 3 == 3
    return Cell(_GLYPHS[art_style][15 - filled if reverse else filled], ink, paper, reverse)


def _text(card: Card, width: int, size: int, art_style: CardArtStyle) -> list[str]:
    """The picture, if it is made of characters. A suit has a space after it, as some fonts draw it wide."""
    symbol = card.suit.symbol
    if not size:
        return [symbol]
    if card.rank < JACK and size <= 2:
        rows = {"0": "", "1": "@", "2": "@   @", "3": "@ @ @", "4": "@ @ @ @" if width > 7 else "@@ @@"}
        lines = [rows[count] for count in _PIPS[card.rank][size - 1]]
    elif size == 1 and art_style is not CardArtStyle.QUARTER_BLOCKS:
        head = (0, 2, 3)
        lines = [".-.", "( @ )", "'-'"] if card.is_ace else [pixels.TYPED_COURTS[card.rank][y] for y in head]
    elif size == 2 and art_style is CardArtStyle.ASCII:
        lines = pixels.TYPED_SUITS[card.suit] if card.is_ace else pixels.TYPED_COURTS[card.rank]
    else:
        lines = []
    return [line.replace("@", symbol) for line in lines]


def _inked(card: Card, size: int) -> Pixels:
    if size == 2:
        return pixels.INKED_SUITS[card.suit] if card.is_ace else pixels.INKED_COURTS[card.rank]
    if card.is_ace:
        return pixels.LARGE_SUITS[card.suit]
    return _above(pixels.LETTERS[card.rank], pixels.INKED_SUITS[card.suit])


def _above(letter: Pixels, suit: Pixels) -> Pixels:
    return [row.center(22, ".") for row in (*letter, "", "", *suit)]


def _small(card: Card) -> Pixels:
    return pixels.SMALL_SUITS[card.suit] if card.is_ace else pixels.SMALL_COURTS[card.rank]


def _medium(card: Card) -> Pixels:
    return pixels.MEDIUM_SUITS[card.suit] if card.is_ace else pixels.MEDIUM_COURTS[card.rank]


def _large(card: Card) -> Pixels:
    if card.is_ace:
        return pixels.LARGE_SUITS[card.suit]
    if card.rank < JACK:
        bold = [f"{row}.".replace("#.", "##") for row in pixels.LETTERS[card.rank]]
        return _above(bold, pixels.MEDIUM_SUITS[card.suit])
    # The figure without what it holds, in a longer robe that has the suit on it.
    figure = [row[6:34] + row[6:8] for row in pixels.LARGE_COURTS[card.rank]]
    emblem = [row.replace("#", "f") for row in pixels.SMALL_SUITS[card.suit]]
    return _stamped(figure + figure[-1:] * 5, emblem, [(9, 13)])


def _largest(card: Card) -> Pixels:
    pip = pixels.PIPS[card.suit]
    if card.is_ace:
        frame = ["." * 40, ".." + "g" * 36 + "..", "ggg" + "." * 34 + "ggg", *["g" + "." * 38 + "g"] * 13]
        return _stamped(frame + frame[::-1], pixels.LARGE_SUITS[card.suit], [(5, 8)])
    if card.rank < JACK:
        columns = {"0": (), "1": (14,), "2": (2, 26)}
        spots = [(x, 2 * line + 1) for line, count in enumerate(_PIPS[card.rank][2]) for x in columns[count]]
        return _stamped(["." * 40] * 32, pip, spots)
    # Two-headed, as on a real card; but the suit stays upright, or a heart would pass for a spade.
    half = [f"..{row}.." for row in pixels.LARGE_COURTS[card.rank]]
    half += half[-1:]
    return _stamped(half + [row[::-1] for row in reversed(half)], pip, [(1, 0), (33, 25)])


def _stamped(ground: Pixels, stamp: Pixels, spots: Iterable[tuple[int, int]]) -> Pixels:
    rows = [list(row) for row in ground]
    for left, top in spots:
        for y, row in enumerate(stamp, top):
            for x, paint in enumerate(row, left):
                if paint != ".":
                    rows[y][x] = paint
    return ["".join(row) for row in rows]
