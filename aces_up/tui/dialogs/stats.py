"""Statistics, and the history from which a game can be reopened."""

from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.storage import history
from aces_up.storage.errors import StorageError
from aces_up.storage.game import SavedGame
from aces_up.storage.statistics import Figures, statistics
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.session import Session
from aces_up.tui.widgets.keybar import Tip
from aces_up.tui.widgets.rows import Rows
from aces_up.words import charts
from aces_up.words import statistics as figures
from aces_up.words.locale import _
from aces_up.words.storage import storage_error

_PAGE = 50  # games


class StatsDialog(Dialog[SavedGame]):
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right,tab", "turn(1)", priority=True),
        Binding("s", "close"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.groups: list[tuple[str, Figures]] = []
        self.entries: list[history.Entry] = []
        self.note = Content()
        self.summary, self.games = Static(), Rows()
        try:
            found = statistics(session.saves.database, date.today())
        except StorageError as problem:
            self.note = Content.styled(storage_error(problem), "$bad")
        else:
            title = figures.group_title(session.game.state.rules.name, session.game.level)
            self.groups = sorted(figures.groups(found).items(), key=lambda group: group[0] != title)
            self.note = Content(figures.daily_streak(found) if found.best_daily_streak else "")
            self._read_more()

    def heading(self) -> str:
        return _("Statistics")

    def body(self) -> ComposeResult:
        yield self.summary
        yield self.games

    def tips(self) -> list[Tip]:
        reopen, turn = Tip("enter", _("Reopen"), "reopen"), Tip("← →", _("Rules and level"), "turn(1)", 1)
        return [reopen] * bool(self.entries) + [turn] * (len(self.groups) > 1)

    def fit(self) -> None:
        lines = self._figures() if self.groups else [Content(_("No game has ended yet."))]
        if self.groups and self.groups[0][1].won and self.room >= 70:
            lines.append(Content.styled(_("A clean win had no hint, no solver and no second try."), "$faint"))
        lines += [self.note] if self.note or self.app.size.height > 20 else []
        lines += [Content.styled(_("Recent games"), "bold")] * bool(self.entries)
        self.summary.update(Content("\n").join(lines))

        self.games.show(map(Content, figures.entry_lines(self.entries, self.room - 1)))

    def action_turn(self, step: int) -> None:
        self.groups = self.groups[step:] + self.groups[:step]
        self.fit()

    def action_reopen(self) -> None:
        self.games.action_select()

    def on_option_list_option_highlighted(self, event: Rows.OptionHighlighted) -> None:
        if event.option_index == len(self.entries) - 1 and self._read_more():
            self.fit()

    def on_option_list_option_selected(self, event: Rows.OptionSelected) -> None:
        uid = self.entries[event.option_index].uid
        try:
            self.close_with(None if uid == self.session.game.uid else self.session.saves.reopen(uid))
        except StorageError as problem:
            self.note = Content.styled(storage_error(problem), "$bad")
            self.fit()

    def _read_more(self) -> bool:
        try:
            more = history.recent(self.session.saves.database, _PAGE, len(self.entries))
        except StorageError:
            return False
        self.entries += more
        return bool(more)

    def _figures(self) -> list[Content]:
        title, group = self.groups[0]
        heading = Content.styled(f"◄ {title} ►" if len(self.groups) > 1 else title, "bold $key")
        rows = figures.figure_rows(group)
        width = max(len(label) for label, _value in rows) + 2
        lines = [Content.assemble((label.ljust(width), "$faint"), value) for label, value in rows]
        if self.room < 70:
            *bars, axis = charts.histogram(group.scores, self.room, 2)
            return [
                heading,
                *lines,
                *(Content.styled(bar, "$key") for bar in bars),
                Content.styled(axis, "$faint"),
            ]
        left = max(map(len, lines)) + 3
        *bars, axis = charts.histogram(group.scores, self.room - left, len(lines))
        chart = [*(Content.styled(bar, "$key") for bar in bars), Content.styled(axis, "$faint")]
        heading = heading.pad_right(left - len(heading)) + Content.styled(_("Games by score"), "$faint")
        return [
            heading,
            *(
                line.pad_right(left - len(line)) + bars
                for line, bars in zip([*lines, Content()], chart, strict=True)
            ),
        ]
