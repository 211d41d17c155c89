"""Textual's POSIX driver, fixed to survive invalid bytes, signals, job control and a closed window.

Textual issue 6456 covers the crash on a byte that is not UTF-8, and 1582 suspending.
No issue is known for the rest.
"""

import codecs
import io
import os
import select
import signal
from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver

from aces_up.tui.textual_patches.parser import ESCAPE_WAIT, InputParser

_EXIT_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_JOB_CONTROL_SIGNALS = (signal.SIGTSTP, signal.SIGCONT)
_IDLE_WAIT = 0.1  # seconds between checks of whether the app is exiting


class _TerminalOutput(io.FileIO):
    """The terminal's output, which ignores write errors."""

    def write(self, data: object) -> int:
        assert isinstance(data, bytes | memoryview)
        try:
            return super().write(data)
        except OSError:  # The window is closed. If Textual's writer died of that, the app would hang.
            return len(data)


class PatchedLinuxDriver(LinuxDriver):
    _is_running = False

    def start_application_mode(self) -> None:
        self._wait_for_terminal()
        for number in _EXIT_SIGNALS:
            self._loop.add_signal_handler(number, self._app.exit, None, 128 + number)
        self._loop.add_signal_handler(signal.SIGTSTP, self._restart, True)
        # After SIGSTOP the shell has reset the terminal, so SIGCONT must set it up again. We wait a moment
        # first, because `kill %1` also sends SIGCONT, and then the game should just exit.
        self._loop.add_signal_handler(signal.SIGCONT, self._loop.call_later, 0.1, self._restart, False)
        self._file = io.TextIOWrapper(
            io.BufferedWriter(_TerminalOutput(2, "w", closefd=False)), "utf-8", "replace"
        )
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._is_running = True

    def disable_input(self) -> None:
        self._is_running = False
        if self._is_in_background():
            # Otherwise restoring the terminal would stop the process again.
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            self.attrs_before = None  # The shell owns the terminal now, so do not restore its modes.
        super().disable_input()

    def _restart(self, stop: bool) -> None:
        """Releases the terminal and sets it up again. With `stop`, the process is suspended in between."""
        if self._is_running and self._app.return_code is None:
            self.suspend_application_mode()
            self._wait_for_terminal(stop)
            self.resume_application_mode()
            self._app.refresh(layout=True)

    def _wait_for_terminal(self, stop: bool = False) -> None:
        """Stops the process until it is in the foreground. Meanwhile, signals have their default effect."""
        for number in (*_EXIT_SIGNALS, *_JOB_CONTROL_SIGNALS):
            signal.signal(number, signal.SIG_DFL)
        while stop or self._is_in_background():
            signal.raise_signal(signal.SIGSTOP)
            stop = False

    def _is_in_background(self) -> bool:
        try:
            return os.tcgetpgrp(self.fileno) != os.getpgrp()
        except OSError:  # no job control
            return False

    def _get_terminal_size(self) -> tuple[int, int]:
        """Measures standard error, where the app draws. Textual measures stdout, which may be a file."""
        width = height = 0
        with suppress(OSError):
            width, height = os.get_terminal_size(2)
        return width or 80, height or 24

    def run_input_thread(self) -> None:
        parser = InputParser()
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        wait = _IDLE_WAIT
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], wait)[0]:
                messages = parser.tick()
                wait = _IDLE_WAIT
            elif self._is_in_background():  # This input is meant for the shell.
                self.exit_event.wait(_IDLE_WAIT)
                continue
            elif data := self._read_input_bytes():
                messages = parser.feed(decoder.decode(data))
                wait = ESCAPE_WAIT
            else:  # The window is closed.
                self._loop.call_soon_threadsafe(self._app.exit, None, 128 + signal.SIGHUP)
                return
            for message in messages:
                self.process_message(message)

    def _read_input_bytes(self) -> bytes:
        try:
            return os.read(self.fileno, 2**16)
        except OSError:
            return b""
