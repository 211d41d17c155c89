"""Drawings laid over one another: cards on the felt, cards in flight, fireworks."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip


class Sprite(NamedTuple):
    x: int
    y: int
    lines: tuple[Strip, ...]

    @classmethod
    def of_text(cls, x: int, y: int, style: Style, *lines: str) -> "Sprite":
        return cls(x, y, tuple(Strip([Segment(line, style)]) for line in lines))

    @property
    def width(self) -> int:
        return self.lines[0].cell_length


def painted(sprites: Iterable[Sprite], size: Size, background: Style) -> list[Strip]:
    """The sprites, later ones on top, cut to a size."""
    blank = Strip.blank(size.width, background)
    canvas = [blank] * size.height
    for sprite in sprites:
        left, right = max(sprite.x, 0), min(sprite.x + sprite.width, size.width)
        for y, line in enumerate(sprite.lines, sprite.y):
            if left < right and 0 <= y < size.height:
                middle = line.crop(left - sprite.x, right - sprite.x)
                parts = (*canvas[y].crop(0, left), *middle, *canvas[y].crop(right, size.width))
                canvas[y] = Strip(parts, size.width)
    return canvas
