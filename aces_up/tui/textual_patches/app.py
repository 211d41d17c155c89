"""Textual's `App` with every mend in place."""

import sys
from collections.abc import Sequence

from rich.color import ColorSystem
from textual import events, on
from textual.driver import Driver
from textual.filter import LineFilter, NoColor

from aces_up.play.keys import layout_equivalents
from aces_up.tui.textual_patches.input_queue import InOrderApp
from aces_up.tui.textual_patches.keys import key_of
from aces_up.tui.textual_patches.output import AsciiOnly, Colours, terminal_colours
from aces_up.tui.textual_patches.parser import InputParser

_COLOUR_SYSTEMS = {"true": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}


class MendedApp(InOrderApp):
    def __init__(self, ascii_only: bool = False) -> None:
        self.colours: Colours = terminal_colours()
        self.crash: Exception | None = None  # what ended the app, for the command line to report
        super().__init__()
        # Neither is used, and mounting them on every screen takes a while.
        self._disable_tooltips = self._disable_notifications = True
        self.console._color_system = _COLOUR_SYSTEMS.get(self.colours, ColorSystem.STANDARD)
        self._line_filters: list[LineFilter] = [AsciiOnly()] if ascii_only else []
        if self.colours == "none":
            self._line_filters.append(NoColor())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from textual.drivers import win32

            vars(win32)["XTermParser"] = InputParser  # Its input thread offers no other way to choose one.
            return super().get_driver_class()
        from aces_up.tui.textual_patches.driver import SturdyDriver

        return SturdyDriver

    @on(events.Key)
    async def _try_stand_ins(self, event: events.Key) -> None:
        """A key that nothing has taken tries the bindings of the keys in its place."""
        if (others := layout_equivalents(key_of(event) or "")) and event.key not in self.active_bindings:
            for other in others:
                if await self._check_bindings(other, priority=True) or await self._check_bindings(other):
                    return

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback with every local variable."""
        if not self.crash:
            super()._print_error_renderables()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()
