"""The review: the costliest choice first, then luck, and both ways through each row that was a choice."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.analysis.puzzles import Puzzle, own_ending
from aces_up.analysis.review.results import Choice, Review
from aces_up.core.position import Status
from aces_up.messages import charts
from aces_up.messages import review as words
from aces_up.messages.keys import FooterKey, KeyNames
from aces_up.messages.locale import _
from aces_up.play.modes.retry import ShowChoice, TryAgain
from aces_up.play.request import PuzzleRequest
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.widgets.rows import Rows


class ReviewDialog(Dialog):
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        command_binding("review", "close"),
        command_binding("best_line", "show"),
        command_binding("puzzle", "puzzle"),
    ]

    def heading(self) -> str:
        return _("Review")

    def body(self) -> ComposeResult:
        self.summary, self.rows, self.details = Static(), Rows(), Static(id="details")
        yield from (self.summary, self.rows, self.details)

    @cached_property
    def puzzle(self) -> Puzzle | None:
        return own_ending(self.state.cards.record) if self.state.position.status is Status.LOST else None

    @property
    def choice(self) -> Choice | None:
        choices = self.state.analysis.review.judgement.choices if self.state.analysis.review else ()
        return choices[self.rows.highlighted or 0] if choices else None

    def keys(self) -> list[FooterKey]:
        at_choice = [
            FooterKey("enter", _("Try it"), "try"),
            FooterKey(KeyNames(self.state.settings).of("best_line"), _("Show"), "show", 2),
        ]
        puzzle = FooterKey(KeyNames(self.state.settings).of("puzzle"), _("Puzzle"), "puzzle", 1)
        return at_choice * bool(self.choice) + [puzzle] * bool(self.puzzle)

    def fill(self) -> None:
        if not (review := self.state.analysis.review):
            text = (
                _("The coach stopped. You can play on, or ask again.")
                if self.state.analysis.coach_failed
                else _("The coach is thinking…")
            )
            self.summary.update(Content(text))
            return
        judgement, is_first_time = review.judgement, not self.rows.option_count
        self.rows.show(
            Content.styled(f"{words.mark(choice)} {words.cost(choice)}", "$bad" if choice.is_mistake else "")
            for choice in judgement.choices
        )
        if is_first_time and judgement.mistakes:
            self.rows.highlighted = judgement.choices.index(judgement.mistakes[0])
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        if self.state.analysis.review:
            self.summary.update(Content("\n").join(self._summary(self.state.analysis.review)))
        if self.choice:
            self.details.update(Content("\n").join(self._details(self.choice)))

    def on_option_list_option_selected(self) -> None:
        self.action_try()

    def action_try(self) -> None:
        if self.choice:
            self.send(TryAgain(self.choice))

    def action_show(self) -> None:
        if self.choice:
            self.send(ShowChoice(self.choice))

    def action_puzzle(self) -> None:
        if self.puzzle:
            self.send(PuzzleRequest(record=self.puzzle.record))

    def _summary(self, review: Review) -> list[Content]:
        is_wide, height = self.room >= 60, self.app.size.height
        # The row in which the win was lost gives way where it says least.
        remarks = words.remarks(review if is_wide and not self.puzzle else replace(review, lost_in_row=None))
        notes = [words.luck(review), *remarks]
        if self.puzzle:
            notes.append(_("Its ending could be won: try it as a puzzle."))
        lines = [
            Content.styled(words.verdict(review.judgement), "bold $key"),
            *map(Content, filter(None, notes)),
        ]
        if is_wide and review.judgement.status is not Status.PLAYING:  # How the deal can end would spoil it.
            scores = (
                Content.assemble((f"{label} ", "$faint"), (score, "bold"))
                for label, score in words.scores(review)
            )
            lines.insert(1, Content("   ").join(scores))
        if is_wide and height >= 24:
            marks = words.graph_marks(review.judgement) | (
                {self.choice.start + 1: "▲"} if self.choice else {}
            )
            *graph, axis = charts.chance_graph(review.chances, marks, self.room, 2 if height < 30 else 4)
            lines += [
                Content.styled(_("Chance of a win, not seeing the stock"), "$faint"),
                *(Content.styled(line, "$faint").stylize("$key", line.index("│") + 1) for line in graph),
                Content.styled(axis, "$faint")
                .highlight_regex("×", style="$bad")
                .highlight_regex("▲", style="$key"),
            ]
        return [*lines, *[Content()] * (height >= 30 or not is_wide)]

    def _details(self, choice: Choice) -> list[Content]:
        before = self.state.cards.record.positions()[choice.start]
        ways = {_("You"): choice.played} | ({_("Best"): choice.best} if choice.cost else {})
        width = max(map(len, ways)) + 2
        lines = []
        for who, way in ways.items():
            line = Content.assemble((who.ljust(width), "bold $key"), words.way(way, before))
            outlook = Content.styled(f" ({words.outlook(way)})", "$faint")
            lines.append(line + outlook if len(line) + len(outlook) <= self.room else line)
        return [*lines, Content(words.why(choice))]
