"""Draws cards, their backs and the places where they can lie."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from aces_up.core.cards import Card
from aces_up.play.mode import CardMark
from aces_up.tui.drawing import art
from aces_up.tui.drawing.look import Form, RenderOptions
from aces_up.tui.drawing.sprites import Sprite, overlaid
from aces_up.tui.drawing.themes import style

Drawing = tuple[Strip, ...]


class Outline(NamedTuple):
    """The top, the sides and the bottom, each as its left end, its middle and its right end."""

    unicode: str
    ascii: str


THIN, THICK = Outline("╭─╮│ │╰─╯", ".-.| |'-'"), Outline("┏━┓┃ ┃┗━┛", "#=## ##=#")
DOUBLE, DASHED = Outline("╔═╗║ ║╚═╝", "**** ****"), Outline("╭╌╮╎ ╎╰╌╯", ". .: :' '")
UNSEEN = Outline(" " * 9, " " * 9)

_EDGES = {Form.PAINTED: "▗▄▖▙▄▟", Form.INKED: " ▄ █▄█", Form.TYPED: " _    "}  # the top and the bottom


class CardStyle(NamedTuple):
    """The state that a card is shown in."""

    paper: Literal["face", "lit", "pale", "held"] = "face"  # a colour of the palette
    mark: str = " "
    outline: Outline = THIN  # where there are no colours


PLAIN, HINTED, HELD = CardStyle(), CardStyle("lit", " ", THICK), CardStyle("held", "↑", DOUBLE)
BEATEN, MOVABLE = CardStyle("lit", "×", THICK), CardStyle("pale", "↔")


@lru_cache(maxsize=512)
def face(card: Card, size: Size, look: RenderOptions, state: CardStyle = PLAIN) -> Drawing:
    """A whole card, of three lines or more: its label is on the second."""
    palette, width, room = look.palette, size.width, size.height - 3
    paper = getattr(palette, state.paper)
    ink, label = _label_style(card, paper, look), f" {card.label}".ljust(max(5, width - 2))
    mark = Segment(f"{state.mark} " * (width > 5), style(palette.mark, paper, bool(ink.bold)))
    # A squeezed card gives up its second label before its picture shrinks.
    foot = [[Segment(f"{card.label} ".rjust(width), ink)]] if room > 1 and room not in art.SIZES else []
    paints = palette.paints() | {"#": palette.suit_colour(card.suit, look.four_colours), ".": paper}
    picture = [_segments(cells, paints) for cells in art.picture(card, width, room - len(foot), look.form)]
    if not mark.text and state.mark != " ":  # The label fills the line of so narrow a card.
        picture = [[Segment(state.mark.center(width), mark.style)]] * len(picture)
    return shaped([[Segment(label, ink), mark], *picture, *foot], width, paper, look, state.outline)


@lru_cache(maxsize=256)
def covered(card: Card, width: int, look: RenderOptions) -> Drawing:
    """What shows of a card beneath another: its top edge, if it is the deepest, and one line."""
    palette, underlined = look.palette, look.form is Form.PAINTED
    # A console shows an underline as another colour, and some terminals that have only ASCII show none.
    fill, rule = " " if underlined else "_", style(palette.edge, palette.covered, underline=underlined)
    label = Segment(card.label, _label_style(card, palette.covered, look) + Style(underline=underlined))
    line = [Segment(fill, rule), label, Segment(" ".ljust(width - 1 - len(card.label), fill), rule)]
    return shaped([line], width, palette.covered, look)[:2]


@lru_cache(maxsize=32)
def back(size: Size, look: RenderOptions) -> Drawing:
    palette, width, height = look.palette, size.width, size.height - 2
    if look.form is Form.PAINTED:
        paints = {"#": palette.pattern, ".": palette.back, "g": palette.gold}
        lines = [_segments(cells, paints) for cells in art.back(width, height)]
    else:
        weave, ink = ("/\\" if look.ascii_only else "░░") * width, style(palette.pattern, palette.back)
        lines = [[Segment(f" {weave[y % 2 :][: width - 2]} ", ink)] for y in range(height)]
    return shaped(lines, width, palette.back, look)


@lru_cache(maxsize=64)
def place(size: Size, look: RenderOptions, outline: Outline, colour: str, text: str = "") -> Drawing:
    """Where a card could lie."""
    glyphs, ink = outline.ascii if look.ascii_only else outline.unicode, style(colour, look.palette.felt)
    top, side, bottom = (_rule(glyphs[start:], size.width, ink) for start in (0, 3, 6))
    lines = (top, *[side] * (size.height - 2), bottom)
    x, y = (size.width - len(text) + 1) // 2, (size.height - 1) // 2
    return tuple(overlaid(lines, [Sprite.of_text(x, y, text, style(look.palette.ink, look.palette.felt))]))


def shaped(
    lines: list[list[Segment]], width: int, paper: str, look: RenderOptions, outline: Outline = THIN
) -> Drawing:
    """The lines of a card between its top and bottom edges."""
    strips = [Strip(line, width) for line in lines]
    if look.outlined:
        top, side, bottom = place(Size(width, 3), look, outline, paper)
        wall = side.crop(0, 1)
        return top, *(Strip([*wall, *strip.crop(1, width - 1), *wall], width) for strip in strips), bottom
    # The bottom is the felt drawn on the card, which leaves no seam where blocks come from the font.
    glyphs, felt = _EDGES[look.form], look.palette.felt
    bottom = _rule(glyphs[3:], width, style(paper, felt, reverse=not look.ascii_only))
    return _rule(glyphs, width, style(paper, felt)), *strips, bottom


def loose_card(card: Card, look: RenderOptions, held: bool = False) -> Drawing:
    """A card in flight, or one that is dragged."""
    return face(card, look.geometry.card, look, HELD if held else PLAIN)


def chip(card: Card, look: RenderOptions, *, width: int = 5, tinted: bool = False) -> Segment:
    """A card's label on its face."""
    paper = look.palette.covered if tinted else look.palette.face
    return Segment(f"{card.label:>3}".center(width), _label_style(card, paper, look))


