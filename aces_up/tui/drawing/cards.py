"""Draws cards, card backs and empty places."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.tui.drawing.art import picture
from aces_up.tui.drawing.themes import Palette, style
from aces_up.tui.look import Look

Drawing = tuple[Strip, ...]

# Four corners, then the horizontal and the vertical edge. Each state has its own shape, not only a colour.
PLAIN, CURSOR, HELD, EMPTY = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "╭╮╰╯╌┊"


class CardStyle(NamedTuple):
    """The state that a card is shown in."""

    frame: str = PLAIN
    beaten: bool = False
    lit: bool = False
    spent: bool = False


def face(card: Card, size: Size, look: Look, finish: CardStyle = CardStyle()) -> Drawing:  # noqa: B008
    """A whole card. If it has to be shorter than three lines, its label moves into its top edge."""
    return _face(card, size, look.palette, look.settings.four_colours, finish)


def covered(card: Card, width: int, lines: int, look: Look) -> Drawing:
    """The one or two lines that show of a card beneath another."""
    return face(card, Size(width, lines + 1), look)[:lines]


@lru_cache(maxsize=1024)
def _face(card: Card, size: Size, palette: Palette, four_colours: bool, finish: CardStyle) -> Drawing:
    paper = palette.lit if finish.lit else palette.spent if finish.spent else palette.face
    colour = palette.suit_colour(card.suit, four_colours)
    ink, bold, mark = style(colour, paper), style(colour, paper, True), style(palette.mark, paper, True)
    edge = style(palette.edge, paper) if finish.frame == PLAIN else mark
    width, height = size.width - 2, size.height - 2
    cross = [Segment("×", mark)] if finish.beaten else []

    if not height:
        rule = f" {finish.frame[4] * width}"[: width - len(card.label) - len(cross)]
        top = [Segment(finish.frame[0], edge), Segment(card.label, bold), Segment(rule, edge), *cross]
        return Strip([*top, Segment(finish.frame[1], edge)]), _framed([], width, finish.frame, edge)[1]
    inside = [[Segment(card.label.ljust(width - len(cross)), bold), *cross]]
    if height > 1:
        inside += [[Segment(line, ink)] for line in picture(card, width, height - 2)]
        inside.append([Segment(card.label.rjust(width), bold)])
    return _framed(inside, width, finish.frame, edge)


def back(size: Size, palette: Palette, frame: str = PLAIN) -> Drawing:
    ink, width = style(palette.pattern, palette.back), size.width - 2
    inside = [[Segment(("◆ " * width)[line % 2 :][:width], ink)] for line in range(size.height - 2)]
    return _framed(inside, width, frame, ink if frame == PLAIN else style(palette.face, palette.back, True))


def place(size: Size, palette: Palette, frame: str = EMPTY, text: str = "") -> Drawing:
    """Where a card could lie."""
    ink = style(palette.faint if frame == EMPTY else palette.key, palette.felt)
    width, height = size.width - 2, size.height - 2
    inside = [[Segment((text * (line == height // 2)).center(width), ink)] for line in range(height)]
    return _framed(inside, width, frame, style(palette.slot, palette.felt) if frame == EMPTY else ink)


def _framed(inside: list[list[Segment]], width: int, frame: str, edge: Style) -> Drawing:
    side = Segment(frame[5], edge)
    return (
        Strip([Segment(frame[0] + frame[4] * width + frame[1], edge)]),
        *(Strip([side, *line, side]) for line in inside),
        Strip([Segment(frame[2] + frame[4] * width + frame[3], edge)]),
    )
