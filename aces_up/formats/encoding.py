"""The one place where the bytes of a file become text: UTF-8, UTF-16 or Windows-1252."""

import codecs
import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

CHUNK = 2**16


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# The libraries that guess an encoding want the whole file, and prose: they can take cards for Chinese.
codecs.register_error("windows-1252", _as_windows_1252)


def decoded(file: BinaryIO) -> Iterator[str]:
    """The text in pieces. A pipe gives what it has, without waiting for a full chunk."""
    start, read = file.read(1) + file.readline(3), getattr(file, "read1", file.read)
    chunks = chain([start], iter(partial(read, CHUNK), b""))
    return codecs.iterdecode(chunks, json.detect_encoding(start[: len(start) // 2 * 2]), "windows-1252")
