"""Draws the faces and backs of cards, and the outlines of empty places."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from aces_up.core.cards import ACE, Card
from aces_up.core.position import Cards
from aces_up.play.table.mode import CardMark
from aces_up.tui.drawing import art
from aces_up.tui.drawing.render_options import CardArtStyle, RenderOptions
from aces_up.tui.drawing.sprites import Sprite, overlaid
from aces_up.tui.drawing.themes import TERMINAL_DEFAULT, style

Drawing = tuple[Strip, ...]


class Outline(NamedTuple):
    """The nine characters of a frame: left end, middle and right end of its top, sides and bottom."""

    unicode: str
    ascii: str


THIN = Outline("╭─╮│ │╰─╯", ".-.| |'-'")
THICK = Outline("┏━┓┃ ┃┗━┛", "#=## ##=#")
DOUBLE = Outline("╔═╗║ ║╚═╝", "**** ****")
DASHED = Outline("╭╌╮╎ ╎╰╌╯", ". .: :' '")
STACKED = Outline("╭─╮│ │╘═╛", ".-.| |'='")
INVISIBLE = Outline(" " * 9, " " * 9)

_EDGE_GLYPHS_BY_ART_STYLE = {
    CardArtStyle.QUARTER_BLOCKS: "▗▄▖▙▄▟",
    CardArtStyle.HALF_BLOCKS: " ▄ █▄█",
    CardArtStyle.ASCII: " _    ",
}  # The characters of a filled card's edges: three for the top edge, then three for the bottom edge.


class CardStyle(NamedTuple):
    """How a card is highlighted: its background colour, the mark beside its label, and its outline."""

    paper: Literal["face", "lit", "pale", "held"] = "face"  # the name of a field of `Palette`
    mark: str = " "
    outline: Outline = THIN  # used only on terminals without colours


PLAIN = CardStyle()
HINTED = CardStyle("lit", " ", THICK)
HELD = CardStyle("held", "↑", DOUBLE)
BEATEN = CardStyle("lit", "×", THICK)
MOVABLE = CardStyle("pale", "↔")


@lru_cache(maxsize=512)
def face(card: Card, size: Size, options: RenderOptions, card_style: CardStyle = PLAIN) -> Drawing:
    """A whole card, at least three lines high. Its label is on the second line."""
    palette = options.palette
    width = size.width
    room = size.height - 3
    paper = getattr(palette, card_style.paper)
    ink = _label_style(card, paper, options)
    label = f" {card.label}".ljust(max(5, width - 2))
    mark_text = f"{card_style.mark} " if width > 5 else ""
    mark = Segment(mark_text, style(palette.mark, paper, bool(ink.bold)))
    bottom_label = []
    # Leave out the bottom label if its line would force a smaller picture.
    if room > 1 and room not in art.LEAST_WIDTH_BY_PICTURE_HEIGHT:
        bottom_label.append([Segment(f"{card.label} ".rjust(width), ink)])
    paints = palette.paints() | {"#": palette.suit_colour(card.suit, options.four_colours), ".": paper}
    picture = [
        _cells_to_segments(cells, paints)
        for cells in art.picture(card, width, room - len(bottom_label), options.art_style)
    ]
    if not mark.text and card_style.mark != " ":  # The card is too narrow for a mark beside its label.
        picture = [[Segment(card_style.mark.center(width), mark.style)]] * len(picture)
    return with_edges(
        [[Segment(label, ink), mark], *picture, *bottom_label], width, paper, options, card_style.outline
    )


@lru_cache(maxsize=256)
def covered(card: Card, size: Size, options: RenderOptions) -> Drawing:
    """A card that lies under another: its top edge, and then the one or two lines of it that show."""
    palette, width = options.palette, size.width
    underlined = options.art_style is CardArtStyle.QUARTER_BLOCKS
    # Covered cards are separated by an underline. The Linux console shows that as another colour, and some
    # ASCII terminals not at all, so those get underscores.
    fill = " " if underlined else "_"
    rule = style(palette.edge, palette.covered, underline=underlined)
    ink = _label_style(card, palette.covered, options)
    if size.height == 1:
        label = Segment(card.label, ink + Style(underline=underlined))
        lines = [[Segment(fill, rule), label, Segment(" ".ljust(width - 1 - len(card.label), fill), rule)]]
    else:
        lines = [[Segment(f" {card.label}".ljust(width), ink)], [Segment(fill * width, rule)]]
    return with_edges(lines, width, palette.covered, options)[:-1]


@lru_cache(maxsize=64)
def discards(latest: Cards, size: Size, options: RenderOptions) -> Drawing:
    """The last discarded card, muted so that it does not look playable, on the edges of any earlier ones."""
    palette, (width, height) = options.palette, size
    if not latest or palette.tray == TERMINAL_DEFAULT or options.ascii_only:
        outline = STACKED if len(latest) > 1 else THIN
        frame = empty_place(Size(width, max(3, height - 1)), options, outline, palette.slot)
        labels = [Sprite.of_text(1, 1, card.label, style(palette.ink, palette.felt)) for card in latest[-1:]]
        return tuple(overlaid(frame, labels))
    card, ink = latest[-1], style(palette.ink, palette.tray)
    lines = [[Segment(f" {card.label}".ljust(width), ink)]]
    room = height - 4  # between the label and the edges
    if room >= min(art.LEAST_WIDTH_BY_PICTURE_HEIGHT):
        paints = dict.fromkeys((*palette.paints(), "#"), palette.felt) | {".": palette.tray}
        suit = art.picture(Card(ACE, card.suit), width, room, options.art_style)
        lines += [_cells_to_segments(cells, paints) for cells in suit]
    else:
        lines += [[Segment(" " * width, ink)]] * room
    if room >= 0:
        lines.append([Segment(("═" if len(latest) > 1 else " ") * width, style(palette.felt, palette.tray))])
    return with_edges(lines, width, palette.tray, options)


@lru_cache(maxsize=32)
def back(size: Size, options: RenderOptions) -> Drawing:
    palette = options.palette
    width = size.width
    height = size.height - 2
    if options.art_style is CardArtStyle.QUARTER_BLOCKS:
        paints = {"#": palette.pattern, ".": palette.back, "g": palette.gold}
        lines = [_cells_to_segments(cells, paints) for cells in art.back(width, height)]
    else:
        weave = ("/\\" if options.ascii_only else "░░") * width
        ink = style(palette.pattern, palette.back)
        lines = [[Segment(f" {weave[y % 2 :][: width - 2]} ", ink)] for y in range(height)]
    return with_edges(lines, width, palette.back, options)


@lru_cache(maxsize=64)
def empty_place(size: Size, options: RenderOptions, outline: Outline, colour: str, text: str = "") -> Drawing:
    """An empty frame the size of a card, with `text` in its middle."""
    glyphs = outline.ascii if options.ascii_only else outline.unicode
    ink = style(colour, options.palette.felt)
    top, side, bottom = (_frame_line(glyphs[start:], size.width, ink) for start in (0, 3, 6))
    lines = (top, *[side] * (size.height - 2), bottom)
    x = (size.width - len(text) + 1) // 2
    y = (size.height - 1) // 2
    return tuple(
        overlaid(lines, [Sprite.of_text(x, y, text, style(options.palette.ink, options.palette.felt))])
    )


def with_edges(
    lines: list[list[Segment]], width: int, paper: str, options: RenderOptions, outline: Outline = THIN
) -> Drawing:
    """Makes a card of these lines by adding its top and bottom edges, or an outline if it has no colour."""
    strips = [Strip(line, width) for line in lines]
    if options.outlined:
        top, side, bottom = empty_place(Size(width, 3), options, outline, paper)
        wall = side.crop(0, 1)
        return top, *(Strip([*wall, *strip.crop(1, width - 1), *wall], width) for strip in strips), bottom
    # The bottom edge is drawn in reverse video. This avoids a thin line above it on terminals that take block
    # characters from the font.
    glyphs, felt = _EDGE_GLYPHS_BY_ART_STYLE[options.art_style], options.palette.felt
    bottom = _frame_line(glyphs[3:], width, style(paper, felt, reverse=not options.ascii_only))
    return _frame_line(glyphs, width, style(paper, felt)), *strips, bottom


def loose_card(card: Card, options: RenderOptions, held: bool = False) -> Drawing:
    """A card that is not on a pile: one that is being animated or dragged."""
    return face(card, options.geometry.card, options, HELD if held else PLAIN)


def label_card(card: Card, options: RenderOptions, *, width: int = 5, tinted: bool = False) -> Segment:
    """A one-line card that shows only its label."""
    paper = options.palette.covered if tinted else options.palette.face
    return Segment(f"{card.label:>3}".center(width), _label_style(card, paper, options))


def way_marks(
    mark: CardMark, x: int, y: int, width: int, options: RenderOptions, is_covered: bool
) -> list[Sprite]:
    """A review's marks on the card at `x`, `y`: its move numbers, and a cross if it is discarded."""
    palette, sprites = options.palette, []
    right_margin = 1 if width > 7 else 0
    start = x + 4
    end = x + width - right_margin
    if width < 7:  # The card is too narrow for a mark beside its label.
        start = x
        y = y + 1
    if mark.is_discarded:
        end -= 1
        paper = palette.covered if is_covered else palette.face
        cross = style(palette.mark, paper, bold=palette.mark.startswith("#"))
        sprites.append(Sprite.of_text(end, y, "×", cross))
    if mark.steps:
        numbers = ",".join(map(str, mark.steps))
        texts = (f" {numbers} ", numbers, f"{mark.steps[0]}+", str(mark.steps[0]))
        text = next((text for text in texts if len(text) <= end - start), texts[-1])
        sprites.append(Sprite.of_text(min(start + 1, end - len(text)), y, text, badge_style(options)))
    return sprites


def badge_style(options: RenderOptions) -> Style:
    """The style of a move's number in the review, both on its card and in the list of moves."""
    palette = options.palette
    return Style(bold=True, reverse=True) if options.outlined else style(palette.face, palette.back, True)


def _frame_line(glyphs: str, width: int, ink: Style) -> Strip:
    """One line of a frame, from the first three `glyphs`: its left end, its middle and its right end."""
    return Strip([Segment(glyphs[0] + glyphs[1] * (width - 2) + glyphs[2], ink)], width)


def _label_style(card: Card, paper: str, options: RenderOptions) -> Style:
    colour = options.palette.suit_colour(card.suit, options.four_colours)
    # Many terminals make their eight basic colours lighter when bold, so those are not made bold.
    return style(colour, paper, options.outlined or colour.startswith("#"))


def _cells_to_segments(cells: Iterable[art.Cell], paints: dict[str, str]) -> list[Segment]:
    """One line of a picture as Rich segments. `paints` maps its colour letters to colours."""
    return [
        Segment("".join(cell.glyph for cell in run), style(paints[ink], paints[paper], reverse=reverse))
        for (ink, paper, reverse), run in groupby(cells, key=lambda cell: cell[1:])
    ]
