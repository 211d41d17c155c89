"""The menu. Enter starts the entry that has the focus, and Esc keeps the old game."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Static

from aces_up.core.deals import Deck
from aces_up.core.errors import BadInput
from aces_up.formats.code_reader import checked_code, find_code, holds_code
from aces_up.formats.codes import CODE, PREFIX
from aces_up.messages.keys import FooterKey
from aces_up.messages.locale import _, pgettext
from aces_up.messages.menu import Menu
from aces_up.messages.plain import printable
from aces_up.messages.problems import bad_input
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import Event, Open
from aces_up.play.table.game_choice import current_game
from aces_up.play.table.progress import Progress
from aces_up.play.table.requests import CodeRequest
from aces_up.play.table.state import TableState
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.widgets.dialog_footer import DialogFooter
from aces_up.tui.widgets.menu_lines import EntryLine, GameTabs, entry_label

_NOTE_LINES = 3  # as in dialog.tcss


class CodeOrNumberField(Input):
    def on_paste(self, event: events.Paste) -> None:
        """Pastes a message's code, or else the text as one line, which is cut if it is very long."""
        event.stop()
        event.prevent_default()
        text = printable(" ".join(event.text.split()), 80)
        if not holds_code(event.text):
            self.insert_text_at_cursor(text)
            return
        try:
            self.value = checked_code(event.text)
        except BadInput:
            self.value = printable(damaged[0], 200) if (damaged := CODE.search(event.text)) else text
        self.action_end()


def _begins_code_or_number(event: events.Key) -> bool:
    return event.is_printable and "+" not in event.key and str(event.character) in "0123456789#ma"


class MenuDialog(Dialog):
    DEFAULT_CLASSES = "menu"
    WIDEST = 62
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", priority=True),
        Binding("tab,shift+tab", "other_game", priority=True),
        command_binding("puzzle", "puzzle"),
        command_binding("stats", "run('stats')"),
        command_binding("options", "run('options')"),
        command_binding("help", "more"),
    ]

    def __init__(
        self,
        state: TableState,
        render_options: RenderOptions,
        send: Callable[[Event], None],
        progress: Progress,
    ) -> None:
        super().__init__(state, render_options, send)
        line, value = state.dialog_opens_on
        self.menu = Menu(GameKind(value) if line == "game" else current_game(state), state, progress)
        self.tabs = GameTabs()
        self.about_game = Static(id="about-game")
        self.note = Static(id="note")
        self.lines = {entry.key: EntryLine(entry) for entry in self.menu.entries()}
        self.number_label = Static(id="number-label")
        self.number = CodeOrNumberField(select_on_focus=False, compact=True)
        self.other_dialogs = DialogFooter()
        self._first_line = self.lines.get(line, self.lines["level"])
        if line in self.lines:
            self._first_line.chosen = value

    def heading(self) -> str:
        return pgettext("menu", "Play")

    def body(self) -> ComposeResult:
        yield self.tabs
        yield self.about_game
        yield from self.lines.values()
        with Horizontal(id="number-line"):
            yield self.number_label
            yield self.number
        yield self.note
        yield self.other_dialogs.data_bind(Dialog.render_options)

    def on_mount(self) -> None:
        self.set_focus(self._first_line)

    def keys(self) -> list[FooterKey]:
        return [FooterKey("Enter", _("Start"), "start"), FooterKey("Tab", _("Other game"), "other_game", 1)]

    def fill(self) -> None:
        entries = self.menu.entries()
        longest_label = max(len(_("Code or number")), *(len(entry.label) for entry in entries))
        label_width = longest_label + (5 if self.room >= 56 else 3)
        self.tabs.game, self.tabs.streak, self.tabs.room = self.menu.game, self.menu.streak(), self.room
        self.about_game.update(Content.styled(self.menu.about_game(), "$faint"))
        for entry in entries:
            line = self.lines[entry.key]
            line.entry, line.label_width, line.room = entry, label_width, self.room
        self.number_label.update(entry_label(_("Code or number"), label_width, self.focused is self.number))
        self.note.update(self._note_on_focused_line())
        links = (
            self.key_for("stats", _("Statistics"), "run('stats')"),
            self.key_for("options", _("Options"), "run('options')"),
            self.key_for("help", _("More"), "more"),
        )
        self.other_dialogs.show(links, self.room)

    def keeps(self, event: events.Key) -> bool:
        is_typing = self.focused is self.number and bool(self.number.value) and event.is_printable
        return is_typing or _begins_code_or_number(event) or super().keeps(event)

    def on_descendant_focus(self) -> None:
        self.fill()

    def on_entry_line_changed(self) -> None:
        self.fill()

    def on_input_changed(self) -> None:
        self.fill()

    def on_entry_line_started(self) -> None:
        self.action_start()

    def on_game_tabs_chosen(self, chosen: GameTabs.Chosen) -> None:
        self._choose_game(chosen.game)

    def on_key(self, event: events.Key) -> None:
        """A code or a number can be typed or pasted without going to its field first."""
        if _begins_code_or_number(event):
            event.stop()
            self.set_focus(self.number)
            self.number.insert_text_at_cursor(str(event.character))

    def on_paste(self, event: events.Paste) -> None:
        self.set_focus(self.number)
        self.number.on_paste(event)

    def action_other_game(self) -> None:
        self._choose_game(self.menu.game.other)

    def action_start(self) -> None:
        if isinstance(self.focused, EntryLine):
            self._send_all(self.focused.option.events)
        elif self.focused is self.number and self.number.value.strip():
            try:
                self._send_all(self._events_for_field())
            except BadInput as error:
                self.note.update(Content.styled(bad_input(error), "$bad"))

    def action_more(self) -> None:
        self.send(Open("help", "keys"))

    def action_puzzle(self) -> None:
        self._send_all(self.lines["puzzle"].option.events)

    def _choose_game(self, game: GameKind) -> None:
        self.menu = self.menu._replace(game=game)
        self.fill()

    def _send_all(self, chosen: Iterable[Event]) -> None:
        for event in chosen:
            self.send(event)

    def _note_on_focused_line(self) -> Content:
        if isinstance(self.focused, EntryLine):
            option = self.focused.option
            note = Content.styled(self.menu.note_on(option), "$faint")
            fits = len(note.wrap(self.room - 2)) <= _NOTE_LINES
            return note if fits else Content.styled(option.about, "$faint")
        text = self.number.value
        may_be_unfinished = len(text) <= len(PREFIX if self._has_code else "#ms0")
        try:
            if not may_be_unfinished:
                self._events_for_field()
        except BadInput as error:
            return Content.styled(bad_input(error), "$bad")
        if holds_code(text):
            return Content.styled(_("Press Enter to open what the code holds."), "$good")
        about = _(
            "Paste a friend's code, or type a deal number. A number gives the same cards as in PySolFC."
        )
        return Content.styled(about, "$faint")

    @property
    def _has_code(self) -> bool:
        """Whether the field's text is meant as a code, though it may not be one yet."""
        return self.number.value.strip().lower().startswith("a") or holds_code(self.number.value)

    def _events_for_field(self) -> Iterable[Event]:
        """Raises `BadInput` if the field has neither a good code nor a deal number."""
        if self._has_code:
            find_code(self.number.value)
            return [CodeRequest(self.number.value)]
        return self.menu.start_deal(Deck.numbered(self.number.value))