def way_marks(
    mark: CardMark, x: int, y: int, width: int, look: RenderOptions, is_covered: bool
) -> list[Sprite]:
    """Beside the label of a card at `x`, `y`: the steps that move it, and a cross if it goes."""
    palette, sprites = look.palette, []
    start, end = x + 4, x + width - (1 if width > 7 else 0)
    if width < 7:  # The label fills the line of so narrow a card.
        start, y = x, y + 1
    if mark.is_discarded:
        end -= 1
        cross = style(
            palette.mark, palette.covered if is_covered else palette.face, palette.mark.startswith("#")
        )
        sprites.append(Sprite.of_text(end, y, "×", cross))
    if mark.steps:
        numbers = ",".join(map(str, mark.steps))
        texts = (f" {numbers} ", numbers, f"{mark.steps[0]}+", str(mark.steps[0]))
        text = next((text for text in texts if len(text) <= end - start), texts[-1])
        sprites.append(Sprite.of_text(min(start + 1, end - len(text)), y, text, badge_style(look)))
    return sprites


def badge_style(look: RenderOptions) -> Style:
    """Of a step's number, on its card and in the list of steps."""
    palette = look.palette
    return Style(bold=True, reverse=True) if look.outlined else style(palette.face, palette.back, True)


def _rule(glyphs: str, width: int, ink: Style) -> Strip:
    return Strip([Segment(glyphs[0] + glyphs[1] * (width - 2) + glyphs[2], ink)], width)


def _label_style(card: Card, paper: str, look: RenderOptions) -> Style:
    colour = look.palette.suit_colour(card.suit, look.four_colours)
    # Many terminals show the bold of their first eight colours as a lighter colour.
    return style(colour, paper, look.outlined or colour.startswith("#"))


def _segments(cells: Iterable[art.Cell], paints: dict[str, str]) -> list[Segment]:
    return [
        Segment("".join(cell.glyph for cell in run), style(paints[ink], paints[paper], reverse=reverse))
        for (ink, paper, reverse), run in groupby(cells, key=lambda cell: cell[1:])
    ]
