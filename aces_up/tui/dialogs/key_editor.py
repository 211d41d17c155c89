"""The key editor. A change takes effect and is stored at once."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.messages.keys import FooterKey, KeyNames, key_label
from aces_up.messages.locale import _, pgettext
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.table.events import ChangeSetting, Open
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.dialogs.options import change_setting
from aces_up.tui.textual_patches.keys import key_of
from aces_up.tui.widgets.row_list import RowList


class KeysDialog(Dialog):
    DEFAULT_CLASSES = "tall"
    WIDEST = 48
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,insert", "add"),
        Binding("delete,backspace", "reset"),
    ]

    _is_listening = False
    _kept_keys: tuple[str, ...] = ()  # those of the command's keys that stay beside the new one

    def heading(self) -> str:
        return _("Keys")

    def body(self) -> ComposeResult:
        self.commands = RowList()
        self.note = Static(id="note")
        yield self.commands
        yield self.note

    def keys(self) -> list[FooterKey]:
        return [
            FooterKey("Enter", _("Change"), "listen"),
            FooterKey(self.free_key("+", "Insert"), pgettext("a key", "Add"), "add"),
            FooterKey("Delete", _("Default"), "reset", 1),
        ]

    def keeps(self, event: events.Key) -> bool:
        return self._is_listening or super().keeps(event)

    def fill(self) -> None:
        lines = (
            f" {_(command.description):<24}{KeyNames(self.state.settings).all_of(name)}"
            for name, command in COMMANDS.items()
        )
        self.commands.show(map(Content, lines))

    @property
    def command(self) -> str:
        return list(COMMANDS)[self.commands.highlighted or 0]

    def on_option_list_option_selected(self) -> None:
        self.action_listen()

    def action_listen(self) -> None:
        self._listen(_("Press the new key for: {command}"), ())

    def action_add(self) -> None:
        self._listen(
            _("Press one more key for: {command}"), keymap_for(self.state.settings).keys[self.command]
        )

    def _listen(self, request: str, kept_keys: tuple[str, ...]) -> None:
        self._kept_keys = kept_keys
        text = request.format(command=_(COMMANDS[self.command].description))
        self._show_note(Content.styled(text, "$key"), listening=True)

    async def on_key(self, event: events.Key) -> None:
        if not self._is_listening:
            return
        event.stop()
        event.prevent_default()
        if not (key := key_of(event)):
            self._show_note(Content.styled(_("That key cannot be used."), "$bad"), listening=True)
        elif key == "escape":
            self._show_note(Content())
        else:
            self._bind_keys_to_command(list(dict.fromkeys((*self._kept_keys, key))))

    def action_reset(self) -> None:
        self._bind_keys_to_command(list(COMMANDS[self.command].keys))

    def action_close(self) -> None:
        self.send(Open("options"))

    def _bind_keys_to_command(self, keys: list[str]) -> None:
        for key in keys:
            if (other := keymap_for(self.state.settings).commands.get(key, self.command)) != self.command:
                text = _("{key} is already used for: {command}").format(
                    key=key_label(key), command=_(COMMANDS[other].description)
                )
                self._show_note(Content.styled(text, "$bad"), self._is_listening)
                return
        self._show_note(change_setting(self, ChangeSetting(f"keys.{self.command}", keys)) or Content())

    def _show_note(self, note: Content, listening: bool = False) -> None:
        self.note.update(note)
        self._is_listening = listening
        self.set_focus(None if listening else self.commands)
