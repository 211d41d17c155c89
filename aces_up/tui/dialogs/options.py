"""The options and the keys. A change takes effect and is stored at once."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.messages.keys import FooterKey, KeyNames, key_label
from aces_up.messages.locale import _, language_name, pgettext
from aces_up.messages.names import about, name_of, setting_choices
from aces_up.messages.storage import storage_error
from aces_up.model.game_kind import GameKind
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.table.events import ChangeSetting, Open
from aces_up.play.table.game_choice import change_house_rules
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.drawing.themes import palette_for
from aces_up.tui.textual_patches.keys import key_of
from aces_up.tui.widgets.row_list import RowList
from aces_up.tui.widgets.selector import Selector


def _change_setting(dialog: Dialog, change: ChangeSetting) -> Content | None:
    """Returns a warning if the change could not be stored."""
    before = dialog.state.notes.warnings
    dialog.send(change)
    if dialog.state.notes.warnings is before:
        return None
    return Content.styled(
        f"{_('The change lasts only until you quit.')} {storage_error(dialog.state.notes.warnings[-1])}",
        "$bad",
    )


class OptionsDialog(Dialog):
    DEFAULT_CLASSES = "form"
    WIDEST = 48
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "keys"),
        Binding("enter", "close"),
        command_binding("options", "close"),
    ]

    _warning: Content | None = None

    def heading(self) -> str:
        return _("Options")

    def body(self) -> ComposeResult:
        labels = {
            "pace": _("Pace"),
            "theme": _("Theme"),
            "four_colours": _("Four-colour deck"),
            "language": _("Language"),
            "clock": _("Clock"),
            "animations": _("Animations"),
            "house_rules": _("House rules"),
        }
        settings = self.state.settings
        for key, label in labels.items():
            names = {value: _value_label(key, value) for value in setting_choices().get(key, [])}
            value = settings.rules_of(GameKind.CLASSIC) if key == "house_rules" else getattr(settings, key)
            yield Selector(key, label, names or {False: _("off"), True: _("on")}, value)
        yield Static(id="note")

    def keys(self) -> list[FooterKey]:
        return [FooterKey("← →", _("Change"), "change", 1), FooterKey("k", _("Keys"), "keys")]

    async def on_selector_changed(self, changed: Selector.Changed) -> None:
        if changed.key == "house_rules":
            self._warning = _change_setting(self, change_house_rules(self.state.settings, changed.value))
        else:
            self._warning = _change_setting(self, ChangeSetting(changed.key, changed.value))
        if changed.key == "language":
            await self.recompose()
            self.redraw()
            self.set_focus(self.query_one("#language"))
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        if isinstance(selector := self.focused, Selector):
            self.query_one("#note", Static).update(
                self._warning or Content.styled(self._describe_setting(selector), "$faint")
            )

    def action_change(self) -> None:
        if isinstance(self.focused, Selector):
            self.focused.action_step(1)

    def action_keys(self) -> None:
        self.send(Open("keys"))

    def _describe_setting(self, selector: Selector) -> str:
        if selector.key == "theme" and self.render_options.palette in (
            palette_for("green", "16"),
            palette_for("green", "none"),
        ):
            return _("This terminal has too few colours for themes.")
        if selector.key == "house_rules":
            return f"{about(selector.value)} {_('For new games of Classic.')}"
        return {
            "pace": about(self.state.settings.pace),
            "four_colours": _("Each suit has a colour of its own."),
            "clock": _("Games are timed even if the clock is hidden."),
        }.get(selector.key, "")


def _value_label(key: str, value: str) -> str:
    if (key, value) == ("house_rules", "classic"):
        return pgettext("house rules", "none")
    if key != "language":
        return name_of(value)
    return _("Automatic") if value == "auto" else language_name(value)


class KeysDialog(Dialog):
    DEFAULT_CLASSES = "tall"
    WIDEST = 48
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "reset")]

    def heading(self) -> str:
        return _("Keys")

    def body(self) -> ComposeResult:
        self.commands = RowList()
        self.note = Static(id="note")
        self._is_listening = False
        yield self.commands
        yield self.note

    def keys(self) -> list[FooterKey]:
        return [FooterKey("Enter", _("Change"), "listen"), FooterKey("Delete", _("Default"), "reset")]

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
        text = _("Press the new key for: {command}").format(command=_(COMMANDS[self.command].description))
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
            self._bind_keys_to_command([key])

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
        self._show_note(_change_setting(self, ChangeSetting(f"keys.{self.command}", keys)) or Content())

    def _show_note(self, note: Content, listening: bool = False) -> None:
        self.note.update(note)
        self._is_listening = listening
        self.set_focus(None if listening else self.commands)
