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
from aces_up.tui.drawing.render_options import CardArtStyle, RenderOptions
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

_EDGES = {
    CardArtStyle.QUARTER_BLOCKS: "▗▄▖▙▄▟",
    CardArtStyle.HALF_BLOCKS: " ▄ █▄█",
    CardArtStyle.ASCII: " _    ",
}  # the top and the bottom


class CardStyle(NamedTuple):
    """The state that a card is shown in."""

    paper: Literal["face", "lit", "pale", "held"] = "face"  # a colour of the palette
    mark: str = " "
    outline: Outline = THIN  # where there are no colours


PLAIN, HINTED, HELD = CardStyle(), CardStyle("lit", " ", THICK), CardStyle("held", "↑", DOUBLE)
BEATEN, MOVABLE = CardStyle("lit", "×", THICK), CardStyle("pale", "↔")


@lru_cache(maxsize=512)
def face(card: Card, size: Size, options: RenderOptions, state: CardStyle = PLAIN) -> Drawing:
    """A whole card, of three lines or more: its label is on the second."""
    palette, width, room = options.palette, size.width, size.height - 3
    paper = getattr(palette, state.paper)
    ink, label = _label_style(card, paper, options), f" {card.label}".ljust(max(5, width - 2))
    mark = Segment(f"{state.mark} " * (width > 5), style(palette.mark, paper, bool(ink.bold)))
    # A squeezed card gives up its second label before its picture shrinks.
    foot = [[Segment(f"{card.label} ".rjust(width), ink)]] if room > 1 and room not in art.SIZES else []
    paints = palette.paints() | {"#": palette.suit_colour(card.suit, options.four_colours), ".": paper}
    picture = [
        _segments(cells, paints) for cells in art.picture(card, width, room - len(foot), options.art_style)
    ]
    if not mark.text and state.mark != " ":  # The label fills the line of so narrow a card.
        picture = [[Segment(state.mark.center(width), mark.style)]] * len(picture)
    return shaped([[Segment(label, ink), mark], *picture, *foot], width, paper, options, state.outline)


@lru_cache(maxsize=256)
def covered(card: Card, width: int, options: RenderOptions) -> Drawing:
    """What shows of a card beneath another: its top edge, if it is the deepest, and one line."""
    palette, underlined = options.palette, options.art_style is CardArtStyle.QUARTER_BLOCKS
    # A console shows an underline as another colour, and some terminals that have only ASCII show none.
    fill, rule = " " if underlined else "_", style(palette.edge, palette.covered, underline=underlined)
    label = Segment(card.label, _label_style(card, palette.covered, options) + Style(underline=underlined))
    line = [Segment(fill, rule), label, Segment(" ".ljust(width - 1 - len(card.label), fill), rule)]
    return shaped([line], width, palette.covered, options)[:2]


@lru_cache(maxsize=32)
def back(size: Size, options: RenderOptions) -> Drawing:
    palette, width, height = options.palette, size.width, size.height - 2
    if options.art_style is CardArtStyle.QUARTER_BLOCKS:
        paints = {"#": palette.pattern, ".": palette.back, "g": palette.gold}
        lines = [_segments(cells, paints) for cells in art.back(width, height)]
    else:
        weave, ink = ("/\\" if options.ascii_only else "░░") * width, style(palette.pattern, palette.back)
        lines = [[Segment(f" {weave[y % 2 :][: width - 2]} ", ink)] for y in range(height)]
    return shaped(lines, width, palette.back, options)


@lru_cache(maxsize=64)
def place(size: Size, options: RenderOptions, outline: Outline, colour: str, text: str = "") -> Drawing:
    """Where a card could lie."""
    glyphs, ink = (
        outline.ascii if options.ascii_only else outline.unicode,
        style(colour, options.palette.felt),
    )
    top, side, bottom = (_rule(glyphs[start:], size.width, ink) for start in (0, 3, 6))
    lines = (top, *[side] * (size.height - 2), bottom)
    x, y = (size.width - len(text) + 1) // 2, (size.height - 1) // 2
    return tuple(
        overlaid(lines, [Sprite.of_text(x, y, text, style(options.palette.ink, options.palette.felt))])
    )


def shaped(
    lines: list[list[Segment]], width: int, paper: str, options: RenderOptions, outline: Outline = THIN
) -> Drawing:
    """The lines of a card between its top and bottom edges."""
    strips = [Strip(line, width) for line in lines]
    if options.outlined:
        top, side, bottom = place(Size(width, 3), options, outline, paper)
        wall = side.crop(0, 1)
        return top, *(Strip([*wall, *strip.crop(1, width - 1), *wall], width) for strip in strips), bottom
    # The bottom is the felt drawn on the card, which leaves no seam where blocks come from the font.
    glyphs, felt = _EDGES[options.art_style], options.palette.felt
    bottom = _rule(glyphs[3:], width, style(paper, felt, reverse=not options.ascii_only))
    return _rule(glyphs, width, style(paper, felt)), *strips, bottom


def loose_card(card: Card, options: RenderOptions, held: bool = False) -> Drawing:
    """A card in flight, or one that is dragged."""
    return face(card, options.geometry.card, options, HELD if held else PLAIN)


def chip(card: Card, options: RenderOptions, *, width: int = 5, tinted: bool = False) -> Segment:
    """A card's label on its face."""
    paper = options.palette.covered if tinted else options.palette.face
    return Segment(f"{card.label:>3}".center(width), _label_style(card, paper, options))


def way_marks(
    mark: CardMark, x: int, y: int, width: int, options: RenderOptions, is_covered: bool
) -> list[Sprite]:
    """Beside the label of a card at `x`, `y`: the steps that move it, and a cross if it goes."""
    palette, sprites = options.palette, []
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
        sprites.append(Sprite.of_text(min(start + 1, end - len(text)), y, text, badge_style(options)))
    return sprites


def badge_style(options: RenderOptions) -> Style:
    """Of a step's number, on its card and in the list of steps."""
    palette = options.palette
    return Style(bold=True, reverse=True) if options.outlined else style(palette.face, palette.back, True)


def _rule(glyphs: str, width: int, ink: Style) -> Strip:
    return Strip([Segment(glyphs[0] + glyphs[1] * (width - 2) + glyphs[2], ink)], width)


def _label_style(card: Card, paper: str, options: RenderOptions) -> Style:
    colour = options.palette.suit_colour(card.suit, options.four_colours)
    # Many terminals show the bold of their first eight colours as a lighter colour.
    return style(colour, paper, options.outlined or colour.startswith("#"))


def _segments(cells: Iterable[art.Cell], paints: dict[str, str]) -> list[Segment]:
    return [
        Segment("".join(cell.glyph for cell in run), style(paints[ink], paints[paper], reverse=reverse))
        for (ink, paper, reverse), run in groupby(cells, key=lambda cell: cell[1:])
    ]
