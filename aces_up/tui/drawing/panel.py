"""Draws the panel of an exercise: the strip of rows, the sentences and the numbered steps.

The piles keep the lines that they need, so `draw_panel` leaves parts out until the panel fits.
"""

import re
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from aces_up.core.position import ROWS
from aces_up.messages import choices
from aces_up.messages.keys import Sentence, Sentences
from aces_up.messages.locale import ngettext, pgettext
from aces_up.messages.review_table import tone_of
from aces_up.play.table.mode import RowStrip
from aces_up.tui.drawing.cards import badge_style
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.themes import style
from aces_up.tui.drawing.wrapping import wrap

_MOST_PANEL_COLUMNS = 72
_LEAST_STEP_LINES = 5
_KEY_OR_CARD = re.compile(r"`(?P<key>.+?)`|(?P<card>(?:10|[2-9JQKA])[♣♦♥♠])")


class PanelLine(NamedTuple):
    strip: Strip  # as wide as the window
    command: str | None = None  # the command that a click on the line runs
    # In the strip of rows, the screen columns in which a click selects each row.
    rows: tuple[range, ...] = ()


@lru_cache(maxsize=16)
def draw_panel(
    sentences: Sentences, strip: RowStrip | None, render_options: RenderOptions, room: int, spare: int
) -> tuple[PanelLine, ...]:
    """The panel's lines: at most `room`. Up to `spare` of them fit without squeezing the piles."""
    box = _Box(render_options)
    steps = [sentence for sentence in sentences if sentence.step]
    words = [box.sentence(sentence) for sentence in sentences if not sentence.step]
    text = [line for lines in words for line in lines] + [line for step in box.steps(steps) for line in step]
    rows = box.row_strip(strip) if strip else []
    squeezed = room - 2  # This leaves two lines for the edges of the tallest pile's top card.

    spaced = [*rows, box.line([]), *text] if rows else text
    if len(spaced) + 2 <= (spare if steps else squeezed):
        return box.framed(spaced)
    if len(rows) + len(text) + 2 <= (spare if steps else squeezed):
        return box.framed([*rows, *text])
    if not steps:
        return (*rows, *text)[:room]
    if len(text) + 2 <= squeezed:
        return box.framed(text)
    if len(text) <= room:
        return tuple(text)
    # Drop sentences from the top until the steps have some room. The steps scroll as they are played.
    step_lines = min(_LEAST_STEP_LINES, sum(map(len, box.steps(steps))))
    while len(words) > 1 and sum(map(len, words)) + step_lines > room:
        words.pop(0)
    heading = [line for lines in words for line in lines][: room - 2]
    return *heading, *box.scrolled_steps(steps, room - len(heading))


