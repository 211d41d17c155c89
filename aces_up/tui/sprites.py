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
        if left >= right:
            continue
        before, after = Segment(" " * left, background), Segment(" " * (size.width - right), background)
        for y, line in enumerate(sprite.lines, sprite.y):
            if 0 <= y < size.height:
                under, middle = canvas[y], line.crop(left - sprite.x, right - sprite.x)
                if under is blank:  # the usual case, and much the cheaper
                    canvas[y] = Strip((before, *middle, after), size.width)
                else:
                    canvas[y] = Strip(
                        (*under.crop(0, left), *middle, *under.crop(right, size.width)), size.width
                    )
    return canvas
