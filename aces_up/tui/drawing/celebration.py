"""Fireworks round the four aces of a won game."""

import math
import random
from collections.abc import Iterator

from aces_up.tui.drawing.geometry import Geometry
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.drawing.themes import style

SECONDS = 5.0

_BURSTS, _RAYS, _BURN = 14, 12, 1.2  # each burns this many seconds


def fireworks(seconds: float, options: RenderOptions, height: int) -> list[Sprite]:
    """The sparks at a moment. They are the same every time, so no frame has to remember the last."""
    palette, geometry, chance = options.palette, options.geometry, random.Random(48).random
    colours = (palette.key, palette.bad, palette.good, palette.ink)
    radius, below = 0.6 * geometry.card.height, geometry.card.height + 1
    sparks = []
    for burst in range(_BURSTS):
        # Beside the aces, left and right by turns; and below them too, if the end panel leaves room.
        if burst % 3 == 2 and height - below > radius:
            x, y = (0.25 + 0.5 * chance()) * geometry.width, (below + height) / 2
        else:
            x, y = (0.2 + 0.8 * chance()) * geometry.side, (0.4 + 0.35 * chance()) * height
            x = geometry.width - x if burst % 2 else x
        age = (seconds - burst * (SECONDS - _BURN) / _BURSTS) / _BURN
        if 0 < age < 1:
            ink = style(colours[burst // 2 % 4], palette.felt, True)
            for across, down, glyph in _burst(age, radius, "♠♥♣♦"[burst % 4]):
                sparks.append(Sprite.of_text(round(x + across), round(y + down), glyph, ink))
    return [spark for spark in sparks if spark.y < height and _is_felt(spark.x, spark.y, geometry)]


def _burst(age: float, radius: float, suit: str) -> Iterator[tuple[float, float, str]]:
    """Rays with a suit at the head, which slow down, sink and fade."""
    trail = (
        ((0.45, "·"), (0.72, "•"), (1, suit)) if age < 0.7 else ((0.8, "·"), (1, "•" if age < 0.85 else "·"))
    )
    for ray in range(_RAYS):
        angle = math.tau * ray / _RAYS
        for part, glyph in trail:
            reach = part * radius * (1 - (1 - age) ** 3)
            yield 2 * reach * math.cos(angle), reach * math.sin(angle) + 1.5 * age**2, glyph


def _is_felt(x: int, y: int, geometry: Geometry) -> bool:
    """Clear of the labels, the aces and the discards."""
    pile, across = divmod(x - geometry.side - geometry.inset, geometry.pitch)
    on_an_ace = 0 <= pile < 4 and across < geometry.card.width and y <= geometry.card.height
    return 0 <= x < geometry.width and y > (0 if x < geometry.width - geometry.side else 3) and not on_an_ace
