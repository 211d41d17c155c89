"""Sprites are drawings that are laid over others, such as moving cards and fireworks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip


class Sprite(NamedTuple):
    """A drawing, and the position of its top left corner."""

    x: int
    y: int
    lines: tuple[Strip, ...]

    @classmethod
    def of_text(cls, x: int, y: int, text: str, style: Style) -> "Sprite":
        return cls(x, y, (Strip([Segment(text, style)]),))


def overlaid(lines: Sequence[Strip], sprites: Iterable[Sprite]) -> list[Strip]:
    """The lines with the sprites on them, later ones on top. What sticks out is cut off."""
    # A Strip is costly to make, so a line stays a list of segments until the end.
    changed: dict[int, list[Segment]] = {}
    for sprite in sprites:
        for y, line in enumerate(sprite.lines, sprite.y):
            if 0 <= y < len(lines):
                under = changed.get(y) or list(lines[y])
                width = lines[y].cell_length
                left = max(sprite.x, 0)
                right = min(sprite.x + line.cell_length, width)
                if left < right:
                    middle = _crop(line, left - sprite.x, right - sprite.x)
                    changed[y] = [*_crop(under, 0, left), *middle, *_crop(under, right, width)]
    return [Strip(changed[y], line.cell_length) if y in changed else line for y, line in enumerate(lines)]


def _crop(segments: Iterable[Segment], start: int, end: int) -> list[Segment]:
    """The part of the segments from `start` to `end`. It assumes that each character is one cell wide."""
    kept, x = [], 0
    for text, style, _ in segments:
        if x >= end:
            break
        if part := text[max(0, start - x) : end - x]:
            kept.append(Segment(part, style))
        x += len(text)
    return kept
