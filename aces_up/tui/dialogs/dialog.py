"""The frame that all dialogs share: a title, a body, and a footer of keys."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.reactive import var
from textual.screen import ModalScreen

from aces_up.messages.keys import FooterKey
from aces_up.messages.locale import _
from aces_up.play.table.events import Event, Open, RunCommand
from aces_up.play.table.state import TableState
from aces_up.tui.bindings import command_binding
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.widgets.canvas import PLACEHOLDER_STATE, TableEvent
from aces_up.tui.widgets.footer import Footer
from aces_up.tui.widgets.too_small import TooSmall


class DialogFooter(Footer):
    """Its keys come from the dialog, and its commands are the dialog's actions."""

    margin = 0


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
            yield DialogFooter().data_bind(Dialog.render_options)
        yield TooSmall()

    def redraw(self) -> None:
        self.set_class(self.app.size.height >= 24, "roomy")
        self.set_class(self.app.size.width < self.WIDEST, "narrow")
        if footers := self.query(DialogFooter):  # There is none while the dialog is being composed.
            self.query_one(TooSmall).check()
            self.fill()
            footers.first().picture = *self.keys(), FooterKey("Esc", _("Close"), "close", right=True)

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def watch_state(self) -> None:
        self.redraw()

    async def on_table_event(self, message: TableEvent) -> None:
        if isinstance(message.event, RunCommand):
            await self.run_action(message.event.command)

    def on_click(self, event: events.Click) -> None:
        # The second half of the double click that opened a dialog must not close it.
        if event.widget is self and event.chain == 1:
            self.action_close()

    def action_close(self) -> None:
        self.send(Open(None))
