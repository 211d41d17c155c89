"""Drawings laid over others: cards in flight, fireworks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip


class Sprite(NamedTuple):
    x: int
    y: int
    lines: tuple[Strip, ...]

    @classmethod
    def of_text(cls, x: int, y: int, text: str, style: Style) -> "Sprite":
        return cls(x, y, (Strip([Segment(text, style)]),))


def overlaid(lines: Sequence[Strip], sprites: Iterable[Sprite]) -> list[Strip]:
    """The lines with the sprites on them, later ones on top. What sticks out is cut off."""
    result = list(lines)
    for sprite in sprites:
        for y, line in enumerate(sprite.lines, sprite.y):
            if not 0 <= y < len(result):
                continue
            under, width = result[y], result[y].cell_length
            left, right = max(sprite.x, 0), min(sprite.x + line.cell_length, width)
            if left < right:
                middle = line.crop(left - sprite.x, right - sprite.x)
                result[y] = Strip([*under.crop(0, left), *middle, *under.crop(right, width)], width)
    return result
