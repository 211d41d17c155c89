"""Runs `aces-up serve` on 127.0.0.1, and reads its game's screen from what the server sends."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import psutil
import pyte

ACES_UP = (sys.executable, "-m", "aces_up")


class Served(NamedTuple):
    process: subprocess.Popen
    link: str

    @property
    def origin(self):
        return self.link.rsplit("/", 2)[0]

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def stop(self):
        """Stops the server, and returns what it printed after the link."""
        self.process.terminate()
        return self.process.stdout.read()


@contextmanager
def served(*flags, program=ACES_UP, browser=None):
    """`browser` is the command that stands for one. Without it, none is opened."""
    command = [*program, "serve", "--port", "0", *flags, *([] if browser else ["--no-browser"])]
    env = os.environ | {"BROWSER": browser or ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as process:
        try:
            process.stdout.readline()
            link = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/", link), link
            yield Served(process, link)
        finally:
            process.terminate()


class Screen(pyte.Screen):
    def __init__(self):
        super().__init__(80, 24)
        self._stream = pyte.ByteStream(self)

    def feed(self, output):
        self._stream.feed(output.replace(b"\x1b[?2026$p", b""))  # pyte does not know this query.

    def find(self, words):
        """The column and the line of the words, or None."""
        return next(((line.index(words), y) for y, line in enumerate(self.display) if words in line), None)

    def __str__(self):
        return "\n".join(self.display)
