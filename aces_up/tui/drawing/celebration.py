"""A win: a banner below the four aces, and fireworks round it."""

import math
import random
import re

from aces_up.tui.drawing.art import in_blocks
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.drawing.themes import style
from aces_up.tui.look import Look
from aces_up.words.locale import _

SECONDS = 5.0

_BANNER = (
    ".##...###.####..###...#..#.###..#",
    "#..#.#....#....#......#..#.#..#.#",
    "####.#....###...##....#..#.###..#",
    "#..#.#....#.......#...#..#.#.....",
    "#..#..###.####.###.....##..#....#",
    ".................................",
)
_BURSTS, _SPARKS, _BURN = 12, 16, 1.3  # each burns this many seconds


def banner(look: Look) -> list[Sprite]:
    palette, geometry = look.palette, look.geometry
    scale = 2 if geometry.width >= 76 and geometry.room - geometry.card.height >= 9 else 1
    lines = in_blocks(["".join(pixel * scale for pixel in row) for row in _BANNER for _copy in range(scale)])
    top = 1 + geometry.card.height + min(3, max(0, (geometry.room - geometry.card.height - len(lines)) // 2))
    words = _("You won!")
    left, gold = (geometry.width - len(lines[0])) // 2, style(palette.key, palette.felt)
    # Stroke by stroke, so that the sparks show between the letters.
    strokes = [
        Sprite.of_text(left + stroke.start(), y, gold, stroke[0])
        for y, line in enumerate(lines, top)
        for stroke in re.finditer(r"\S+", line)
    ]
    bold = style(palette.ink, palette.felt, True)
    return [*strokes, Sprite.of_text((geometry.width - len(words)) // 2, top + len(lines), bold, words)]


def fireworks(seconds: float, look: Look) -> list[Sprite]:
    """The sparks at a moment. They are the same every time, so no frame has to remember the last."""
    palette, geometry, chance = look.palette, look.geometry, random.Random(48).random
    colours = (palette.key, palette.bad, palette.good, palette.ink)
    sparks = []
    for burst in range(_BURSTS):
        x, y = (0.1 + 0.8 * chance()) * geometry.width, (0.35 + 0.45 * chance()) * geometry.room
        age = (seconds - burst * (SECONDS - _BURN) / _BURSTS) / _BURN
        if not 0 < age < 1:
            continue
        glyph, ink = "♠♥♣♦"[burst % 4] if age < 0.75 else "·", style(colours[burst % 4], palette.felt, True)
        for spark in range(_SPARKS):
            angle = math.tau * spark / _SPARKS
            reach = geometry.card.height * math.sqrt(age) * (1 if spark % 2 else 0.6)
            height = y + reach * math.sin(angle) + 3 * age**2
            if height > geometry.card.height + 1:  # The aces stay in view.
                sparks.append(Sprite.of_text(round(x + 2 * reach * math.cos(angle)), int(height), ink, glyph))
    return sparks
