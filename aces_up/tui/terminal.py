"""Makes Textual cope with any terminal: few colours, no Unicode, stray bytes, signals, a closed window."""

import asyncio
import codecs
import io
import locale
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter

from aces_up.tui.themes import NO_COLOURS, SIXTEEN_COLOURS, Palette
from aces_up.words.plain import in_ascii


def is_unicode() -> bool:
    if sys.platform == "win32":
        return True
    # Under LC_ALL=C Python writes UTF-8 all the same, though the terminal has said that it reads none.
    encodings = (sys.stderr.encoding, locale.getencoding())
    return all(name.lower().replace("-", "") == "utf8" for name in encodings)


def terminal_palette(console: Console) -> Palette | None:
    """The only palette that this terminal can show, if it cannot show the themes."""
    if os.environ.get("NO_COLOR"):
        return NO_COLOURS
    return SIXTEEN_COLOURS if console.color_system in ("standard", "windows") else None


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=in_ascii(segment.text)) for segment in segments]


def on_signals(stop: Callable[[int], None]) -> None:
    """Have the event loop call `stop` with the number of a signal that should end the program."""
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(
                getattr(signal, name), lambda number, frame: loop.call_soon_threadsafe(stop, number)
            )


class _Output(io.FileIO):
    def write(self, data: object) -> int:
        assert isinstance(data, bytes | memoryview)
        try:
            return super().write(data)
        except OSError:  # The window is closed. If Textual's writer died of that, the app would hang.
            return len(data)


def sturdy(driver: type[Driver]) -> type[Driver]:
    """Textual's driver, but not upset by a byte that is not UTF-8 or by the loss of its terminal."""
    if sys.platform == "win32":
        return driver
    from textual.drivers import linux_driver

    class Sturdy(linux_driver.LinuxDriver):
        def start_application_mode(self) -> None:
            self._file = io.TextIOWrapper(
                io.BufferedWriter(_Output(2, "w", closefd=False)), "utf-8", "replace"
            )
            super().start_application_mode()  # type: ignore[no-untyped-call]

        def run_input_thread(self) -> None:
            with suppress(OSError):
                super().run_input_thread()
                return
            os.kill(os.getpid(), signal.SIGHUP)

    # The driver makes its decoder inside a method, and offers no other way to choose one.
    vars(linux_driver)["getincrementaldecoder"] = lambda name: partial(
        codecs.getincrementaldecoder(name), "ignore"
    )
    return Sturdy if driver is linux_driver.LinuxDriver else driver
