"""Textual's `App` with every patch in place."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from rich.color import ColorSystem
from textual import constants, events, on
from textual.driver import Driver
from textual.filter import LineFilter, NoColor

from aces_up.play.keys.key_names import key_named
from aces_up.play.keys.layouts import layout_equivalents
from aces_up.tui.textual_patches.input_queue import InOrderApp
from aces_up.tui.textual_patches.keys import key_of
from aces_up.tui.textual_patches.output import AsciiOnly, Colours, terminal_colours
from aces_up.tui.textual_patches.parser import InputParser

if TYPE_CHECKING:
    from aces_up.tui.textual_patches.web_driver import PatchedWebDriver

_COLOUR_SYSTEMS = {"true": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}


class PatchedApp(InOrderApp):
    def __init__(self, ascii_only: bool = False) -> None:
        self.colours: Colours = terminal_colours()
        self.crash: Exception | None = None  # what ended the app, for the command line to report
        super().__init__()
        self.console._color_system = _COLOUR_SYSTEMS.get(self.colours, ColorSystem.STANDARD)
        self._line_filters: list[LineFilter] = [AsciiOnly()] if ascii_only else []
        if self.colours == "none":
            self._line_filters.append(NoColor())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def get_driver_class(self) -> type[Driver]:
        if constants.DRIVER:  # set by `aces-up serve`
            from aces_up.tui.textual_patches.web_driver import PatchedWebDriver

            return PatchedWebDriver
        if sys.platform == "win32":
            from textual.drivers import win32

            vars(win32)["XTermParser"] = InputParser  # The driver has no option for the parser.
            return super().get_driver_class()
        from aces_up.tui.textual_patches.driver import PatchedLinuxDriver

        return PatchedLinuxDriver

    def tell_page(self, kind: str, value: object) -> None:
        """In a browser, sends news to the page round the game. In a terminal, does nothing."""
        if self._driver and self._driver.is_web:
            cast("PatchedWebDriver", self._driver).tell_page(kind, value)

    def copy_to_clipboard(self, text: str) -> None:
        """A browser may withhold its clipboard, so its page shows the text, with a button to copy it."""
        if self.is_web:
            self.tell_page("share", text)
        else:
            super().copy_to_clipboard(text)

    def post_display_hook(self) -> None:
        """Tells the page whether a field asks for text, since only then should a phone raise its keyboard."""
        if self.is_web and self.screen_stack:
            self.tell_page("typing", bool(self.focused and self.focused.check_consume_key("1", "1")))

    @on(events.Key)
    async def _try_equivalent_keys(self, event: events.Key) -> None:
        """For an unbound key, runs the binding of its character, or of the same key on a US keyboard."""
        key = key_of(event)
        if key is None or event.key in self.active_bindings:
            return
        bindings = {key_named(name): active for name, active in self.active_bindings.items()}
        for equivalent in (key, *layout_equivalents(key)):
            if active := bindings.get(equivalent):
                await self.run_action(active.binding.action, active.node)
                return

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Prints nothing after a crash, since Textual's traceback would show every local variable."""
        if not self.crash:
            super()._print_error_renderables()
