"""The new-game dialog. Enter starts, and Esc keeps the old game."""

import asyncio
from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Static
from textual.worker import WorkerError

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.play.request import GameRequest
from aces_up.storage.game import SavedGame
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.preferences import Preferences
from aces_up.tui.session import Session
from aces_up.tui.widgets.choice import Choice
from aces_up.tui.widgets.keybar import Tip
from aces_up.words.locale import _
from aces_up.words.names import LEVELS, about, name_of
from aces_up.words.problems import bad_input

_PATIENCE = 1.5  # seconds


class NewGameDialog(Dialog[SavedGame]):
    DEFAULT_CLASSES = "form"
    WIDEST = 48
    AUTO_FOCUS = "#level"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start", priority=True)]

    def __init__(self, preferences: Preferences, session: Session) -> None:
        super().__init__()
        self.preferences, self.session = preferences, session
        terms = {"rules": preferences.settings.rules, "level": preferences.settings.level}
        terms |= preferences.last_terms
        self.rules = Choice("rules", _("Rules"), {name: name_of(name) for name in RULE_SETS}, terms["rules"])
        levels = {name: name_of(name) for name in (*LEVELS, "daily")}
        self.level = Choice("level", _("Level"), levels, terms["level"])
        self._wanted_level = terms["level"]
        self.number = Input(placeholder=_("any"), max_length=40, select_on_focus=False, compact=True)
        self.note = Static(id="note")

    def heading(self) -> str:
        return _("New game")

    def body(self) -> ComposeResult:
        yield self.rules
        yield self.level
        with Horizontal(id="number-line"):
            yield Static(Content("  " + _("Deal number")), id="number-label")
            yield self.number
        yield self.note

    def tips(self) -> list[Tip]:
        return [Tip("enter", _("Start"), "start")]

    def on_mount(self) -> None:
        self._reconcile("rules")

    def on_choice_changed(self, changed: Choice.Changed) -> None:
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

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in "0123456789#m":
            self._type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(" ".join(event.text.split()))

    async def action_start(self) -> None:
        try:
            deck = Deck.numbered(self.number.value) if self.number.value.strip() else None
        except BadDealNumber as error:
            self.note.update(Content.styled(bad_input(error), "$bad"))
            return
        if self.level.value != "daily":
            self.preferences.last_terms = {"rules": self.rules.value, "level": self.level.value}
        self.note.update(Content(_("Shuffling…")))
        request = GameRequest(deck, self.rules.value, self.level.value)
        starting = self.run_worker(self._start(request), exclusive=True)
        # Keys typed ahead are meant for the new game and wait for it, but not so long that Esc seems dead.
        with suppress(WorkerError, TimeoutError):
            await asyncio.wait_for(asyncio.shield(starting.wait()), _PATIENCE)

    async def _start(self, request: GameRequest) -> None:
        self.close_with(await self.session.game_for(request, self.preferences.settings))

    def _type(self, text: str) -> None:
        """A number can be typed or pasted without going to its field first."""
        self.set_focus(self.number)
        self.number.insert_text_at_cursor(text)

    def _reconcile(self, changed: str) -> None:
        """Where the rules and the level do not go together, the line that was not changed gives way."""
        self.level.value = self._wanted_level  # It comes back with rules that allow it.
        if not GameRequest(None, self.rules.value, self.level.value).is_possible:
            if changed == "level":
                self.rules.value = CLASSIC.name
            else:
                self.level.value = "random"
        self.session.dealer.prepare(self.level.value)
        self._explain()

    def _explain(self) -> None:
        if isinstance(self.focused, Choice):
            self.note.update(Content.styled(about(self.focused.value), "$faint"))
        else:
            self.note.update(Content.styled(_("A number gives the same cards as in PySolFC."), "$faint"))
