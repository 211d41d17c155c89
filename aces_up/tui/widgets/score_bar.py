"""The top line of the screen: the score, the clock and the title of the mode."""

from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Size
from textual.strip import Strip

from aces_up.core.position import WINNING_SCORE
from aces_up.messages import captions
from aces_up.messages.locale import _
from aces_up.messages.names import duration
from aces_up.play.table.state import TableState, Verdict
from aces_up.play.table.titles import GameTitle, PuzzleTitle, ReviewTitle, SeriesTitle
from aces_up.tui.drawing.themes import style
from aces_up.tui.widgets.canvas import Canvas

_RECENT_PUZZLES = 5


class ScoreView(NamedTuple):
    score: int
    titles: tuple[str, ...]  # the first that fits is shown
    is_saving: bool
    seconds: int | None = None
    verdict: Verdict | None = None
    grade: int | None = None  # a puzzle's grade, which is shown in place of the score
    first_tries: tuple[bool, ...] = ()
    # The review's labels and figures, shown in place of the score.
    review: tuple[tuple[str, str], ...] | None = None
    series: SeriesTitle | None = None  # the marks of a series of exercises, shown in place of the score


def _series_mark(series: SeriesTitle, index: int) -> tuple[str, str]:
    """The text and the colour of one exercise's mark."""
    mark = series.marks[index]
    if mark is None:
        return (f"{index + 1} ", "key") if index == series.current else ("· ", "faint")
    return ("✓ ", "good") if mark else ("× ", "bad")


class ScoreBar(Canvas[ScoreView]):
    def watch_state(self, state: TableState) -> None:
        title = state.mode.title()
        view = ScoreView(state.position.score, captions.titles(title), state.notes.is_saving)
        if isinstance(title, GameTitle):
            seconds = int(title.game.seconds) if state.settings.clock else None
            view = view._replace(
                seconds=seconds, verdict=None if state.shows_ended_game else state.analysis.verdict
            )
        elif isinstance(title, PuzzleTitle):
            tries = [attempt.first_try for attempt in state.profile.attempts if attempt.rated]
            view = view._replace(grade=title.grade, first_tries=tuple(tries[-_RECENT_PUZZLES:]))
        elif isinstance(title, ReviewTitle):
            view = view._replace(review=captions.review_figures(title))
        elif isinstance(title, SeriesTitle):
            view = view._replace(series=title)
        self.picture = view

    def paint(self, size: Size) -> list[Strip]:
        score, titles, is_saving, seconds, verdict, grade, first_tries, review, series = self.picture
        palette, margin = self.render_options.palette, self.render_options.geometry.margin

        def ink(text: str, colour: str = "ink", bold: bool = False) -> Segment:
            return Segment(text, style(getattr(palette, colour), palette.bar, bold))

        if grade:
            heading = [ink(_("Puzzle · grade") + " "), ink(str(grade), "key", True)]
        else:
            heading = [ink(_("Score") + " "), ink(str(score), "key", True), ink(f"/{WINNING_SCORE}")]
        # The most important part comes first. The keys give the parts' order on the line, from the left.
        wanted = {
            0: heading,
            5: [ink("" if is_saving else _("not saving"), "bad", True)],
            4: [ink(*captions.verdict(verdict)[:2])] if verdict else [],
            3: [ink("" if seconds is None else duration(seconds), "faint")],
            2: [ink("✓ ", "good") if solved else ink("× ", "bad") for solved in first_tries],
        }
        if review is not None:
            wanted[0] = [ink(_("Review"), "key", True)]
            for place, (label, figure) in enumerate(review, 1):
                wanted[place] = [ink(f" {label} "), ink(figure, bold=True)]
            wanted = dict(sorted(wanted.items()))
        if series:
            wanted[0] = [ink(_(series.label), "key", True)]
            wanted[2] = [ink(*_series_mark(series, index)) for index in range(len(series.marks))]
        parts = {}
        room = size.width - 2 * margin
        for place, part in wanted.items():
            length = sum(len(segment.text) for segment in part)
            if 0 < length <= room:
                parts[place] = [*part, ink("  ")]
                room -= length + 2
        title = next((title for title in titles if len(title) <= room), "")
        length = min(16, room - len(title) - 4)  # of the progress bar
        shows_score = not (grade or series) and review is None
        if shows_score and length >= 8:
            done = round(length * score / WINNING_SCORE)
            parts[1] = [ink("━" * done, "key"), ink("─" * (length - done), "slot"), ink("  ")]
            room -= length + 2

        left = (segment for place in sorted(parts) for segment in parts[place])
        line = Strip([ink(" " * margin), *left, ink(title.rjust(room), "faint")])
        return [line.adjust_cell_length(size.width, ink("").style)]
