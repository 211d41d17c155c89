"""The options. A change takes effect and is stored at once."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from aces_up.messages.keys import FooterKey
from aces_up.messages.locale import _, language_name, pgettext
from aces_up.messages.names import about, name_of, setting_choices
from aces_up.messages.storage import storage_error
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import ChangeSetting, Open
from aces_up.play.table.game_choice import change_house_rules
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.drawing.themes import palette_for
from aces_up.tui.widgets.selector import Selector


def change_setting(dialog: Dialog, change: ChangeSetting) -> Content | None:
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
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k,tab", "keys", priority=True),
        Binding("enter", "accept"),
        command_binding("options", "close"),
    ]

    _warning: Content | None = None
    # The line that the dialog opened on, while it shows an offered value that is not yet in force.
    _offer: Selector | None = None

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
            "marks": pgettext("option", "Marks"),
            "house_rules": _("House rules"),
        }
        for key, label in labels.items():
            names = {value: _value_label(key, value) for value in setting_choices().get(key, [])}
            yield Selector(key, label, names or {False: _("off"), True: _("on")}, self._value_in_force(key))
        yield Static(id="note")

    def on_mount(self) -> None:
        line, value = self.state.dialog_opens_on
        selector = self.query_one(f"#{line}", Selector) if line else self.query(Selector).first()
        if value and value != selector.value:
            self._offer, selector.value = selector, value
        self.set_focus(selector)

    def keys(self) -> list[FooterKey]:
        change = FooterKey("←", _("Change"), "change(-1)", 1, partner=("→", "change(1)"))
        accept = FooterKey("Enter", _("Choose"), "accept")
        return [accept if self._offer else change, FooterKey(self.free_key("k", "Tab"), _("Keys"), "keys")]

    async def on_selector_changed(self, changed: Selector.Changed) -> None:
        self._put_in_force(changed.key, changed.value)
        if changed.key == "language":
            await self.recompose()
            self.set_focus(self.query_one("#language"))
        self.redraw()
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        if self._offer and self._offer is not self.focused:
            self._offer.value = self._value_in_force(self._offer.key)
            self._offer = None
            self.redraw()
        if isinstance(selector := self.focused, Selector):
            note = self._warning or Content.styled(self._describe_setting(selector), "$faint")
            if self._offer:
                note = Content.assemble((_("Press Enter to switch to this."), "$key"), "\n", note)
            self.query_one("#note", Static).update(note)

    def action_change(self, step: int) -> None:
        if isinstance(self.focused, Selector):
            self.focused.action_step(step)

    def action_accept(self) -> None:
        if self._offer:
            self._put_in_force(self._offer.key, self._offer.value)
        self.action_close()

    def action_keys(self) -> None:
        self.send(Open("keys"))

    def _value_in_force(self, key: str) -> object:
        settings = self.state.settings
        return settings.rules_of(GameKind.CLASSIC) if key == "house_rules" else getattr(settings, key)

    def _put_in_force(self, key: str, value: Any) -> None:
        self._offer = None
        if key == "house_rules":
            self._warning = change_setting(self, change_house_rules(self.state.settings, value))
        else:
            self._warning = change_setting(self, ChangeSetting(key, value))

    def _describe_setting(self, selector: Selector) -> str:
        if selector.key == "theme" and self.render_options.palette in (
            palette_for("green", "16"),
            palette_for("green", "none"),
        ):
            return _("This terminal has too few colours for themes.")
        if selector.key == "house_rules":
            return f"{about(selector.value)} {_('For new games of Classic.')}"
        if selector.key == "pace":
            return about(selector.value)
        return {
            "marks": _("Shows which cards are beaten. Switch it off to find them yourself."),
            "four_colours": _("Each suit has a colour of its own."),
            "clock": _("Games are timed even if the clock is hidden."),
        }.get(selector.key, "")


def _value_label(key: str, value: str) -> str:
    if (key, value) == ("house_rules", "classic"):
        return pgettext("house rules", "none")
    if key != "language":
        return name_of(value)
    return _("Automatic") if value == "auto" else language_name(value)
