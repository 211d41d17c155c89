"""Fireworks round the four aces of a won game."""

import math
import random
from collections.abc import Iterator

from aces_up.tui.drawing.geometry import Geometry
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.sprites import Sprite
from aces_up.tui.drawing.themes import style

SECONDS = 5.0  # how long the fireworks last

_BURST_COUNT = 14
_RAYS_PER_BURST = 12  # in each burst
_BURST_SECONDS = 1.2  # how long each burst lasts


def fireworks(seconds: float, options: RenderOptions, height: int) -> list[Sprite]:
    """The sparks `seconds` after the win. The random seed is fixed, so no state is kept between frames."""
    palette = options.palette
    geometry = options.geometry
    random_fraction = random.Random(48).random
    colours = (palette.key, palette.bad, palette.good, palette.ink)
    radius = 0.6 * geometry.card.height
    below = geometry.card.height + 1
    sparks = []
    for burst in range(_BURST_COUNT):
        # Bursts alternate left and right of the aces. Every third is below them, if the end panel leaves
        # room.
        if burst % 3 == 2 and height - below > radius:
            x = (0.25 + 0.5 * random_fraction()) * geometry.width
            y = (below + height) / 2
        else:
            x = (0.2 + 0.8 * random_fraction()) * geometry.side_width
            y = (0.4 + 0.35 * random_fraction()) * height
            x = geometry.width - x if burst % 2 else x
        age = (seconds - burst * (SECONDS - _BURST_SECONDS) / _BURST_COUNT) / _BURST_SECONDS
        if 0 < age < 1:
            ink = style(colours[burst // 2 % 4], palette.felt, True)
            for across, down, glyph in _sparks_of_burst(age, radius, "♠♥♣♦"[burst % 4]):
                sparks.append(Sprite.of_text(round(x + across), round(y + down), glyph, ink))
    return [spark for spark in sparks if spark.y < height and _is_felt(spark.x, spark.y, geometry)]


def _sparks_of_burst(age: float, radius: float, suit: str) -> Iterator[tuple[float, float, str]]:
    """The sparks of one burst as (x, y, character), at an `age` from 0 to 1. They slow, sink and fade."""
    # The sparks of one ray: how far along the ray each is, and its character.
    if age < 0.7:
        trail = [(0.45, "·"), (0.72, "•"), (1, suit)]
    elif age < 0.85:
        trail = [(0.8, "·"), (1, "•")]
    else:
        trail = [(0.8, "·"), (1, "·")]
    for ray in range(_RAYS_PER_BURST):
        angle = math.tau * ray / _RAYS_PER_BURST
        for part, glyph in trail:
            reach = part * radius * (1 - (1 - age) ** 3)
            yield 2 * reach * math.cos(angle), reach * math.sin(angle) + 1.5 * age**2, glyph


def _is_felt(x: int, y: int, geometry: Geometry) -> bool:
    """Whether a spark here would cover only the felt, and not the labels, the aces or the discards."""
    pile, across = divmod(x - geometry.side_width - geometry.inset, geometry.pile_width)
    on_an_ace = 0 <= pile < 4 and across < geometry.card.width and y <= geometry.card.height
    in_discards_column = x >= geometry.width - geometry.side_width
    first_free_line = 4 if in_discards_column else 1
    return 0 <= x < geometry.width and y >= first_free_line and not on_an_ace
