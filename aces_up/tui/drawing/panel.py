"""Draws the panel of an exercise: the chart, the strip of rows, the sentences and the numbered steps.

The piles keep the lines that they need, so `draw_panel` leaves parts out until the panel fits.
"""

import re
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from aces_up.core.position import ROWS
from aces_up.messages import charts, choices, outlook
from aces_up.messages.keys import Sentence, Sentences
from aces_up.messages.locale import ngettext, pgettext
from aces_up.messages.review_table import tone_of
from aces_up.play.modes.exercise import PlaySteps
from aces_up.play.table.events import Event
from aces_up.play.table.mode import RowStrip
from aces_up.play.table.requests import ReviewRequest
from aces_up.tui.drawing.cards import badge_style
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.themes import style
from aces_up.tui.drawing.wrapping import wrap

_MOST_PANEL_COLUMNS = 72
_LEAST_STEP_LINES = 5
_CHART_HEIGHTS = (4, 3, 2)
_LINES_GIVEN_UP_FOR_CHART = 4
_CAPTION_COLUMNS = 12  # at the right of the chart
_KEY_OR_CARD = re.compile(r"`(?P<key>.+?)`|(?P<card>(?:10|[2-9JQKA])[♣♦♥♠])")


class PanelLine(NamedTuple):
    strip: Strip  # as wide as the window
    command: str | None = None  # the command that a click on the line runs
    targets: tuple[tuple[range, Event], ...] = ()  # screen columns, and the event that a click in them sends


