"""The options."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.tui.dialogs.keys import KeysDialog
from aces_up.tui.dialogs.settings import SettingsDialog
from aces_up.tui.preferences import choices
from aces_up.tui.widgets.choice import Choice
from aces_up.tui.widgets.keybar import Tip
from aces_up.words.locale import _, language_name
from aces_up.words.names import about, name_of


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
