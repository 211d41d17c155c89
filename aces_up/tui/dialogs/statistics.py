"""Statistics, and the history from which a game can be reopened."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.messages import statistics as words
from aces_up.messages.keys import FooterKey
from aces_up.messages.locale import _
from aces_up.messages.storage import storage_error
from aces_up.model.storage_errors import StorageError
from aces_up.play.events import Event
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.play.request import PastGameRequest
from aces_up.play.state import TableState
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.statistics import Statistics, statistics
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.widgets.rows import Rows

_GAMES_AT_A_TIME = 50


class StatisticsDialog(Dialog):
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right,tab", "turn(1)", priority=True),
        command_binding("stats", "close"),
    ]

    def __init__(
        self,
        state: TableState,
        render_options: RenderOptions,
        send: Callable[[Event], None],
        database: Database,
        today: date,
    ) -> None:
        super().__init__(state, render_options, send)
        self.summary, self.games = Static(), Rows()
        self._database, self._turns, self._entries = database, 0, list[history.PastGame]()
        self._found: Statistics | StorageError
        try:
            self._found = statistics(database, today)
        except StorageError as error:
            self._found = error
        self._read_more()

    def heading(self) -> str:
        return _("Statistics")

    def body(self) -> ComposeResult:
        yield from (self.summary, self.games)

    def keys(self) -> list[FooterKey]:
        reopen, turn = FooterKey("enter", _("Open"), "reopen"), FooterKey("← →", _("More"), "turn(1)", 1)
        return [reopen] * bool(self._entries) + [turn] * (len(self._pages()) > 1)

    def fill(self) -> None:
        lines = [Content(_("No game has ended yet."))]
        if isinstance(self._found, StorageError):
            lines = [Content.styled(storage_error(self._found), "$bad")]
        elif pages := self._pages():
            _name, title, page = pages[self._turns % len(pages)]
            lines = [
                Content.styled(f"◄ {title} ►" if len(pages) > 1 else title, "bold $key"),
                *(
                    Content(line).highlight_regex("[▁-█]+", style="$key")
                    for line in (*page, *words.notes(self._found))
                ),
            ]
        if self._entries:
            lines += [
                *[Content()] * (self.app.size.height > 20),
                Content.styled(_("Recent games"), "bold $key"),
            ]
        self.summary.update(Content("\n").join(lines))
        self.games.show(map(Content, words.entry_lines(self._entries, self.room - 1)))

    def action_turn(self, step: int) -> None:
        self._turns += step
        self.fill()

    def action_reopen(self) -> None:
        self.games.action_select()

    def on_option_list_option_highlighted(self, event: Rows.OptionHighlighted) -> None:
        if event.option_index == len(self._entries) - 1 and self._read_more():
            self.fill()

    def on_option_list_option_selected(self, event: Rows.OptionSelected) -> None:
        self.send(PastGameRequest(self._entries[event.option_index].uid))

    def _pages(self) -> list[words.Page]:
        """The one for what is on the table comes first."""
        first = words.PUZZLES if isinstance(self.state.mode, PuzzleMode) else self.state.cards.rules.name
        pages = words.pages(self._found, self.room) if isinstance(self._found, Statistics) else []
        return sorted(pages, key=lambda page: page.name != first)

    def _read_more(self) -> bool:
        count = len(self._entries)
        with suppress(StorageError):
            self._entries += history.recent(self._database, _GAMES_AT_A_TIME, count)
        return len(self._entries) > count
