"""The statistics. Each game has a page of progress, and pages that list its games and its puzzles."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from aces_up.analysis.review.habits import Habit
from aces_up.core.record import Record
from aces_up.messages import statistics as words
from aces_up.messages import statistics_pages
from aces_up.messages.keys import FooterKey, KeyNames
from aces_up.messages.locale import _, pgettext
from aces_up.messages.progress import Progress
from aces_up.messages.sharing import shared_sentences
from aces_up.messages.statistics import shared_puzzle
from aces_up.messages.storage import storage_error
from aces_up.model.game_kind import GameKind
from aces_up.model.storage_errors import StorageError
from aces_up.play.session.history_reader import HistoryReader
from aces_up.play.table.events import Copy, Event
from aces_up.play.table.requests import LessonRequest, PastGameRequest, PuzzleRequest
from aces_up.play.table.state import TableState
from aces_up.storage.history import PastGame
from aces_up.storage.past_puzzles import PastPuzzle
from aces_up.storage.statistics import Statistics
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.drawing.progress import draw_progress
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.widgets.row_list import RowList
from aces_up.tui.widgets.statistics_tabs import Page, StatisticsTabs

_ROWS_AT_A_TIME = 50
_MOST_DIALOG_LINES = 36  # as in dialog.tcss
_LINES_ROUND_PAGE = 4  # the frame, the line under the tabs, and the footer


class StatisticsDialog(Dialog):
    DEFAULT_CLASSES = "tall statistics"
    WIDEST = 100
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right", "turn(1)", priority=True),
        Binding("tab,shift+tab", "other_game", priority=True),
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
        self.tabs = StatisticsTabs(GameKind.of(state.cards.rules), self._turn_to)
        self.summary = Static()
        self.summary.auto_links = False
        self.scroller = VerticalScroll(self.summary)
        self.rows = RowList()
        self._history = history
        self._games: list[PastGame] = []
        self._puzzles: list[PastPuzzle] = []
        self._habit_to_work_on: Habit | None = None
        self._copied: int | None = None  # the row of the list whose line to share is shown
        # Each is read when its page is first shown.
        self._statistics, self._game_results = cache(history.statistics), cache(history.game_results)

    def heading(self) -> str:
        return _("Statistics")

    def body(self) -> ComposeResult:
        yield from (self.tabs, self.scroller, self.rows)

    def keys(self) -> list[FooterKey]:
        keys = [
            FooterKey("←", pgettext("a page of the statistics", "View"), "turn(-1)", partner=("→", "turn(1)"))
        ]
        has_room = self.tabs.fit_one_line  # A narrow window has none for what the page already offers.
        if has_room:
            keys.append(FooterKey("Tab", _("Other game"), "other_game", 3))
        if self._games or self._puzzles:
            keys.append(FooterKey("Enter", _("Open"), "reopen", 1))
        if self._puzzles:
            keys.append(self.key_for("share", _("Share"), "copy", 2))
        if self._habit_to_work_on and has_room:
            keys.append(self.key_for("guide", _("Lesson"), "lesson", 2))
        return keys

    def fill(self) -> None:
        self.tabs.room = self.room
        has_list = bool(self._games or self._puzzles)
        self.set_class(has_list, "listing")
        self._show_summary()
        width = self.room - 1  # The scroll bar takes a column.
        has_house_rules = any(game.rules != self.tabs.game for game in self._games)
        lines = words.game_lines(self._games, width, names_rules=has_house_rules)
        self.rows.show(map(Content, lines or words.puzzle_lines(self._puzzles, width)))
        self.set_focus(self.rows if has_list else self.scroller)

    def action_turn(self, step: int) -> None:
        self._turn_to(self.tabs.game, Page((self.tabs.page + step) % len(Page)))

    def action_other_game(self) -> None:
        self._turn_to(self.tabs.game.other, self.tabs.page)

    def action_reopen(self) -> None:
        self.rows.action_select()

    def action_copy(self) -> None:
        if self._puzzles and self._record_of_puzzle(index := self.rows.highlighted or 0):
            self.send(Copy(shared_puzzle(self._puzzles[index])))
            self._copied = self.rows.highlighted
            self._show_summary()

    def action_lesson(self) -> None:
        if self._habit_to_work_on:
            self.send(LessonRequest(self._habit_to_work_on, self.tabs.game))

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

    def _turn_to(self, game: GameKind, page: Page) -> None:
        self.tabs.game, self.tabs.page = game, page
        self._games, self._puzzles, self._copied, self._habit_to_work_on = [], [], None, None
        self.rows.clear_options()
        self.scroller.scroll_home(animate=False)
        self._load_more_rows()
        self.redraw()

    def _show_summary(self) -> None:
        try:
            if self.tabs.page is Page.PROGRESS:
                lines = self._progress_lines()
            elif self.state.copied and self._copied is not None and self._copied == self.rows.highlighted:
                lines = [
                    Content.styled(one.text, f"${one.tone}") for one in shared_sentences(self.state.copied)
                ]
            else:
                lines = self._lines_above_list(self._statistics())
        except StorageError as error:
            lines = [Content.styled(storage_error(error), "$bad")]
        self.summary.update(Content("\n").join(lines))

    def _progress_lines(self) -> list[Content]:
        progress = Progress(self._game_results(self.tabs.game), self._history.today())
        self._habit_to_work_on = progress.habit_to_work_on
        key = KeyNames(self.state.settings).of("guide")
        lesson = Content.assemble((key, "bold $key"), " ", _("Lesson")).stylize("@click=screen.lesson")
        height = min(self.app.size.height, _MOST_DIALOG_LINES) - _LINES_ROUND_PAGE - len(self.tabs.rows())
        return draw_progress(progress, self.room - 1, height, lesson)  # A scroll bar may take a column.

    def _lines_above_list(self, found: Statistics) -> list[Content]:
        game, width = self.tabs.game, self.room - 1
        if self.tabs.page is Page.GAMES:
            totals = statistics_pages.games_page(found, game, width) or [_("No game has ended yet.")]
            totals += statistics_pages.damaged_games(found)
        else:
            totals = statistics_pages.puzzles_page(found, game, width)
            if not (totals or self._puzzles):
                totals = [_("You have not tried any puzzle yet.")]
        lines = list(map(Content, totals))
        if not (self._games or self._puzzles):
            return lines
        if self.has_class("roomy"):
            lines.append(Content())
        return [*lines, Content.styled(_("Recent puzzles") if self._puzzles else _("Recent games"), "bold")]

    def _load_more_rows(self) -> bool:
        """Lengthens the page's list. Returns whether there was more."""
        count = len(self._games) + len(self._puzzles)
        with suppress(StorageError):
            if self.tabs.page is Page.PUZZLES:
                self._puzzles += self._history.past_puzzles(self.tabs.game, _ROWS_AT_A_TIME, count)
            elif self.tabs.page is Page.GAMES:
                self._games += self._history.past_games(self.tabs.game, _ROWS_AT_A_TIME, count)
        return len(self._games) + len(self._puzzles) > count
