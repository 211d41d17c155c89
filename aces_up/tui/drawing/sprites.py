"""Drawings laid over one another: cards on the felt, cards in flight, fireworks."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

_Span = tuple[int, int, Iterable[Segment]]  # from one column to another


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
    # Strips are costly to make and to cut, so a line stays a span of segments until the end.
    spans: dict[int, _Span] = {}

    def filled(span: _Span) -> Strip:
        left, right, segments = span
        before, after = Segment(" " * left, background), Segment(" " * (size.width - right), background)
        return Strip((before, *segments, after), size.width)

    for sprite in sprites:
        left, right = max(sprite.x, 0), min(sprite.x + sprite.width, size.width)
        for y, line in enumerate(sprite.lines, sprite.y):
            if left >= right or not 0 <= y < size.height:
                continue
            under, middle = spans.get(y), line.crop(left - sprite.x, right - sprite.x)
            if not under or (left <= under[0] and under[1] <= right):
                spans[y] = left, right, middle
            else:
                whole = filled(under)
                spans[y] = 0, size.width, (*whole.crop(0, left), *middle, *whole.crop(right, size.width))
    blank = Strip.blank(size.width, background)
    return [filled(spans[y]) if y in spans else blank for y in range(size.height)]