class _Box:
    """Draws the lines of a panel that is centred in the window."""

    def __init__(self, render_options: RenderOptions) -> None:
        window = render_options.geometry.window.width
        self._render_options, self._palette, self._window = render_options, render_options.palette, window
        self._width = window if window < 60 else min(window - 2, _MOST_PANEL_COLUMNS)
        self._left = (window - self._width) // 2
        self._padding = 1 if window < 60 else 2
        self._inside = self._width - 2 * self._padding

    def ink(self, tone: str = "ink", bold: bool = False) -> Style:
        return style(getattr(self._palette, tone), self._palette.bar, bold)

    def line(self, segments: Sequence[Segment], command: str | None = None) -> PanelLine:
        inside = Strip([Segment(" " * self._padding, self.ink()), *segments])
        return PanelLine(self._on_felt(inside.adjust_cell_length(self._width, self.ink())), command)

    def framed(self, lines: Sequence[PanelLine]) -> tuple[PanelLine, ...]:
        return self._border_line("▗▄▖"), *lines, self._border_line("▙▄▟", reverse=True)

    def sentence(self, sentence: Sentence) -> list[PanelLine]:
        lines = []
        lead_left = len(sentence.lead)
        for text in wrap(sentence.text, self._inside):
            lead = Segment(text[:lead_left], self.ink(sentence.lead_tone, True))
            lines.append(
                self.line(
                    [lead, *self._highlighted_segments(text[lead_left:], sentence.tone)], sentence.command
                )
            )
            lead_left = max(0, lead_left - len(text) - 1)
        return lines

    def steps(self, steps: Sequence[Sentence]) -> list[list[PanelLine]]:
        """The lines of each step. The move and its discards are in two columns if there is room."""
        columns = [step.text.split("\t") for step in steps]
        first_width = max((len(moved) for moved, follows in columns if follows), default=0) + 3
        room = self._inside - 4
        has_columns = all(first_width + len(follows) <= room for _moved, follows in columns if follows)
        drawn = []
        for step, (moved, follows) in zip(steps, columns, strict=True):
            if has_columns:
                text = moved.ljust(first_width) + follows
            else:
                text = f"{moved}, {follows}".removesuffix(", ")
            first, *rest = textwrap.wrap(text, room)
            number = Segment(
                f"{step.step:^3}",
                badge_style(self._render_options) if step.tone == "ink" else self.ink("faint"),
            )
            lines = [self.line([number, *self._highlighted_segments(f" {first}", step.tone)])]
            drawn.append(
                lines + [self.line(self._highlighted_segments(f"    {more}", step.tone)) for more in rest]
            )
        return drawn

    def scrolled_steps(self, steps: Sequence[Sentence], room: int) -> list[PanelLine]:
        drawn = self.steps(steps)
        played = sum(step.tone == "faint" for step in steps)
        while played and sum(map(len, drawn)) > room:
            drawn = drawn[1:]
            played = played - 1
        if sum(map(len, drawn)) <= room:
            return [line for step in drawn for line in step]
        lines = drawn.pop(0)[: room - 1]
        while len(lines) + len(drawn[0] if drawn else ()) < room and drawn:
            lines += drawn.pop(0)
        if not drawn:
            return lines
        more = ngettext("… and {count} more step", "… and {count} more steps", len(drawn))
        return [*lines, self.line(self._highlighted_segments(more.format(count=len(drawn)), "faint"))]

    def row_strip(self, strip: RowStrip) -> list[PanelLine]:
        """Two lines: the number of each row, and its mark."""
        label = pgettext("before the numbers 1 to 13", "Row") + " "
        cell = 4 if self._inside >= 4 * ROWS + len(label) else 3
        label = label if self._inside >= cell * ROWS + len(label) else ""
        numbers = [Segment(label, self.ink("faint"))]
        marks = [Segment(" " * len(label), self.ink())]
        severities = dict(strip.severities)
        for row in range(1, ROWS + 1):
            mark = choices.NO_CHOICE_MARK if row <= strip.ended_rows else ""
            number = str(row)
            number_ink = self.ink("faint")
            mark_ink = self.ink("faint")
            if row in severities:
                mark = choices.mark(severities[row])
                mark_ink = self.ink(tone_of(severities[row]), True)
            if row == strip.current:
                number = f"►{row}"
                number_ink = self.ink("key", True) + Style(reverse=True)
                mark_ink = number_ink
            numbers.append(Segment(number.rjust(3).ljust(cell), number_ink))
            marks.append(Segment(mark.rjust(3).ljust(cell), mark_ink))
        first = self._left + self._padding + len(label)
        rows = tuple(
            range(first + index * cell, first + (index + 1) * cell) for index in range(strip.ended_rows)
        )
        return [self.line(segments)._replace(rows=rows) for segments in (numbers, marks)]

    def _highlighted_segments(self, text: str, tone: str) -> list[Segment]:
        """The text as segments, with keys and cards in bold."""
        segments, end = [], 0
        for found in _KEY_OR_CARD.finditer(text):
            ink = self.ink("key" if found["key"] else tone, True)
            segments += [
                Segment(text[end : found.start()], self.ink(tone)),
                Segment(found["key"] or found[0], ink),
            ]
            end = found.end()
        return [*segments, Segment(text[end:], self.ink(tone))]

    def _border_line(self, glyphs: str, *, reverse: bool = False) -> PanelLine:
        """The top or bottom border. The bottom one is drawn in reverse video, so that no gap shows."""
        palette = self._palette
        if self._render_options.ascii_only or palette.bar == palette.felt:
            glyphs, reverse = "   ", False
        edge = glyphs[0] + glyphs[1] * (self._width - 2) + glyphs[2]
        return PanelLine(
            self._on_felt(Strip([Segment(edge, style(palette.bar, palette.felt, reverse=reverse))]))
        )

    def _on_felt(self, inside: Strip) -> Strip:
        felt = style(self._palette.felt, self._palette.felt)
        return Strip([Segment(" " * self._left, felt), *inside]).adjust_cell_length(self._window, felt)
