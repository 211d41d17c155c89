"""The statistics. Under each page is its list, from which a game or a puzzle can be opened again."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from aces_up.analysis.review.habits import Habit
from aces_up.core.record import Record
from aces_up.messages import statistics as words
from aces_up.messages import statistics_pages
from aces_up.messages.keys import FooterKey, KeyNames
from aces_up.messages.locale import _
from aces_up.messages.sharing import shared_sentences
from aces_up.messages.statistics_pages import Page
from aces_up.messages.storage import storage_error
from aces_up.model.storage_errors import StorageError
from aces_up.play.session.history_reader import HistoryReader
from aces_up.play.table.effects import SharedPuzzle
from aces_up.play.table.events import Copy, Event
from aces_up.play.table.requests import LessonRequest, PastGameRequest, PuzzleRequest
from aces_up.play.table.state import TableState
from aces_up.storage.history import PastGame, PastPuzzle
from aces_up.storage.statistics import Statistics
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.widgets.row_list import RowList

_ROWS_AT_A_TIME = 50
_MOST_DIALOG_LINES = 36  # lines, as in dialog.tcss
_LINES_AROUND_PAGE = 8  # lines: the frame, the title, the list's heading, three of its rows, and the footer


class StatisticsDialog(Dialog):
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right,tab", "turn(1)", priority=True),
        command_binding("share", "copy"),
        command_binding("guide", "lesson"),
        command_binding("stats", "close"),
    ]

    def __init__(
        self,
        state: TableState,
        render_options: RenderOptions,
        send: Callable[[Event], None],
        history: HistoryReader,
    ) -> None:
        super().__init__(state, render_options, send)
        self.summary = Static()
        self.rows = RowList()
        self._history, self._turns = history, 0
        self._page: Page | None = None
        self._page_count = 0
        self._games: list[PastGame] = []
        self._puzzles: list[PastPuzzle] = []
        self._copied: int | None = None  # the row of the list whose line to share is shown
        self._found: Statistics | StorageError
        try:
            self._found = history.statistics()
        except StorageError as error:
            self._found = error

    def heading(self) -> str:
        return _("Statistics")

    def body(self) -> ComposeResult:
        yield from (self.summary, self.rows)

    def keys(self) -> list[FooterKey]:
        keys = []
        names = KeyNames(self.state.settings)
        if self._games or self._puzzles:
            keys.append(FooterKey("Enter", _("Open"), "reopen"))
        if self._puzzles:
            keys.append(FooterKey(names.of("share"), _("Share"), "copy", 2))
        if self._weakest_habit():
            keys.append(FooterKey(names.of("guide"), _("Lesson"), "lesson", 2))
        if self._page_count > 1:
            keys.append(FooterKey("← →", _("More"), "turn(1)", 1))
        return keys

    def fill(self) -> None:
        pages = self._pages()
        self._page_count = len(pages)
        self._turn_to(pages[self._turns % len(pages)] if pages else None)
        self._show_summary()
        width = self.room - 1  # The scroll bar takes a column.
        lines = words.puzzle_lines(self._puzzles, width) or words.game_lines(self._games, width)
        self.rows.show(map(Content, lines))

    def action_turn(self, step: int) -> None:
        self._turns += step
        self.redraw()

    def action_reopen(self) -> None:
        self.rows.action_select()

    def action_copy(self) -> None:
        if self._puzzles and (record := self._record_of_puzzle(self.rows.highlighted or 0)):
            past = self._puzzles[self.rows.highlighted or 0]
            is_solved = past.result in ("first-try", "solved")
            self.send(Copy(SharedPuzzle(record, past.grade, is_solved, past.result == "first-try")))
            self._copied = self.rows.highlighted
            self._show_summary()

    def action_lesson(self) -> None:
        if self._page and (habit := self._weakest_habit()):
            self.send(LessonRequest(habit, self._page.rules))

    def on_option_list_option_highlighted(self, event: RowList.OptionHighlighted) -> None:
        self._show_summary()
        if event.option_index == self.rows.option_count - 1 and self._load_more_rows():
            self.fill()

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        if self._games:
            self.send(PastGameRequest(self._games[event.option_index].uid))
        elif record := self._record_of_puzzle(event.option_index):
            self.send(PuzzleRequest(record=record, is_practice=True))

    def _record_of_puzzle(self, index: int) -> Record | None:
        try:
            return self._puzzles[index].record
        except StorageError as error:
            self.summary.update(Content.styled(storage_error(error), "$bad"))
            return None

    def _weakest_habit(self) -> Habit | None:
        if isinstance(self._found, Statistics) and self._page and not self._page.is_of_puzzles:
            return statistics_pages.habit_to_work_on(self._found, self._page.rules)
        return None

    def _pages(self) -> list[Page]:
        """The pages, beginning with those of the game or puzzle that is on the table."""
        if not isinstance(self._found, Statistics):
            return []
        padding = 2 if self.has_class("roomy") else 0
        height = min(self.app.size.height, _MOST_DIALOG_LINES) - _LINES_AROUND_PAGE - padding
        on_the_table = self.state.cards.rules.name, self.state.mode.puzzle_attempt is not None
        pages = statistics_pages.pages(self._found, self.room, height)
        return sorted(pages, key=lambda page: (page.rules, page.is_of_puzzles) != on_the_table)

    def _turn_to(self, page: Page | None) -> None:
        former, self._page = self._page, page
        if (page and page.title) != (former and former.title):
            self._games, self._puzzles, self._copied = [], [], None
            self.rows.clear_options()
            self._load_more_rows()

    def _show_summary(self) -> None:
        self.summary.update(Content("\n").join(self._summary_lines()))

    def _summary_lines(self) -> list[Content]:
        if isinstance(self._found, StorageError):
            return [Content.styled(storage_error(self._found), "$bad")]
        damage = [Content(line) for line in statistics_pages.damaged_games_section(self._found)]
        if not (page := self._page):
            return [Content(_("No game has ended yet.")), *damage]
        title = f"◄ {page.title} ►" if self._page_count > 1 else page.title
        lines = [Content.styled(title, "bold $key")]
        if self.state.copied and self._copied is not None and self._copied == self.rows.highlighted:
            shared = shared_sentences(self.state.copied)
            return [*lines, *(Content.styled(one.text, f"${one.tone}") for one in shared)]
        lines += map(self._styled_summary_line, page.lines)
        lines += damage
        if not (self._games or self._puzzles):
            return lines
        if self.has_class("roomy"):
            lines.append(Content())
        return [
            *lines,
            Content.styled(_("Recent puzzles") if self._puzzles else _("Recent games"), "bold $key"),
        ]

    def _styled_summary_line(self, line: str) -> Content:
        habit = self._weakest_habit()
        if not (habit and line == statistics_pages.habit_to_work_on_line(habit)):
            return Content(line).highlight_regex("[▁-█]+", style="$key")
        how = KeyNames(self.state.settings).fill(_("Press {guide} for a lesson.")).replace("`", "")
        text = f"{line} {how}" if len(line) + len(how) < self.room else line
        return Content.styled(text, "bold").stylize(Style.from_meta({"@click": "screen.lesson"}))

    def _load_more_rows(self) -> bool:
        """Lengthens the page's list. Returns whether there was more."""
        page = self._page
        count = len(self._games) + len(self._puzzles)
        with suppress(StorageError):
            if page and page.is_of_puzzles:
                self._puzzles += self._history.past_puzzles(page.rules, _ROWS_AT_A_TIME, count)
            elif page and not page.is_continuation:
                self._games += self._history.past_games(page.rules, _ROWS_AT_A_TIME, count)
        return len(self._games) + len(self._puzzles) > count
