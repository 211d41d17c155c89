"""The top line."""

from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Size
from textual.reactive import var
from textual.strip import Strip

from aces_up.core.position import ROWS, WINNING_SCORE
from aces_up.core.state import GameState
from aces_up.tui.drawing.themes import style
from aces_up.tui.look import UNBOUND, Line
from aces_up.tui.widgets.canvas import Canvas
from aces_up.words.locale import _
from aces_up.words.names import duration


class Facts(NamedTuple):
    score: int = 0
    row: int = 1
    titles: tuple[str, ...] = ()  # the first that fits is shown
    seconds: int | None = None
    verdict: Line = Line()
    saving: bool = True


class ScoreBar(Canvas):
    state: var[GameState] = var(UNBOUND, init=False)

    facts = Facts()

    def watch_state(self, state: GameState) -> None:
        self.show(score=state.position.score, row=ROWS - state.position.rows_left)

    def show(self, **changes: object) -> None:
        if (facts := self.facts._replace(**changes)) != self.facts:  # type: ignore[arg-type]
            self.facts = facts
            self.repaint()

    def paint(self, size: Size) -> list[Strip]:
        score, row, titles, seconds, verdict, saving = self.facts
        palette, margin = self.look.palette, self.look.geometry.margin

        def ink(text: str, colour: str = "ink", bold: bool = False) -> Segment:
            return Segment(text, style(getattr(palette, colour), palette.bar, bold))

        # In order of importance, each with its place on the line.
        wanted = {
            0: [ink(_("Score") + " ", "faint"), ink(str(score), "key", True), ink(f"/{WINNING_SCORE}")],
            5: [ink("" if saving else _("not saving"), "bad", True)],
            4: [ink(*verdict)],
            3: [ink("" if seconds is None else duration(seconds))],
            2: [ink(_("Row") + " ", "faint"), ink(f"{row}/{ROWS}")],
        }
        parts, room = {}, size.width - 2 * margin
        for place, part in wanted.items():
            if 0 < (length := sum(len(segment.text) for segment in part)) <= room:
                parts[place] = [*part, ink("  ")]
                room -= length + 2
        title = next((title for title in titles if len(title) <= room), "")
        if (length := min(16, room - len(title) - 4)) >= 8:
            done = round(length * score / WINNING_SCORE)
            parts[1] = [ink("━" * done, "key"), ink("─" * (length - done), "slot"), ink("  ")]
            room -= length + 2

        left = (segment for place in sorted(parts) for segment in parts[place])
        line = Strip([ink(" " * margin), *left, ink(title.rjust(room), "faint")])
        return [line.adjust_cell_length(size.width, ink("").style)]
