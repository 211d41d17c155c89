"""Fireworks round the four aces of a won game."""

import math
import random

from rich.segment import Segment
from textual.strip import Strip

from aces_up.tui.drawing.look import Look
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.drawing.themes import style

SECONDS = 5.0

_BURSTS, _SPARKS, _BURN = 14, 20, 1.4  # each burns this many seconds


def fireworks(seconds: float, look: Look, height: int) -> list[Sprite]:
    """The sparks at a moment. They are the same every time, so no frame has to remember the last."""
    palette, geometry, chance = look.palette, look.geometry, random.Random(48).random
    colours = (palette.key, palette.bad, palette.good, palette.ink)
    sparks = []
    for burst in range(_BURSTS):
        x, y = (burst * 0.382 % 1 * 0.9 + 0.05) * geometry.width, (0.45 + 0.4 * chance()) * height
        age = (seconds - burst * (SECONDS - _BURN) / _BURSTS) / _BURN
        if not 0 < age < 1:
            continue
        glyph = "♠♥♣♦"[burst % 4] if age < 0.7 else "*" if age < 0.85 else "·"
        spark = (Strip([Segment(glyph, style(colours[burst % 4], palette.felt, True))], 1),)
        for ray in range(_SPARKS):
            angle = math.tau * ray / _SPARKS
            reach = 0.8 * geometry.card.height * math.sqrt(age) * (1 if ray % 2 else 0.6)
            across, down = (
                round(x + 2 * reach * math.cos(angle)),
                round(y + reach * math.sin(angle) + 2 * age**2),
            )
            if 0 <= across < geometry.width and 0 < down < height and not _on_a_card(across, down, look):
                sparks.append(Sprite(across, down, spark))
    return sparks


def _on_a_card(x: int, y: int, look: Look) -> bool:
    geometry = look.geometry
    return y <= geometry.card.height and geometry.side <= x < geometry.width - geometry.side
