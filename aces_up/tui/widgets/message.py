"""The lines under the cards: the message, or at the end of a game its panel."""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from aces_up.play.events import Press
from aces_up.play.marks import marks
from aces_up.play.state import TableState
from aces_up.tui.drawing.columns import reserve_top
from aces_up.tui.drawing.geometry import pile_height
from aces_up.tui.drawing.look import Look
from aces_up.tui.drawing.themes import style
from aces_up.tui.widgets.canvas import Canvas, Happened
from aces_up.words.keys import Sentence
from aces_up.words.message import message

_STANDS_OUT = re.compile(
    r"`(?P<key>.+?)`|(?P<good>✓)|(?P<bad>×)|(?P<card>(?:10|[2-9JQKA])?[♣♦♥♠])|(?P<number>\d+ ?%?(?=  |$))"
)


class Said(NamedTuple):
    sentences: tuple[Sentence, ...]
    is_panel: bool
    tallest: int  # the lines that the cards above cannot do without


class MessageWidget(Canvas[Said]):
    _lines: tuple[Sentence | None, ...] = ()

    def part_of(self, state: TableState) -> Said:
        position = state.position
        tallest = max(map(len, position.piles)) + position.rows_left * marks(state).stock_is_face_up
        least = reserve_top(self.look.geometry) + 4 if state.game.rules.reserve else 0
        return Said(message(state), state.has_ended, max(tallest, least))

    def repaint(self) -> None:
        lines = _laid_out(self.part, self.look)
        self._lines, self.styles.height = lines, len(lines)
        super().repaint()

    def paint(self, size: Size) -> list[Strip]:
        lines = (*self._lines, *[None] * size.height)[: size.height]
        return [_strip(line, self.part.is_panel, self.look, size.width) for line in lines]

    def on_click(self, event: events.Click) -> None:
        line = self._lines[event.y] if event.y < len(self._lines) else None
        if line and line.command and event.chain == 1:
            self.post_message(Happened(Press(line.command)))


def _laid_out(said: Said, look: Look) -> tuple[Sentence | None, ...]:
    """A sentence for each line, or None for bare felt. No card is ever hidden to make room."""
    geometry = look.geometry
    width = geometry.text_width - 2 * _padding(said.is_panel, look)
    lines = [one._replace(text=line) for one in said.sentences for line in wrap(one.text, width)]
    room = geometry.height - said.tallest - 1
    if not said.is_panel:
        usual = 2 if geometry.text_width >= 50 else 3  # so that the cards stay put from move to move
        return (*[None] * (usual - len(lines)), *lines)[:room]
    if len(lines) + 3 <= geometry.height - pile_height(said.tallest, geometry):
        return Sentence(), *lines, Sentence(), None
    return tuple(lines if len(lines) + 6 < room else (line for line in lines if line.text))[:room]


def _padding(is_panel: bool, look: Look) -> int:
    return 2 * (is_panel and look.geometry.text_width >= 50)


@lru_cache(maxsize=256)
def _strip(line: Sentence | None, is_panel: bool, look: Look, width: int) -> Strip:
    palette, geometry = look.palette, look.geometry
    felt = style(palette.felt, palette.felt)
    if line is None:
        return Strip.blank(width, felt)
    paper, colour = palette.bar if is_panel else palette.felt, getattr(palette, line.tone)
    plain = style(colour, paper, is_panel and line.tone == "key")
    strong = palette.ink if line.tone == "faint" else colour
    segments, end = [Segment(" " * _padding(is_panel, look), plain)], 0
    for found in _STANDS_OUT.finditer(line.text):
        kind = found.lastgroup or ""
        ink = style(getattr(palette, kind, strong), paper, True) if is_panel or kind != "number" else plain
        segments += [Segment(line.text[end : found.start()], plain), Segment(found[kind], ink)]
        end = found.end()
    text = Strip([*segments, Segment(line.text[end:], plain)]).adjust_cell_length(geometry.text_width, plain)
    return Strip([Segment(" " * geometry.text_left, felt), *text]).adjust_cell_length(width, felt)


def wrap(text: str, width: int) -> list[str]:
    """Like `textwrap.wrap`, but the backticks round a key take no room."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if len(f"{lines[-1]} {word}".replace("`", "")) <= width:
            lines[-1] += f" {word}"
        elif word:
            lines.append(word)
    return lines
