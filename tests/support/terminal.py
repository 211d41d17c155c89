"""Runs the real program in a pseudo-terminal, and reads its screen."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pyte
import pytest

from tests.support.processes import have_ended as have_ended

fcntl = pytest.importorskip("fcntl")
termios = pytest.importorskip("termios")

ACES_UP = (sys.executable, "-m", "aces_up")

_BYTES = {
    "space": " ",
    "enter": "\r",
    "escape": "\x1b[27u",  # as in the kitty protocol, or it would be Alt with the next key
    "right": "\x1b[C",
    "left": "\x1b[D",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "tab": "\t",
    "home": "\x1b[H",
}
# What pyte does not know, and the colours, which are most of the output and are no part of the text.
_NOT_FOR_PYTE = re.compile(rb"\x1b\[[<>]\d*u|\x1b\[\?\d+\$p|\x1b\[[\d;]*m")


class Terminal:
    def __init__(self, *args, program=ACES_UP, size=(80, 24), **env):
        self.output = bytearray()  # Adding to `bytes` would copy all of it, and a benchmark would time that.
        self._screen = pyte.Screen(*size)
        self._stream, self._shown = pyte.ByteStream(self._screen), 0
        self.master, slave = os.openpty()
        termios.tcsetwinsize(self.master, size[::-1])
        self.modes_before = self.modes
        base = {
            name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*program, *map(str, args)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=base | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"} | env,
            start_new_session=True,
            preexec_fn=_take_terminal,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def modes(self):
        return termios.tcgetattr(self.master)

    @property
    def text(self):
        self._stream.feed(_NOT_FOR_PYTE.sub(b"", self.output[self._shown :]))
        self._shown = len(self.output)
        lines, columns = range(self._screen.lines), range(self._screen.columns)
        # pyte's own `display` measures the width of every character, which is slow.
        return "\n".join("".join(self._screen.buffer[y][x].data for x in columns) for y in lines)

    def forget(self):
        """Clear the screen and the output so far, so that only what comes next is expected."""
        self._screen.reset()
        self.output, self._shown = bytearray(), 0

    def read(self, seconds):
        """Read the program's output, waiting at most this long. Returns whether there was any."""
        with suppress(OSError):  # The program has ended.
            if select.select([self.master], [], [], seconds)[0]:
                data = os.read(self.master, 2**16)
                self.output += data
                return bool(data)
        return False

    def idle(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def expect(self, words):
        """Wait for words on the screen, or for bytes in the output."""
        end = time.perf_counter() + 30
        while words not in (self.output if isinstance(words, bytes) else self.text):
            ended = not self.read(0.2) and self.process.poll() is not None
            assert not ended, f"ended without {words!r}:\n{self.text}"
            assert time.perf_counter() < end, f"never saw {words!r}:\n{self.text}"

    def expect_no(self, words):
        """Wait for words to leave the screen."""
        end = time.perf_counter() + 30
        while words in self.text:
            self.read(0.2)
            assert time.perf_counter() < end, f"still saw {words!r}:\n{self.text}"

    def send(self, data):
        os.write(self.master, data if isinstance(data, bytes) else data.encode())

    def type(self, *keys):
        self.send("".join(_BYTES.get(key, key) for key in keys))

    def resize(self, width, height):
        self._screen.resize(height, width)
        termios.tcsetwinsize(self.master, (height, width))

    def hang_up(self):
        """Close the window."""
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def status(self):
        """Wait for the program to end, and return its exit status."""
        end = time.perf_counter() + 30
        while self.read(0.05) or self.process.poll() is None:
            assert time.perf_counter() < end, f"did not end:\n{self.text}"
        return self.process.returncode


def _take_terminal():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A test run in the background ignores it.
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
