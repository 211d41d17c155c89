"""The events that open the review and the best line. Those modes are loaded only when one is wanted."""

from dataclasses import dataclass

from aces_up.play.events import ModeEvent
from aces_up.play.state import TableState


@dataclass(frozen=True)
class OpenReview(ModeEvent):
    row: int | None = None  # None for the worst choice, and a row past the last for the summary

    def apply(self, state: TableState) -> TableState:
        from aces_up.play.modes.review import open_review

        return open_review(state, self.row)


class WatchBestLine(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        from aces_up.play.modes.best_line import watch_best_line

        return watch_best_line(state)
