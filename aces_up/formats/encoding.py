"""The one place where the bytes of a file become text."""

import codecs
import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

CHUNK = 2**16
REPLACED = "\ufffd"  # what a byte becomes if it cannot be decoded, such as a curly quote in Windows-1252


def decoded(file: BinaryIO, errors: str = "replace") -> Iterator[str]:
    """UTF-8 or UTF-16 text, in pieces. A pipe gives what it has, without waiting for a full chunk."""
    start = file.read(1) + file.readline(3)
    encoding = json.detect_encoding(start[: len(start) // 2 * 2])
    read = getattr(file, "read1", file.read)
    chunks = chain([start], iter(partial(read, CHUNK), b""))
    return codecs.iterdecode(chunks, encoding, errors)
