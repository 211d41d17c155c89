"""The top line."""

from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget

from aces_up.core.position import ROWS, WINNING_SCORE
from aces_up.core.state import GameState
from aces_up.locale import _
from aces_up.tui.look import UNBOUND, Line, Look
from aces_up.words.names import duration

_GAP = Content("  ")


class ScoreBar(Widget):
    state: var[GameState] = var(UNBOUND)
    look: reactive[Look] = reactive(Look())
    titles: reactive[tuple[str, ...]] = reactive(tuple)  # the longest that fits is shown
    seconds: reactive[int | None] = reactive(None)
    verdict: reactive[Line] = reactive(Line())
    saving: reactive[bool] = reactive(True)

    progress: reactive[tuple[int, int]] = reactive((0, 1))

    def watch_state(self) -> None:
        self.progress = self.state.position.score, ROWS - self.state.position.rows_left

    def render(self) -> Content:
        score, row = self.progress
        margin = self.look.geometry.margin
        room = self.size.width - 2 * margin

        # In order of importance, each with its place on the line.
        wanted = [
            (
                0,
                Content.assemble(
                    (_("Score") + " ", "$faint"), (str(score), "bold $key"), f"/{WINNING_SCORE}"
                ),
            ),
            (5, Content.styled("" if self.saving else _("not saving"), "bold $bad")),
            (4, Content.styled(self.verdict.text, self.verdict.style)),
            (3, Content("" if self.seconds is None else duration(self.seconds))),
            (2, Content.assemble((_("Row") + " ", "$faint"), f"{row}/{ROWS}")),
        ]
        parts: dict[int, Content] = {}
        for place, part in wanted:
            if part and len(part) <= room:
                parts[place] = part
                room -= len(part) + len(_GAP)
        title = next((title for title in self.titles if len(title) <= room), "")
        if (length := min(16, room - len(title) - 4)) >= 8:
            done = round(length * score / WINNING_SCORE)
            parts[1] = Content.assemble(("━" * done, "$key"), ("─" * (length - done), "$slot"))

        left = _GAP.join(part for _place, part in sorted(parts.items()))
        space = self.size.width - 2 * margin - len(left) - len(title)
        return Content.assemble(" " * margin, left, " " * space, (title, "$faint"))
