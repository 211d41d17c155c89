"""Binds a command to another key."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.tui.dialogs.settings import SettingsDialog
from aces_up.tui.keymap import DEFAULT_KEYS, describe, key_label, key_named
from aces_up.tui.widgets.keybar import Tip
from aces_up.tui.widgets.rows import Rows
from aces_up.words.locale import _


class KeysDialog(SettingsDialog):
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "reset")]

    _listening = False

    def heading(self) -> str:
        return _("Keys")

    def body(self) -> ComposeResult:
        self.commands = Rows()
        yield self.commands
        yield Static(id="note")

    def tips(self) -> list[Tip]:
        return [Tip("enter", _("Change"), "listen"), Tip("del", _("Default"), "reset")]

    def fit(self) -> None:
        keymap = self.preferences.keymap
        self.commands.show(Content(f" {describe(name):<26}{keymap.labels(name)}") for name in DEFAULT_KEYS)

    @property
    def command(self) -> str:
        return list(DEFAULT_KEYS)[self.commands.highlighted or 0]

    def on_option_list_option_selected(self) -> None:
        self.action_listen()

    def action_listen(self) -> None:
        self._listening = True
        self.set_focus(None)
        self.say(
            Content.styled(
                _("Press the new key for: {command}").format(command=describe(self.command)), "$key"
            )
        )

    def on_key(self, event: events.Key) -> None:
        if not self._listening:
            return
        event.stop()
        event.prevent_default()
        key = key_named(event.key)
        if not key:
            self.say(Content.styled(_("That key cannot be used."), "$bad"))
        elif key == "escape":
            self.say(Content())
            self._stop_listening()
        else:
            self._bind([key])

    def _stop_listening(self) -> None:
        self._listening = False
        self.set_focus(self.commands)

    def action_reset(self) -> None:
        self._bind(list(DEFAULT_KEYS[self.command]))

    def _bind(self, keys: list[str]) -> None:
        for command, taken in self.preferences.keymap.keys.items():
            if command != self.command and (shared := [key for key in keys if key in taken]):
                message = _("{key} is in use for: {command}")
                self.say(
                    Content.styled(
                        message.format(key=key_label(shared[0]), command=describe(command)), "$bad"
                    )
                )
                return
        self.say(self.keep(f"keys.{self.command}", keys) or Content())
        self._stop_listening()
        self.fit()
