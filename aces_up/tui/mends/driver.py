"""Textual's POSIX driver, made proof against stray bytes, fast typing, signals and a closed window."""

import codecs
import io
import os
import re
import select
import signal
import sys

from textual.drivers import linux_driver

_ESCAPE_KEY = "\x1b[27u"  # in the kitty protocol, which cannot be taken for the start of a sequence
_SEQUENCE_GAP = 0.025  # seconds; the bytes of one sequence come closer together than this


class KeyDecoder:
    """Drops bytes that are not UTF-8, and keeps Esc apart from the key after it, which Textual would lose."""

    def __init__(self) -> None:
        self._utf_8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._held = ""

    def decode(self, data: bytes, final: bool = False) -> str:
        text, self._held = self._held + self._utf_8.decode(data, final), ""
        if text.endswith("\x1b") and select.select([0], [], [], _SEQUENCE_GAP)[0]:
            text, self._held = text[:-1], "\x1b"
        # Enter comes as a line feed if it was typed before the terminal was in raw mode.
        return re.sub(r"\x1b(?![\[O])", _ESCAPE_KEY, text).replace("\n", "\r")


class _Output(io.FileIO):
    def write(self, data: object) -> int:
        assert isinstance(data, bytes | memoryview)
        try:
            return super().write(data)
        except OSError:  # The window is closed. If Textual's writer died of that, the app would hang.
            return len(data)


class SturdyDriver(linux_driver.LinuxDriver):
    def start_application_mode(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            self._loop.add_signal_handler(number, self._app.exit, None, 128 + number)
        sys.setswitchinterval(0.0002)  # Or a finished frame waits up to 5 ms for the writer's thread.
        # The driver makes its decoder inside a method, and offers no other way to choose one.
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: KeyDecoder
        self._file = io.TextIOWrapper(io.BufferedWriter(_Output(2, "w", closefd=False)), "utf-8", "replace")
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        try:
            super().run_input_thread()
        except OSError:
            os.kill(os.getpid(), signal.SIGHUP)
