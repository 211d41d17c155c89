"""The app: it sets up the terminal, and opens the table."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter, NoColor

from aces_up.play.request import GameRequest
from aces_up.tui.drawing.themes import NO_COLOURS
from aces_up.tui.keymap import ALWAYS_QUIT
from aces_up.tui.mends import terminal
from aces_up.tui.mends.input_queue import InOrderApp
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.game import GameScreen
from aces_up.tui.session import Session


class AcesUp(InOrderApp):
    TITLE = "Aces Up"
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CLICK_CHAIN_TIME_THRESHOLD = 0.35  # Slower clicks on one pile are meant to play a card each.
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(ALWAYS_QUIT), "quit", priority=True)]

    def __init__(
        self,
        request: GameRequest | None = None,
        flags: Mapping[str, Any] | None = None,
        *,
        ascii_only: bool = False,
    ) -> None:
        self.preferences = Preferences(flags or {})
        super().__init__()
        self.preferences.terminal_palette = terminal.terminal_palette(self.console)
        self.stylesheet.set_variables(self.get_css_variables())
        self.session = Session()
        self.crash: Exception | None = None
        self.parting_words = ""  # printed once the terminal is restored
        self._request = request or GameRequest()
        self._line_filters: list[LineFilter] = [terminal.AsciiOnly()] if ascii_only else []
        if self.preferences.palette is NO_COLOURS:
            self._line_filters.append(NoColor())

    async def on_load(self) -> None:
        await self.session.open(self._request, self.preferences.settings)

    def get_default_screen(self) -> GameScreen:
        return GameScreen(self.preferences, self.session)

    def on_mount(self) -> None:
        self.set_keymap(self.preferences.keymap.for_textual())
        self.call_after_refresh(self.accept_input)

    async def on_unmount(self) -> None:
        await self.session.close()
        if self.session.daily:
            from aces_up.words.statistics import daily_result

            self.parting_words = daily_result(self.session.daily)

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | self.preferences.palette.css_variables()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from aces_up.tui.mends.driver import SturdyDriver

        return SturdyDriver

    def _fatal_error(self) -> None:
        """Textual would print a traceback with every local variable. The command line prints one line."""
        self.crash = self._exception
        self._close_messages_no_wait()
