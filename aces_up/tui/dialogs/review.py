"""The review of a game. It closes with a record, if the player wants to play on from a decision."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.analysis.review import Review
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.engine import Engine, EngineStopped
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.decision import DecisionScreen
from aces_up.tui.widgets.keybar import Tip
from aces_up.tui.widgets.rows import Rows
from aces_up.words import charts, coaching
from aces_up.words.locale import _


class ReviewDialog(Dialog[Record]):
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("v", "close")]

    def __init__(self, preferences: Preferences, state: GameState, engine: Engine) -> None:
        super().__init__()
        self.preferences, self.state, self.engine = preferences, state, engine
        self.review: Review | None = None
        self._columns = ""  # the heading of the decisions
        self.summary, self.decisions = Static(Content(_("The coach is thinking…"))), Rows()

    def heading(self) -> str:
        return _("Review")

    def body(self) -> ComposeResult:
        yield self.summary
        yield self.decisions

    def tips(self) -> list[Tip]:
        return [Tip("enter", _("Show the table"), "show")]

    def on_mount(self) -> None:
        self.run_worker(self._ask())

    async def _ask(self) -> None:
        try:
            self.review = await self.engine.review(self.state.record)
        except EngineStopped:
            self.summary.update(
                Content.styled(_("The coach stopped. You can play on, or ask again."), "$bad")
            )
            return
        self.fit()
        if decisions := self.review.decisions:
            self.decisions.highlighted = decisions.index(max(decisions, key=lambda decision: decision.cost))

    def fit(self) -> None:
        if review := self.review:
            heading, *rows = charts.aligned(coaching.decision_table(review), 3 if self._is_roomy else 2)
            self._columns = heading if rows else ""
            self.decisions.show(
                Content.styled(row, "$bad" if decision.is_mistake else "")
                for row, decision in zip(rows, review.decisions, strict=True)
            )
            self._show_summary(review)

    def on_option_list_option_highlighted(self) -> None:
        if self.review:
            self._show_summary(self.review)

    @property
    def _is_roomy(self) -> bool:
        return self.app.size.height >= 24 and self.room >= 60

    def _show_summary(self, review: Review) -> None:
        compared = coaching.scores(review)
        if review.status is Status.PLAYING:  # How the deal can end would spoil the rest of the game.
            review, compared = replace(review, lost_at=None), compared[:1]
        roomy, marks = self._is_roomy, coaching.decision_marks(review)
        if self.decisions.highlighted is not None:
            chosen = review.decisions[self.decisions.highlighted].move_number
            marks = {move: mark for move, mark in marks.items() if move != chosen} | {chosen: "▲"}
        scores = (Content.assemble((label + " ", "$faint"), (score, "bold")) for label, score in compared)
        *graph, axis = charts.chance_graph(review.chances, marks, self.room, 4 if roomy else 2)
        lines = [
            Content.styled(coaching.summary(review), "bold $key"),
            Content("   " if roomy else "  ").join(scores),
            *(Content.styled(remark, "$faint") for remark in coaching.remarks(review)),
            *[Content()] * roomy,
            Content.styled(_("Chance of a win, not seeing the stock"), "$faint"),
            *(Content.styled(line, "$faint").stylize("$key", line.index("│") + 1) for line in graph),
            Content.styled(axis, "$faint")
            .highlight_regex("×", style="$bad")
            .highlight_regex("▲", style="$key"),
            *[Content()] * roomy,
            Content.styled(self._columns, "$faint"),
        ]
        self.summary.update(Content("\n").join(lines))

    def action_show(self) -> None:
        self.decisions.action_select()

    def on_option_list_option_selected(self, event: Rows.OptionSelected) -> None:
        if self.review and self.is_active:
            # One step for each move, and none of those that were undone.
            state = replace(GameState.replaying(self.state.record), cursor=0)
            screen = DecisionScreen(self.preferences, state, self.review.decisions, event.option_index)
            self.app.push_screen(screen, self._play_on)

    def _play_on(self, record: Record | None) -> None:
        if record:
            self.close_with(record)
