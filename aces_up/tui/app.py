"""The Textual app. It sets up the table's screen, and closes the session on exit."""

from collections.abc import Mapping
from typing import Any, ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType

from aces_up.messages.exit_message import exit_messages
from aces_up.play.keys.key_names import ALWAYS_QUIT
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.session.session import REAL_SERVICES, Services
from aces_up.play.table.requests import Request
from aces_up.tui.double_clicks import DoubleClickFilter
from aces_up.tui.drawing.themes import palette_for
from aces_up.tui.screens.table_screen import TableScreen
from aces_up.tui.textual_patches.app import PatchedApp
from aces_up.tui.textual_patches.keys import key_of
from aces_up.tui.widgets.too_small import is_too_small

_REDRAW_KEY = "ctrl+l"


# The app, its screen and the table's widgets are styled here, and inherit none of Textual's CSS.
class AcesUp(PatchedApp, inherit_css=False):
    TITLE = "Aces Up"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Two clicks further apart than this are not a double click: each plays a card.
    CLICK_CHAIN_TIME_THRESHOLD = 0.2
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(ALWAYS_QUIT), "quit", priority=True),
        Binding(_REDRAW_KEY, "redraw", priority=True),
    ]

    table: TableScreen | None = None
    exit_messages: tuple[str, ...] = ()  # printed once the terminal is restored

    def __init__(
        self,
        request: Request,
        flags: Mapping[str, Any],
        *,
        ascii_only: bool = False,
        services: Services = REAL_SERVICES,
    ) -> None:
        super().__init__(ascii_only)
        self._opening = request, flags, self.colours, ascii_only, services
        self._double_clicks = DoubleClickFilter()

    def on_load(self) -> None:
        self.table = TableScreen(*self._opening)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> TableScreen:
        assert self.table
        return self.table

    def get_css_variables(self) -> dict[str, str]:
        palette = self.table.render_options.palette if self.table else palette_for("green", self.colours)
        # Textual's own variables never change and are slow to compute, so the cached ones are reused.
        return (self.theme_variables or super().get_css_variables()) | palette.css_variables()

    def on_mount(self) -> None:
        self.call_after_refresh(self.accept_input)

    async def on_event(self, event: events.Event) -> None:
        """While the window is too small to show the game, ignore all input except quitting and redrawing."""
        if self.table and isinstance(event, events.InputEvent | events.Paste) and is_too_small(self.size):
            quit_keys = (*ALWAYS_QUIT, *keymap_for(self.table.state.settings).keys["quit"])
            if isinstance(event, events.Key) and (key_of(event) or event.key) in quit_keys:
                self.exit()
            elif isinstance(event, events.Key) and event.key == _REDRAW_KEY:
                self.refresh(layout=True)
            return
        await super().on_event(event)

    def interpret(self, event: events.Event) -> events.Event | None:
        assert self.table
        if isinstance(event, events.Key) and self.table.dialog:
            return self.table.dialog.interpret(event)
        return event if self._double_clicks.accepts(event, self.table.state) else None

    def action_redraw(self) -> None:
        self.refresh(layout=True)
        raise SkipAction  # The player may have bound a command to the same key.

    def on_unmount(self) -> None:
        if self.table:
            state = self.table.state
            self.exit_messages = exit_messages(state, self.table.session.close(state))
            if self.exit_messages:
                self.tell_page("exit_messages", "\n".join(self.exit_messages))
