"""The new-game dialog. Enter starts, and Esc keeps the old game."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Static

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.messages.keys import FooterKey, KeyNames
from aces_up.messages.locale import _
from aces_up.messages.names import LEVELS, about, name_of
from aces_up.messages.plain import printable
from aces_up.messages.problems import bad_input
from aces_up.play.events import ChangeSetting
from aces_up.play.request import GameRequest, PuzzleRequest
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.widgets.selector import Selector


class NumberField(Input):
    def on_paste(self, event: events.Paste) -> None:
        """All of it, as one line. What is too long for a number is cut, but visibly, and is refused."""
        event.stop()
        event.prevent_default()
        self.insert_text_at_cursor(printable(" ".join(event.text.split()), 80))


class NewGameDialog(Dialog):
    DEFAULT_CLASSES = "form"
    WIDEST = 48
    AUTO_FOCUS = "#level"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", priority=True),
        command_binding("puzzle", "puzzle"),
    ]

    def heading(self) -> str:
        return _("New game")

    def body(self) -> ComposeResult:
        settings = self.state.settings
        self.rules = Selector(
            "rules", _("Rules"), {name: name_of(name) for name in RULE_SETS}, settings.rules
        )
        self.level = Selector(
            "level", _("Level"), {name: name_of(name) for name in (*LEVELS, "daily")}, settings.level
        )
        self.number = NumberField(placeholder=_("any"), select_on_focus=False, compact=True)
        self.note, self._wanted_level = Static(id="note"), settings.level
        yield self.rules
        yield self.level
        with Horizontal(id="number-line"):
            yield Static(Content("  " + _("Deal number")), id="number-label")
            yield self.number
        yield self.note

    def keys(self) -> list[FooterKey]:
        return [
            FooterKey("enter", _("Start"), "start"),
            FooterKey(KeyNames(self.state.settings).of("puzzle"), _("Puzzle"), "puzzle"),
        ]

    def on_mount(self) -> None:
        self._reconcile("rules")

    def on_selector_changed(self, changed: Selector.Changed) -> None:
        if changed.key == "level":
            self._wanted_level = changed.value
            self.number.clear()
        self._reconcile(changed.key)

    def on_input_changed(self) -> None:
        if self.number.value:
            self.level.value = self._wanted_level = "random"
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    async def on_key(self, event: events.Key) -> None:
        """A number can be typed or pasted without going to its field first."""
        if event.character and event.character in "0123456789#m":
            event.prevent_default()
            self.set_focus(self.number)
            self.number.insert_text_at_cursor(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self.set_focus(self.number)
        self.number.on_paste(event)

    def action_start(self) -> None:
        if error := self._bad_number():
            self.note.update(error)
            return
        request = GameRequest(self._deck(), self.rules.value, self.level.value)
        # The next game is of the same kind, so this is the one place where rules and level are chosen.
        terms = {"rules": request.rules} | ({} if request.cards else {"level": request.level})
        for key, value in terms.items():
            if request.level != "daily" and value != getattr(self.state.settings, key):
                self.send(ChangeSetting(key, value))
        self.send(request)

    def action_puzzle(self) -> None:
        self.send(PuzzleRequest())

    def _deck(self) -> Deck | None:
        return Deck.numbered(self.number.value) if self.number.value.strip() else None

    def _reconcile(self, changed: str) -> None:
        """Where the rules and the level do not go together, the line that was not changed gives way."""
        self.level.value = self._wanted_level  # It comes back with rules that allow it.
        if not GameRequest(None, self.rules.value, self.level.value).is_possible:
            if changed == "level":
                self.rules.value = CLASSIC.name
            else:
                self.level.value = "random"
        self._explain()

    def _explain(self) -> None:
        number = self.number.value
        if isinstance(self.focused, Selector):
            self.note.update(Content.styled(about(self.focused.value), "$faint"))
        elif len(number) > len("#ms0") and (error := self._bad_number()):  # more than a number's beginning
            self.note.update(error)
        else:
            self.note.update(Content.styled(_("A number gives the same cards as in PySolFC."), "$faint"))

    def _bad_number(self) -> Content | None:
        try:
            self._deck()
        except BadDealNumber as error:
            return Content.styled(bad_input(error), "$bad")
        return None