@lru_cache(maxsize=16)
def draw_panel(
    sentences: Sentences,
    strip: RowStrip | None,
    arrows: tuple[str, str],
    render_options: RenderOptions,
    room: int,
    spare: int,
) -> tuple[PanelLine, ...]:
    """The panel's lines: at most `room`. Up to `spare` of them fit without squeezing the piles.

    `arrows` are the keys for the previous step and the next.
    """
    box = _Box(render_options)
    steps = [sentence for sentence in sentences if sentence.step]
    words = [box.sentence(sentence) for sentence in sentences if not sentence.step]
    text = [line for lines in words for line in lines] + [line for step in box.steps(steps) for line in step]
    squeezed = room - 2  # This leaves two lines for the edges of the tallest pile's top card.

    if strip:
        rows, blank = box.row_strip(strip), [box.line([])]
        # Steps are marked on the cards, so while they are shown the piles give up nothing for the strip.
        most_with_chart = spare if steps else min(spare + _LINES_GIVEN_UP_FOR_CHART, room)
        most_with_strip = spare if steps else squeezed
        fullest_first = [
            *(([*box.chart(strip, height), *rows, *blank, *text], spare) for height in _CHART_HEIGHTS),
            ([*box.chart(strip, min(_CHART_HEIGHTS)), *rows, *text], most_with_chart),
            ([*rows, *blank, *text], most_with_strip),
            ([*rows, *text], most_with_strip),
        ]
        for lines, most in fullest_first:
            if len(lines) + 2 <= most:
                return box.framed(lines)
        if not steps:
            # The last sentences matter least. One that does not fit is left out whole.
            while len(words) > 2 and len(rows) + sum(map(len, words)) > room:
                words.pop()
            return (*rows, *(line for lines in words for line in lines))[:room]
    if len(text) + 2 <= squeezed:
        return box.framed(text)
    if len(text) <= room or not steps:
        return tuple(text[:room])
    # Drop sentences from the top until the steps have some room. The steps scroll as they are played.
    step_lines = min(_LEAST_STEP_LINES, sum(map(len, box.steps(steps))))
    while len(words) > 1 and sum(map(len, words)) + step_lines > room:
        words.pop(0)
    longest_step = max(map(len, box.steps(steps)))
    heading = [line for lines in words for line in lines][: max(0, room - longest_step - 1)]
    return *heading, *box.scrolled_steps(steps, arrows, room - len(heading))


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
            lines += [self.line(self._highlighted_segments(f"    {more}", step.tone)) for more in rest]
            whole_line = range(self._left, self._left + self._width)
            drawn.append([line._replace(targets=((whole_line, PlaySteps(step.step)),)) for line in lines])
        return drawn

    def scrolled_steps(
        self, steps: Sequence[Sentence], arrows: tuple[str, str], room: int
    ) -> list[PanelLine]:
        """The steps that fit, from the next one to be played, and a line that leads to the others."""
        drawn = self.steps(steps)
        if sum(map(len, drawn)) <= room:
            return [line for step in drawn for line in step]
        played = sum(step.tone == "faint" for step in steps)
        first, stop = 0, len(drawn)
        while first < min(played, stop - 1) and sum(map(len, drawn[first:])) >= room:
            first += 1
        while stop > first + 1 and sum(map(len, drawn[first:stop])) >= room:
            stop -= 1
        lines = [line for step in drawn[first:stop] for line in step]
        # A fixed height keeps the last line under the pointer from click to click.
        lines = (lines + [self.line([])] * room)[: room - 1]
        return [*lines, self._other_steps_line(first, stop, len(drawn), arrows)]

    def _other_steps_line(self, first: int, stop: int, total: int, arrows: tuple[str, str]) -> PanelLine:
        """The left half leads to the steps from `stop` on, and the right half to those before `first`."""
        up, down = arrows
        half, left = self._inside // 2, self._left + self._padding
        later = earlier = ""
        targets: list[tuple[range, Event]] = []
        if count := total - stop:
            later = f"`{down}` " + ngettext("{count} more step", "{count} more steps", count).format(
                count=count
            )
            targets.append((range(left, left + half), PlaySteps(stop)))
        if first:
            earlier = f"`{up}` " + ngettext("{count} earlier", "{count} earlier", first).format(count=first)
            targets.append((range(left + half, left + self._inside), PlaySteps(first - 1)))
        left_half = Strip(self._highlighted_segments(later, "faint")).adjust_cell_length(half, self.ink())
        line = self.line([*left_half, *self._highlighted_segments(earlier, "faint")])
        return line._replace(targets=tuple(targets))

    def row_strip(self, strip: RowStrip) -> list[PanelLine]:
        """Two lines: the number of each row, and its mark."""
        label, cell = self._strip_label_and_cell()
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
        return [self._line_of_rows(segments, strip) for segments in (numbers, marks)]

    def chart(self, strip: RowStrip, height: int) -> list[PanelLine]:
        """A bar above each row's number. The caption is at its right, or above it in a narrow window."""
        if not strip.outlook.figures:
            return []
        chart = outlook.chart(strip.outlook)
        label, cell = self._strip_label_and_cell()
        has_axis = len(chart.top) <= len(label)
        axis = [chart.top, *[""] * (height - 2), chart.bottom] if has_axis else [""] * height
        beside = self._inside - len(label) - cell * ROWS - 1
        caption = wrap(chart.caption, beside)
        lines = []
        if len(caption) > height or max(map(len, caption)) > beside:
            text = chart.caption if has_axis else f"{chart.caption}, {chart.bottom}–{chart.top}"
            lines, caption = self.sentence(Sentence(text, "faint")), []
        tones = {row: tone_of(severity) for row, severity in strip.severities if severity}
        if strip.current:
            tones[strip.current] = "ink"
        bars = charts.columns(chart.shares, height)
        for tick, blocks, words in zip_longest(axis, bars, caption, fillvalue=""):
            segments = [Segment(tick.rjust(len(label)), self.ink("faint"))]
            for row, block in enumerate(blocks.ljust(ROWS), 1):
                segments.append(Segment(f" {block * 2}".ljust(cell), self.ink(tones.get(row, "faint"))))
            lines.append(self._line_of_rows([*segments, Segment(f" {words}", self.ink("faint"))], strip))
        return lines

    def _strip_label_and_cell(self) -> tuple[str, int]:
        """The word before the rows' numbers, if it fits, and the width that each row gets."""
        label = pgettext("before the numbers 1 to 13", "Row") + " "
        cell = 4 if self._inside >= 4 * ROWS + len(label) + _CAPTION_COLUMNS else 3
        return (label if self._inside >= cell * ROWS + len(label) else ""), cell

    def _line_of_rows(self, segments: Sequence[Segment], strip: RowStrip) -> PanelLine:
        """A line on which a click opens the row beneath the pointer."""
        label, cell = self._strip_label_and_cell()
        first = self._left + self._padding + len(label)
        targets = tuple(
            (range(first + index * cell, first + (index + 1) * cell), ReviewRequest(index + 1))
            for index in range(strip.ended_rows)
        )
        return self.line(segments)._replace(targets=targets)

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
