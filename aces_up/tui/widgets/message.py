"""The message line."""

import re
from functools import lru_cache

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.reactive import var
from textual.strip import Strip

from aces_up.tui.drawing.themes import Palette, style
from aces_up.tui.look import Line
from aces_up.tui.widgets.canvas import Canvas

_STANDS_OUT = re.compile(r"(`.+?`)|((?:10|[2-9JQKA])[♣♦♥♠])")  # a key, or a card


class MessageLine(Canvas):
    message: var[Line] = var(Line(), init=False)
    offer: var[str] = var("", init=False)  # of the guided game, where the message leaves a line for it

    _offer_at: int | None = None

    def watch_message(self) -> None:
        self.repaint()

    def watch_offer(self) -> None:
        self.repaint()

    def watch_look(self) -> None:
        self.styles.height = self.look.geometry.message
        self.repaint()

    def paint(self, size: Size) -> list[Strip]:
        palette, margin = self.look.palette, self.look.geometry.margin
        lines = _strips(self.message, palette, size.width, margin)[: size.height]
        self._offer_at = None
        if self.offer and len(lines) < size.height:
            lines = (*_strips(Line(self.offer, "faint"), palette, size.width, margin)[:1], *lines)
            self._offer_at = size.height - len(lines)
        return [Strip.blank(size.width, style(palette.felt, palette.felt))] * (size.height - len(lines)) + [
            *lines
        ]

    async def on_click(self, event: events.Click) -> None:
        if event.y == self._offer_at:
            await self.screen.run_action("guide")


@lru_cache(maxsize=256)
def _strips(message: Line, palette: Palette, width: int, margin: int) -> tuple[Strip, ...]:
    colour = getattr(palette, message.tone)
    plain = style(colour, palette.felt)
    styles = (plain, style(palette.key, palette.felt, True), style(colour, palette.felt, True))
    strips = []
    for line in wrap(message.text, width - 2 * margin):
        parts = enumerate(_STANDS_OUT.split(" " * margin + line))
        segments = [Segment(part[1:-1] if i % 3 == 1 else part, styles[i % 3]) for i, part in parts if part]
        strips.append(Strip(segments).adjust_cell_length(width, plain))
    return tuple(strips)


def wrap(text: str, width: int) -> list[str]:
    """Like `textwrap.wrap`, but line breaks stay, and the backticks round a key take no room."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if len(f"{lines[-1]} {word}".replace("`", "")) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines
