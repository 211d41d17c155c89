"""The lines under the cards: the message, or at the end of a game its panel."""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from aces_up.messages.keys import Sentence
from aces_up.play.derived.marks import marks
from aces_up.play.table.events import RunCommand
from aces_up.play.table.state import TableState
from aces_up.tui.drawing.column_layout import reserve_top
from aces_up.tui.drawing.geometry import pile_height
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.themes import style
from aces_up.tui.drawing.wrapping import wrap
from aces_up.tui.table_message import message
from aces_up.tui.widgets.canvas import Canvas, TableEvent

_HIGHLIGHTED = re.compile(
    r"`(?P<key>.+?)`|(?P<good>✓)|(?P<bad>×)|(?P<card>(?:10|[2-9JQKA])?[♣♦♥♠])"
    r"|(?P<number>\b\d+\xa0?%?(?=  |$))"
)
_HIGHLIGHTED_IN_A_TABLE = re.compile(r"(?P<good>✓)|(?P<bad>\?[?!]?)|(?P<number>\d+\xa0?%)")
_MOST_LINE_COLUMNS = 76

# A line of text, or three characters: the left end, the fill and the right end of a border.
Line = Sentence | str
# `_BOTTOM` is drawn in reverse video, like a card's bottom edge, so that no gap shows.
_FELT, _TOP, _BOTTOM = "   ", "▗▄▖", "▙▄▟"


class MessageView(NamedTuple):
    sentences: tuple[Sentence, ...]
    is_panel: bool
    tallest: int  # the number of cards in the tallest pile, each of which needs a line
    has_reserve: bool


class MessageWidget(Canvas[MessageView]):
    _lines: tuple[Line, ...] = ()

    def watch_state(self, state: TableState) -> None:
        position = state.position
        tallest = max(map(len, position.piles))
        if marks(state).stock_is_face_up:
            tallest += position.rows_left
        sentences = () if state.mode.has_panel else message(state)
        self.picture = MessageView(sentences, state.shows_ended_game, tallest, state.cards.rules.reserve)

    def watch_picture(self) -> None:
        self._lay_out()

    def watch_render_options(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        if self.picture:
            old_height = len(self._lines)
            self._lines = _lay_out_lines(self.picture, self.render_options)
            if len(self._lines) != old_height:
                self.styles.height = len(self._lines)

    def paint(self, size: Size) -> list[Strip]:
        lines = (*self._lines, *[_FELT] * size.height)[: size.height]
        return [_draw_line(line, self.picture.is_panel, self.render_options, size.width) for line in lines]

    def on_click(self, event: events.Click) -> None:
        line = self._lines[event.y] if event.y < len(self._lines) else None
        if isinstance(line, Sentence) and line.command and event.chain == 1:
            self.post_message(TableEvent(RunCommand(line.command)))


def _lay_out_lines(view: MessageView, render_options: RenderOptions) -> tuple[Line, ...]:
    """The lines to show. If there is too little room, blank lines are dropped and then the last lines of
    text.

    The piles always keep the lines that they need.
    """
    if not view.sentences:  # The mode has a panel of its own.
        return ()
    geometry = render_options.geometry
    tallest = max(view.tallest, reserve_top(geometry) + 4 if view.has_reserve else 0)
    room = geometry.height - tallest - 1
    # The lines that are free when the piles are at full height.
    spare = geometry.height - pile_height(tallest, geometry)
    _, width, padding = _text_box_bounds(view.is_panel, render_options)
    lines = [
        one._replace(text=line) for one in view.sentences for line in _lines_of(one, width - 2 * padding)
    ]
    if not view.is_panel:
        usual = 2 if width >= 60 else 3  # A fixed least height keeps the cards still from move to move.
        padded: list[Line] = [*[_FELT] * (usual - len(lines)), *lines]
        if len(lines) < spare:
            padded.append(_FELT)
        return tuple(padded[:room])
    if len(lines) + 2 > spare:
        lines = [line for line in lines if line.text]
    return (_TOP, *lines, _BOTTOM) if len(lines) + 4 <= room else tuple(lines[:room])


def _lines_of(sentence: Sentence, width: int) -> list[str]:
    if not sentence.narrower:
        return wrap(sentence.text, width)
    versions = (sentence.text, *sentence.narrower)
    return [next((text for text in versions if len(text) <= width), versions[-1])]


def _text_box_bounds(is_panel: bool, render_options: RenderOptions) -> tuple[int, int, int]:
    """The left edge, width and padding of the text. A panel is as wide as the piles, or else the window."""
    geometry = render_options.geometry
    left, width, window = geometry.text_left, geometry.text_width, geometry.window.width
    if not is_panel:
        return left, max(width, min(_MOST_LINE_COLUMNS, window - left - 1)), 0
    if width >= 50:
        return left, width, 2
    return 0, window, 1


@lru_cache(maxsize=256)
def _draw_line(line: Line, is_panel: bool, render_options: RenderOptions, width: int) -> Strip:
    palette = render_options.palette
    left, box, _ = _text_box_bounds(is_panel, render_options)
    felt = style(palette.felt, palette.felt)
    if isinstance(line, Sentence):
        paper = style(palette.ink, palette.bar if is_panel else palette.felt)
        inside = _draw_sentence(line, is_panel, render_options).adjust_cell_length(box, paper)
    else:
        glyphs = _FELT if render_options.ascii_only or palette.bar == palette.felt else line
        ink = style(palette.bar, palette.felt, reverse=glyphs == _BOTTOM)
        inside = Strip([Segment(glyphs[0] + glyphs[1] * (box - 2) + glyphs[2], ink)])
    return Strip([Segment(" " * left, felt), *inside]).adjust_cell_length(width, felt)


def _draw_sentence(line: Sentence, is_panel: bool, render_options: RenderOptions) -> Strip:
    palette = render_options.palette
    paper = palette.bar if is_panel else palette.felt
    colour = getattr(palette, line.tone)
    plain = style(colour, paper, is_panel and line.tone == "key")
    strong = palette.ink if line.tone == "faint" else colour
    segments = [Segment(" " * _text_box_bounds(is_panel, render_options)[2], plain)]
    end = 0
    for found in (_HIGHLIGHTED_IN_A_TABLE if line.narrower else _HIGHLIGHTED).finditer(line.text):
        kind = found.lastgroup or ""
        ink = style(getattr(palette, kind, strong), paper, True) if is_panel or kind != "number" else plain
        segments += [Segment(line.text[end : found.start()], plain), Segment(found[kind], ink)]
        end = found.end()
    return Strip([*segments, Segment(line.text[end:], plain)])
