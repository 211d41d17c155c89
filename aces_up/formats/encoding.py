"""Decodes the bytes of a file into text. Every reader of files goes through this."""

import codecs
import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

CHUNK_SIZE = 2**16
# What a byte becomes if it cannot be decoded, such as a curly quote in Windows-1252.
REPLACEMENT_CHARACTER = "\ufffd"


def decoded(file: BinaryIO, errors: str = "replace") -> Iterator[str]:
    """Decodes UTF-8 or UTF-16 in pieces. From a pipe it yields what has arrived, without waiting."""
    start = file.read(1) + file.readline(3)
    encoding = json.detect_encoding(start[: len(start) // 2 * 2])
    read = getattr(file, "read1", file.read)
    chunks = chain([start], iter(partial(read, CHUNK_SIZE), b""))
    return codecs.iterdecode(chunks, encoding, errors)
