"""Turns the app's screen into a picture, cell by cell as a terminal draws it."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import DEFAULT_TERMINAL_THEME, TerminalTheme

WIDTH, HEIGHT = 12, 24  # of a cell; DejaVu Sans Mono at 20 pixels, so that its lines join

DARK = TerminalTheme(
    (0, 0, 0),
    (200, 200, 200),
    *([DEFAULT_TERMINAL_THEME.ansi_colors[i + n] for i in range(8)] for n in (0, 8)),
)

# A terminal fills these edge to edge. Each is a list of (left, top, right, bottom), in parts of the cell.
_QUARTERS = [(x, y, x + 0.5, y + 0.5) for y in (0, 0.5) for x in (0, 0.5)]
_BLOCKS = {
    **{glyph: [(0, 1 - eighths / 8, 1, 1)] for eighths, glyph in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{glyph: [(0, 0, eighths / 8, 1)] for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
    **{
        glyph: [quarter for place, quarter in enumerate(_QUARTERS) if filled >> place & 1]
        for filled, glyph in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
    },
}


@cache
def _cell(glyph, ink, paper, bold, underline):
    image = Image.new("RGB", (WIDTH, HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    if glyph in _BLOCKS:
        for left, top, right, bottom in _BLOCKS[glyph]:
            draw.rectangle((left * WIDTH, top * HEIGHT, right * WIDTH - 1, bottom * HEIGHT - 1), ink)
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 20)
        draw.text((0, 0), glyph, ink, font)
    if underline:
        draw.line((0, HEIGHT - 3, WIDTH, HEIGHT - 3), ink)
    return image


def cells(app):
    """Each line of the screen, as (character, ink, paper, bold, underline)."""
    return cells_of(_lines(app))


def cells_of(lines, terminal=DARK):
    """Like `cells`, but for lines of segments."""
    return [
        [cell for segment in line if not segment.control for cell in _cells(segment, terminal)]
        for line in lines
    ]


def take_screenshot(app):
    return screenshot_of(_lines(app))


def screenshot_of(lines, terminal=DARK):
    rows = cells_of(lines, terminal)
    image = Image.new("RGB", (max(map(len, rows)) * WIDTH, len(rows) * HEIGHT))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            image.paste(_cell(*cell), (x * WIDTH, y * HEIGHT))
    return image


def _lines(app):
    with app._context():
        screen = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
        return list(Segment.split_lines(Console(file=io.StringIO(), width=app.size.width).render(screen)))


def _cells(segment, terminal):
    assert cell_len(segment.text) == len(segment.text)
    look = _look(segment.style or Style(), terminal)
    return [(glyph, *look) for glyph in segment.text]


@cache
def _look(style, terminal):
    ink = style.color.get_truecolor(terminal) if style.color else terminal.foreground_color
    paper = style.bgcolor.get_truecolor(terminal, False) if style.bgcolor else terminal.background_color
    if style.reverse:
        ink, paper = paper, ink
    return tuple(ink), tuple(paper), bool(style.bold), bool(style.underline)
