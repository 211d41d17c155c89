"""Chooses the picture for a card and the room that it has, and turns pixels into characters."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from aces_up.core.cards import JACK, Card
from aces_up.tui.drawing import pixels
from aces_up.tui.drawing.pixels import Pixels

Cell = tuple[str, str, str]  # a character, and the paints of its ink and its paper

# For each way to fill the quarters of a cell; upper left counts 1, upper right 2, lower left 4.
BLOCKS, ASCII_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", " '`\".[/P.\\]Yobd8"

# The pips of each rank, from the top, as the number on each of 3, 5 or 13 even steps.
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


@cache
def picture(card: Card, width: int, height: int, *, painted: bool, blocks: str) -> list[list[Cell]]:
    """What fills this much of a card. Unless it is `painted`, it has only the suit's colour."""
    drawing = _drawing(card, width, height)
    if drawing is None:
        lines = _small_pips(card, width, height)
        return [[(glyph, "#", ".") for glyph in line.center(width)] for line in lines]
    left, top = width - len(drawing[0]) // 2, height - len(drawing) // 2
    rows = _stamped(["." * 2 * width] * 2 * height, drawing, [(left, top)])
    if not painted:
        rows = [row.translate(str.maketrans("bghklmpsw", "######..#")) for row in rows]
    return in_cells(rows, blocks)


def in_cells(rows: Pixels, blocks: str) -> list[list[Cell]]:
    return [
        [_cell(upper[x : x + 2] + lower[x : x + 2], blocks) for x in range(0, len(upper), 2)]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


@cache
def _cell(quarters: str, blocks: str) -> Cell:
    """A cell has two colours, so a third paint takes the paper's."""
    paints = [paint for paint, _count in Counter(quarters).most_common(2)]
    if len(paints) == 1 and blocks == BLOCKS and paints != ["#"]:
        return " ", "#", paints[0]
    ink, paper = sorted([*paints, "."][:2], key=".".__eq__)
    filled = sum(1 << place for place, paint in enumerate(quarters) if paint == ink != ".")
    return blocks[filled], ink, paper


def _drawing(card: Card, width: int, height: int) -> Pixels | None:
    """The largest drawing that fits."""
    small, medium = pixels.SMALL_SUITS[card.suit], pixels.MEDIUM_SUITS[card.suit]
    if width >= 23 and height >= 15:
        if card.is_ace:
            return _laurelled(pixels.LARGE_SUITS[card.suit])
        if card.rank < JACK:
            return _large_pips(card)
        half = _stamped(pixels.LARGE_COURTS[card.rank][:15], small, [(0, 0)])
        return half + [row[::-1] for row in reversed(half)]
    if width >= 17 and height >= 10:
        if card.is_ace:
            return pixels.LARGE_SUITS[card.suit]
        if card.rank < JACK:
            digits = [pixels.NUMERALS[int(digit) - 1] for digit in card.rank_label]
            return [
                *("..".join(rows).center(18, ".") for rows in zip(*digits, strict=True)),
                *["." * 18] * 2,
                *medium,
            ]
        bust = [row[6:-6] for row in pixels.LARGE_COURTS[card.rank]]
        return _stamped(bust, [row.replace("#", "f") for row in small], [(9, 13)])
    if card.rank < JACK or width < 7 or height < 3:
        return None
    if width >= 11 and height >= 5:
        return medium if card.is_ace else pixels.MEDIUM_COURTS[card.rank]
    return small if card.is_ace else pixels.SMALL_COURTS[card.rank]


def _laurelled(suit: Pixels) -> Pixels:
    corner = ["gggggg", "gg....", "gg...."]
    half = ["." * 42] * 15
    half = _stamped(_stamped(half, corner, [(0, 1)]), [row[::-1] for row in corner], [(36, 1)])
    return _stamped(half + half[::-1], suit, [(6, 7)])


def _large_pips(card: Card) -> Pixels:
    columns = {"0": (), "1": (14,), "2": (1, 27)}
    spots = [(x, 2 * step) for step, count in enumerate(_PIPS[card.rank][2]) for x in columns[count]]
    return _stamped(["." * 40] * 30, pixels.SMALL_SUITS[card.suit], spots)


def _small_pips(card: Card, width: int, height: int) -> list[str]:
    """Each has a space after it, since some fonts draw a suit wider than its cell."""
    symbol = card.suit.symbol
    if card.rank >= JACK or width < 9 or height < 3:
        lines = [symbol]
    else:
        counts = _PIPS[card.rank][height >= 5]
        lines = [("   " if count == "2" else " ").join(symbol * int(count)) for count in counts]
    return [*[""] * ((height - len(lines)) // 2), *lines, *[""] * height][:height]


def _stamped(ground: Pixels, stamp: Pixels, spots: Iterable[tuple[int, int]]) -> Pixels:
    rows = [list(row) for row in ground]
    for left, top in spots:
        for y, row in enumerate(stamp, top):
            for x, paint in enumerate(row, left):
                if paint != ".":
                    rows[y][x] = paint
    return ["".join(row) for row in rows]
