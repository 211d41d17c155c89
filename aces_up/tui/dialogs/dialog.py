"""The frame that all dialogs share: a title, a body, and a footer of keys."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.reactive import var
from textual.screen import ModalScreen

from aces_up.messages.keys import FooterKey, KeyNames
from aces_up.messages.locale import _
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.table.events import Event, Open, RunCommand
from aces_up.play.table.state import TableState
from aces_up.tui.bindings import command_binding
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.textual_patches.keys import key_of
from aces_up.tui.widgets.canvas import PLACEHOLDER_STATE, TableEvent
from aces_up.tui.widgets.dialog_footer import DialogFooter
from aces_up.tui.widgets.row_list import RowList
from aces_up.tui.widgets.too_small import TooSmall

_DIRECTIONS = ("left", "right", "up", "down")  # Each is the name of both a command and its arrow key.


class Dialog(ModalScreen[None]):
    CSS_PATH = "dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
        command_binding("quit", "close"),
    ]
    WIDEST: ClassVar[int] = 80

    state: var[TableState] = var(PLACEHOLDER_STATE, init=False)
    render_options: var[RenderOptions] = var(RenderOptions(), init=False)

    def __init__(
        self, state: TableState, render_options: RenderOptions, send: Callable[[Event], None]
    ) -> None:
        super().__init__()
        self.set_reactive(Dialog.state, state)
        self.set_reactive(Dialog.render_options, render_options)
        self.send = send

    @classmethod
    def own_keys(cls) -> set[str]:
        """The keys that keep their meaning here, even if the player has given them to a command."""
        bindings = Binding.make_bindings([*Dialog.BINDINGS, *cls.BINDINGS])
        return {binding.key for binding in bindings if binding.id is None}

    def interpret(self, event: events.Key) -> events.Key:
        """The player's own key for a direction acts as that arrow key, so no widget needs to know it."""
        command = keymap_for(self.state.settings).command_for(key_of(event))
        return events.Key(command, None) if command in _DIRECTIONS and not self.keeps(event) else event

    def keeps(self, event: events.Key) -> bool:
        """Whether this key keeps its meaning here, even if the player has given it to a direction."""
        return not event.is_printable and event.key in {*self.own_keys(), *_DIRECTIONS, "enter"}

    def key_for(self, command: str, label: str, action: str, rank: int = 0) -> FooterKey:
        """An entry for the footer that shows the player's key for this command."""
        return FooterKey(KeyNames(self.state.settings).of(command), label, action, rank)

    def free_key(self, letter: str, otherwise: str) -> str:
        """A dialog's own letter, unless the player moves with that letter, as with h, j, k and l."""
        return otherwise if keymap_for(self.state.settings).command_for(letter) in _DIRECTIONS else letter

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def keys(self) -> list[FooterKey]:
        return []

    def fill(self) -> None:
        """Show whatever depends on the state, or on the size of the window."""

    @property
    def room(self) -> int:
        """The width inside the frame."""
        return max(40, min(self.app.size.width, self.WIDEST) - 4)

    def compose(self) -> ComposeResult:
        with Vertical(id="frame") as frame:
            frame.border_title = self.heading()
            frame.styles.max_width = self.WIDEST
            yield from self.body()
            yield DialogFooter(id="footer").data_bind(Dialog.render_options)
        yield TooSmall()

    def redraw(self) -> None:
        self.set_class(self.app.size.height >= 24, "roomy")
        self.set_class(self.app.size.width < self.WIDEST, "narrow")
        if self.query("#footer"):  # There is none while the dialog is being composed.
            self.query_one(TooSmall).check()
            self.fill()
            self._show_keys()

    def _show_keys(self) -> None:
        keys = [*self.keys(), FooterKey("Esc", _("Close"), "close", right=True)]
        if self._long_page():
            keys.append(FooterKey("↑", _("Page"), "scroll(-1)", partner=("↓", "scroll(1)")))
        self.query_one("#footer", DialogFooter).show(keys, self.room)

    def _scrolling_parts(self) -> list[RowList | VerticalScroll]:
        return [*self.query(RowList), *self.query(VerticalScroll)]

    def _long_page(self) -> RowList | VerticalScroll | None:
        """The list or the text that has more lines than fit."""
        shown = (page for page in self._scrolling_parts() if page.display)
        return next((page for page in shown if page.show_vertical_scrollbar), None)

    def on_mount(self) -> None:
        self.redraw()
        for page in self._scrolling_parts():
            self.watch(page, "show_vertical_scrollbar", self._show_keys, init=False)

    def on_resize(self) -> None:
        self.redraw()

    def watch_state(self) -> None:
        self.redraw()

    async def on_table_event(self, message: TableEvent) -> None:
        if isinstance(message.event, RunCommand):
            await self.run_action(message.event.command)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()

    def action_scroll(self, pages: int) -> None:
        if page := self._long_page():
            lines = pages * (page.size.height - 1)
            page.scroll_relative(y=lines, animate=False, immediate=True)
            if isinstance(page, RowList):
                page.highlighted = max(0, min((page.highlighted or 0) + lines, page.option_count - 1))

    def action_run(self, command: str) -> None:
        """Close the dialog, and run a command of the table."""
        self.send(Open(None))
        self.send(RunCommand(command))

    def action_close(self) -> None:
        self.send(Open(None))
