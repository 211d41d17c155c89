"""Textual's driver for a browser, fixed to end with its server and to draw itself anew for each tab.

Textual's own runs on when its input closes, starts out of focus so that the first click is lost, and has no
way to tell the page anything. No upstream issue is known. `web/game.py` is the other end of the messages.
"""

from contextlib import suppress

from textual import events, messages
from textual.drivers import web_driver

from aces_up.tui.textual_patches.parser import InputParser

vars(web_driver)["XTermParser"] = InputParser  # The driver has no option for the parser.

_FULL_SCREEN_WITHOUT_CURSOR = "\x1b[?1049h\x1b[?25l"


class PatchedWebDriver(web_driver.WebDriver):
    _is_typing = False

    def tell_page(self, kind: str, value: object) -> None:
        if kind == "typing":
            if value == self._is_typing:
                return
            self._is_typing = bool(value)
        self.write_meta({"type": "news", "kind": kind, "value": value})

    def start_application_mode(self) -> None:
        super().start_application_mode()
        self._app.call_later(self._app.post_message, events.AppFocus())

    def write(self, data: str) -> None:
        with suppress(OSError):  # The server is gone, and the game is about to end.
            super().write(data)

    def write_meta(self, data: dict[str, object]) -> None:
        with suppress(OSError):
            super().write_meta(data)

    def run_input_thread(self) -> None:
        super().run_input_thread()
        self._app.post_message(messages.ExitApp())  # The input closes with the server, even after `kill -9`.

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "new_tab":
            self._app.call_later(self._set_up_new_tab)
        else:
            super().on_meta(packet_type, payload)

    def _set_up_new_tab(self) -> None:
        self.write(_FULL_SCREEN_WITHOUT_CURSOR)
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self._is_typing = False  # as on any new page
        self._app.post_message(events.AppFocus())
        self._app.refresh(layout=True)
