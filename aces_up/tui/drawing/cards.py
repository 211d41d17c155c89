"""Draws cards, their backs and the places where they can lie."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rich.segment import Segment
from textual.geometry import Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.tui.drawing import art
from aces_up.tui.drawing.look import Look
from aces_up.tui.drawing.themes import style

Drawing = tuple[Strip, ...]


class CardStyle(NamedTuple):
    """The state that a card is shown in. Each has its own mark or outline, not only a colour."""

    paper: Literal["face", "covered", "lit", "held"] = "face"  # a colour of the palette
    mark: str = ""


PLAIN, COVERED, HINTED = CardStyle(), CardStyle("covered"), CardStyle("lit")
BEATEN, MOVABLE, HELD = CardStyle("lit", "×"), CardStyle("lit", "↔"), CardStyle("held", "↑")

# An outline's top, sides and bottom, each as its left end, its middle and its right end.
_OUTLINES = {
    "face": ("╭─╮│ │╰─╯", ".-.| |'-'"),
    "covered": ("╭─╮│ │╰─╯", ".-.| |'-'"),
    "lit": ("┏━┓┃ ┃┗━┛", "#=## ##=#"),
    "held": ("╔═╗║ ║╚═╝", "**** ****"),
    "gap": ("╭╌╮╎ ╎╰╌╯", ". .: :' '"),
    "cell": ("┌ ┐   └ ┘", "+ +   + +"),
}


@lru_cache(maxsize=512)
def face(card: Card, size: Size, look: Look, state: CardStyle = PLAIN) -> Drawing:
    """A whole card, of three lines or more: its label is on the second."""
    palette, width = look.palette, size.width
    paper, colour = getattr(palette, state.paper), palette.suit_colour(card.suit, look.four_colours)
    bold, paints = style(colour, paper, True), palette.paints() | {"#": colour, ".": paper}
    label = Segment(f" {card.label} "[:width], bold)
    mark = Segment(
        f"{state.mark} ".rjust(width - len(label.text))[: width - len(label.text)],
        style(palette.mark, paper, True),
    )
    lines = [[label, mark]]
    room = size.height - 3
    # A squeezed card gives up its second label before its picture shrinks.
    second_label = room in (2, 4) or room >= 6 and room not in (10, 15)
    blocks = art.ASCII_BLOCKS if look.ascii_only else art.BLOCKS
    for cells in art.picture(card, width, room - second_label, painted=look.rich, blocks=blocks):
        lines.append(_segments(cells, paints))
    if second_label:
        lines.append([Segment(f"{card.label} ".rjust(width), bold)])
    return shaped(lines, width, paper, look, state.paper)


@lru_cache(maxsize=256)
def covered(card: Card, width: int, look: Look) -> Drawing:
    """What shows of a card beneath another: its top edge, if it is the deepest, and one line."""
    palette = look.palette
    colour = palette.suit_colour(card.suit, look.four_colours)
    # Some terminals with few colours show an underline as another colour, which would hide the suit.
    rule, label = style(palette.edge, palette.covered, underline=look.rich), f"{card.label} "
    fill = " " if look.rich else "_"
    line = [Segment(fill, rule), Segment(label, style(colour, palette.covered, True, look.rich))]
    return shaped([[*line, Segment(fill * (width - 1 - len(label)), rule)]], width, palette.covered, look)[:2]


@lru_cache(maxsize=32)
def back(size: Size, look: Look) -> Drawing:
    palette, width = look.palette, size.width
    if look.rich:
        inner = range(2 - width, width - 1)
        rows = [
            "".join(
                ".#"[
                    (abs(x + 0.5) // 1 + 2 * abs(y + 0.5)) // 2 % 4 == 0
                    or (abs(x + 0.5) // 1 - 2 * abs(y + 0.5)) // 2 % 4 == 3
                ]
                for x in range(2 - width, width - 2)
            ).center(2 * width, ".")
            for y in range(2 - size.height, size.height - 2)
        ]
        paints = {"#": palette.pattern, ".": palette.back}
        lines = [_segments(cells, paints) for cells in art.in_cells(rows, art.BLOCKS)]
    else:
        weave = ("X" if look.ascii_only else "▒") * (width - 2)
        lines = [[Segment(f" {weave} ", style(palette.pattern, palette.back))]] * (size.height - 2)
    return shaped(lines, width, palette.back, look)


@lru_cache(maxsize=32)
def place(size: Size, look: Look, outline: str, colour: str, text: str = "") -> Drawing:
    """Where a card could lie."""
    glyphs, width = _OUTLINES[outline][look.ascii_only], size.width - 2
    inside = [(text if y == (size.height - 3) // 2 else "").center(width) for y in range(size.height - 2)]
    lines = [
        glyphs[0] + glyphs[1] * width + glyphs[2],
        *(glyphs[3] + line + glyphs[5] for line in inside),
        glyphs[6] + glyphs[7] * width + glyphs[8],
    ]
    return tuple(Strip([Segment(line, style(colour, look.palette.felt))], size.width) for line in lines)


def shaped(lines: list[list[Segment]], width: int, paper: str, look: Look, outline: str = "face") -> Drawing:
    """The lines of a card between its top and bottom edges."""
    strips = [Strip(line, width) for line in lines]
    if look.outlined:
        top, side, bottom = place(Size(width, 3), look, outline, paper)
        wall = side.crop(0, 1)
        return top, *(Strip([*wall, *strip.crop(1, width - 1), *wall], width) for strip in strips), bottom
    edge = style(paper, look.palette.felt)
    top, bottom = (
        Strip([Segment(left + middle * (width - 2) + right, edge)], width)
        for left, middle, right in ((" _ ", "   ") if look.ascii_only else ("▗▄▖", "▝▀▘"))
    )
    return top, *strips, bottom


def loose_card(card: Card, look: Look, held: bool = False) -> Drawing:
    """A card in flight, or one that is dragged."""
    return face(card, look.geometry.card, look, HELD if held else PLAIN)


def chip(card: Card, look: Look) -> Segment:
    """A card's label on its face, five cells wide."""
    colour = look.palette.suit_colour(card.suit, look.four_colours)
    return Segment(f" {card.label:>3} ", style(colour, look.palette.face, True))


def _segments(cells: Iterable[art.Cell], paints: dict[str, str]) -> list[Segment]:
    return [
        Segment("".join(cell[0] for cell in run), style(paints[ink], paints[paper]))
        for (ink, paper), run in groupby(cells, key=lambda cell: cell[1:])
    ]
