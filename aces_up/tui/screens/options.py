"""The options, and the keys. A change takes effect and is stored at once."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.locale import _, language_name
from aces_up.storage.troubles import Trouble
from aces_up.tui.keymap import DEFAULT_KEYS, describe, key_label, key_named
from aces_up.tui.preferences import Preferences, choices
from aces_up.tui.screens.dialog import Dialog
from aces_up.tui.widgets.choice import Choice
from aces_up.tui.widgets.keybar import Tip
from aces_up.tui.widgets.rows import Rows
from aces_up.words.names import about, name_of
from aces_up.words.problems import trouble


class SettingsDialog(Dialog[None]):
    WIDEST = 48

    def __init__(self, preferences: Preferences, on_change: Callable[[], None]) -> None:
        super().__init__()
        self.preferences, self.on_change = preferences, on_change

    def keep(self, key: str, value: object) -> Content | None:
        """Change a setting. Returns a warning if it could not be stored."""
        try:
            self.preferences.keep(key, value)
        except Trouble as problem:
            return Content.styled(f"{_('Until you quit.')} {trouble(problem)}", "$bad")
        finally:
            self.on_change()
        return None

    def say(self, note: Content) -> None:
        self.query_one("#note", Static).update(note)


class OptionsDialog(SettingsDialog):
    DEFAULT_CLASSES = "form"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("k", "keys"), Binding("enter,o", "close")]

    _warning: Content | None = None

    def heading(self) -> str:
        return _("Options")

    def body(self) -> ComposeResult:
        labels = {
            "theme": _("Theme"),
            "four_colours": _("Four-colour deck"),
            "language": _("Language"),
            "clock": _("Clock"),
            "animations": _("Animations"),
            "auto_discard": _("Auto discard"),
            "rules": _("Rules"),
            "level": _("Level"),
        }
        for key, label in labels.items():
            names = {value: _name(key, value) for value in choices().get(key, [])}
            on_off = {False: _("off"), True: _("on")}
            yield Choice(key, label, names or on_off, getattr(self.preferences.settings, key))
        yield Static(id="note")

    def tips(self) -> list[Tip]:
        return [Tip("← →", _("Change"), "change", 1), Tip("k", _("Keys"), "keys")]

    async def on_choice_changed(self, changed: Choice.Changed) -> None:
        self._warning = self.keep(changed.key, changed.value)
        if changed.key == "language":
            await self.recompose()
            self.set_focus(self.query_one("#language"))
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        if isinstance(choice := self.focused, Choice):
            self.say(self._warning or Content.styled(self._about(choice), "$faint"))

    def action_change(self) -> None:
        if isinstance(self.focused, Choice):
            self.focused.action_step(1)

    def action_keys(self) -> None:
        self.app.push_screen(KeysDialog(self.preferences, self.on_change))

    def _about(self, choice: Choice) -> str:
        if choice.key in ("rules", "level"):
            return f"{_('For new games.')} {about(choice.value)}"
        if choice.key == "theme" and self.preferences.terminal_palette:
            return _("This terminal has too few colours for themes.")
        return {
            "four_colours": _("Blue diamonds and green clubs."),
            "clock": _("The time is kept even when it is hidden."),
            "auto_discard": _("Beaten cards go by themselves. One undo takes them back with the move."),
        }.get(choice.key, "")


def _name(key: str, value: str) -> str:
    if key != "language":
        return name_of(value)
    return _("System") if value == "auto" else language_name(value)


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
        self._listening = False
        self.set_focus(self.commands)
        if event.key == "escape":
            self.say(Content())
        elif key := key_named(event.key):
            self._bind([key])
        else:
            self.say(Content.styled(_("That key cannot be used."), "$bad"))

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
        self.fit()
