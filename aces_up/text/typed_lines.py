"""The lines of standard input, from a terminal or a pipe."""

import io
import os
import sys
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from aces_up.formats.text import lines


def typed_lines() -> Iterator[str]:
    if not sys.stdin:
        return iter(())
    # On Windows, importing numpy hangs while another thread reads descriptor 0 (numpy issue 24290).
    source = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return _lines_from_terminal(source) if os.isatty(source) else _lines_from_pipe(source)


def _lines_from_terminal(source: int) -> Iterator[str]:
    with os.fdopen(source, encoding=sys.stdin.encoding, errors="replace") as terminal:
        yield from (line.rstrip("\n") for line in terminal)


def _lines_from_pipe(source: int) -> Iterator[str]:
    """A pipe's encoding is unknown, so it is decoded in the same way as a record file."""
    pipe = _Pipe(source)
    for _number, pieces in groupby(lines(io.BufferedReader(pipe)), lambda piece: piece[0]):
        line = next(pieces)[1]  # A very long line comes in pieces, and the first is enough.
        if line or not pipe.has_ended:  # The empty text after the final newline is not a press of Enter.
            yield line


class _Pipe(io.FileIO):
    has_ended = False

    def readinto(self, buffer: Any, /) -> int:
        count = super().readinto(buffer)
        self.has_ended = not count
        return count or 0
