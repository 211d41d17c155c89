"""Turns the app's screen into a picture, cell by cell as a terminal draws it."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.terminal_theme import DEFAULT_TERMINAL_THEME, TerminalTheme

WIDTH, HEIGHT = 12, 23  # of a cell; DejaVu Sans Mono at 20 pixels, so that its lines join

_THEME = TerminalTheme(
    (0, 0, 0),
    (200, 200, 200),
    *([DEFAULT_TERMINAL_THEME.ansi_colors[i + n] for i in range(8)] for n in (0, 8)),
)
# A terminal fills these edge to edge, as parts of the cell's height.
_BLOCKS = {glyph: (1 - eighths / 8, 1) for eighths, glyph in enumerate("▁▂▃▄▅▆▇█", 1)} | {"▀": (0, 0.5)}


@cache
def _cell(glyph, ink, paper, bold):
    image = Image.new("RGB", (WIDTH, HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    if glyph in _BLOCKS:
        top, bottom = _BLOCKS[glyph]
        draw.rectangle((0, round(top * HEIGHT), WIDTH, round(bottom * HEIGHT) - 1), ink)
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 20)
        draw.text((0, 0), glyph, ink, font)
    return image


def cells(app):
    """Each line of the screen, as (character, ink, paper, bold)."""
    with app._context():
        screen = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
        lines = Segment.split_lines(Console(file=io.StringIO(), width=app.size.width).render(screen))
        return [
            [cell for segment in line if not segment.control for cell in _cells(segment)] for line in lines
        ]


def _cells(segment):
    style = segment.style
    ink = style.color.get_truecolor(_THEME) if style and style.color else _THEME.foreground_color
    paper = style.bgcolor.get_truecolor(_THEME, False) if style and style.bgcolor else _THEME.background_color
    if style and style.reverse:
        ink, paper = paper, ink
    assert cell_len(segment.text) == len(segment.text)
    return [(glyph, tuple(ink), tuple(paper), bool(style and style.bold)) for glyph in segment.text]


def photograph(app):
    image = Image.new("RGB", (app.size.width * WIDTH, app.size.height * HEIGHT))
    for y, line in enumerate(cells(app)):
        for x, cell in enumerate(line):
            image.paste(_cell(*cell), (x * WIDTH, y * HEIGHT))
    return image
