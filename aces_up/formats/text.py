"""Text as people, Windows and spreadsheets save it, read in bounded pieces."""

import codecs
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

from aces_up.core.errors import NotText, TooLarge

MEGABYTE = 2**20

_CHUNK = 2**16
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")
_WORD = re.compile(r"""[^\s,;|"'`‘’‚“”„«»<>()\[\]{}]+""")


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# The libraries that guess an encoding expect prose: they take `4♣` for Windows-1252, and UTF-16 for Chinese.
codecs.register_error("windows-1252", _as_windows_1252)


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "windows-1252")


def lines(file: BinaryIO) -> Iterator[tuple[int, str, int]]:
    """Each line without invisible marks, with its number and the count of characters read so far.

    A very long line comes in pieces that share a number, so that it is never held whole.
    """
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, size, rest = 1, 0, ""
    for text in _as_it_comes(file):
        if "\0" in text:
            raise NotText
        size += len(text)
        *whole, rest = (rest + _INVISIBLE.sub("", newlines.decode(text))).split("\n")
        for line in whole:
            yield number, line, size
            number += 1
        if len(rest) > _CHUNK:
            cut = max(map(rest.rfind, " ,;\t\xa0")) + 1 or len(rest)
            yield number, rest[:cut], size
            rest = ("#" if "#" in rest[:cut] else "") + rest[cut:]  # A comment goes on in the next piece.
    yield number, rest, size


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise TooLarge(megabytes)


def plain(text: str) -> str:
    """The text with full-width letters, no-break spaces and the like in their ordinary form."""
    return unicodedata.normalize("NFKC", text.replace("´", "'"))


def words(line: str) -> list[str]:
    """The words before any comment, without the separators, quotes and brackets round them."""
    text = line.partition("#")[0]
    return _WORD.findall(plain(text)) if text else []


def _as_it_comes(file: BinaryIO) -> Iterator[str]:
    """A pipe gives what it has, without waiting for a full chunk."""
    start, read = file.read(1) + file.readline(3), getattr(file, "read1", file.read)
    chunks = chain([start], iter(partial(read, _CHUNK), b""))
    return codecs.iterdecode(chunks, json.detect_encoding(start[: len(start) // 2 * 2]), "windows-1252")
