"""The lines under the cards: the message, or at the end of a game its panel."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from aces_up.messages.keys import Sentence
from aces_up.play.derived.marks import marks
from aces_up.play.table.events import RunCommand
from aces_up.play.table.state import Notice, TableState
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
_WIDE_PANEL_COLUMNS = 72

# A line of text, or three characters: the left end, the fill and the right end of a border.
Line = Sentence | str
# `_BOTTOM` is drawn in reverse video, like a card's bottom edge, so that no gap shows.
_FELT, _TOP, _BOTTOM = "   ", "▗▄▖", "▙▄▟"


class Box(Enum):
    """What the text stands on."""

    FELT = auto()
    PANEL = auto()  # as wide as the piles
    WIDE_PANEL = auto()  # for two games side by side, and for a line to share


class MessageView(NamedTuple):
    sentences: tuple[Sentence, ...]
    box: Box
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
        self.picture = MessageView(sentences, _box_for(state), tallest, state.cards.rules.reserve)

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
        return [_draw_line(line, self.picture.box, self.render_options, size.width) for line in lines]

    def on_click(self, event: events.Click) -> None:
        line = self._lines[event.y] if event.y < len(self._lines) else None
        if isinstance(line, Sentence) and line.command and event.chain == 1:
            self.post_message(TableEvent(RunCommand(line.command)))


def _box_for(state: TableState) -> Box:
    if not state.shows_ended_game:
        return Box.FELT
    return Box.WIDE_PANEL if state.games[-1].friend or state.feedback.notice is Notice.COPIED else Box.PANEL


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
    _, width, padding = _text_box_bounds(view.box, render_options)
    lines = [
        one._replace(text=line) for one in view.sentences for line in _lines_of(one, width - 2 * padding)
    ]
    if view.box is Box.FELT:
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


def _text_box_bounds(box: Box, render_options: RenderOptions) -> tuple[int, int, int]:
    """The left edge, width and padding of the text. In a narrow window a panel takes all of it."""
    geometry = render_options.geometry
    left, width, window = geometry.text_left, geometry.text_width, geometry.window.width
    if box is Box.FELT:
        return left, max(width, min(_MOST_LINE_COLUMNS, window - left - 1)), 0
    if box is Box.WIDE_PANEL and width < _WIDE_PANEL_COLUMNS:
        if window >= _WIDE_PANEL_COLUMNS:
            return (window - _WIDE_PANEL_COLUMNS) // 2, _WIDE_PANEL_COLUMNS, 2
    elif width >= 50:
        return left, width, 2
    return 0, window, 1


@lru_cache(maxsize=256)
def _draw_line(line: Line, box: Box, render_options: RenderOptions, width: int) -> Strip:
    palette = render_options.palette
    left, box_width, _ = _text_box_bounds(box, render_options)
    felt = style(palette.felt, palette.felt)
    if isinstance(line, Sentence):
        paper = style(palette.ink, palette.felt if box is Box.FELT else palette.bar)
        inside = _draw_sentence(line, box, render_options).adjust_cell_length(box_width, paper)
    else:
        glyphs = _FELT if render_options.ascii_only or palette.bar == palette.felt else line
        ink = style(palette.bar, palette.felt, reverse=glyphs == _BOTTOM)
        inside = Strip([Segment(glyphs[0] + glyphs[1] * (box_width - 2) + glyphs[2], ink)])
    return Strip([Segment(" " * left, felt), *inside]).adjust_cell_length(width, felt)


def _draw_sentence(line: Sentence, box: Box, render_options: RenderOptions) -> Strip:
    palette, is_panel = render_options.palette, box is not Box.FELT
    paper = palette.bar if is_panel else palette.felt
    colour = getattr(palette, line.tone)
    plain = style(colour, paper, is_panel and line.tone == "key")
    strong = palette.ink if line.tone == "faint" else colour
    segments = [Segment(" " * _text_box_bounds(box, render_options)[2], plain)]
    end = 0
    for found in (_HIGHLIGHTED_IN_A_TABLE if line.narrower else _HIGHLIGHTED).finditer(line.text):
        kind = found.lastgroup or ""
        ink = style(getattr(palette, kind, strong), paper, True) if is_panel or kind != "number" else plain
        segments += [Segment(line.text[end : found.start()], plain), Segment(found[kind], ink)]
        end = found.end()
    return Strip([*segments, Segment(line.text[end:], plain)])
