"""Text as people, Windows and spreadsheets save it, read in bounded pieces."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO

from aces_up.core.errors import NotText

MEGABYTE = 2**20

_CHUNK = 2**16
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")
_WORD = re.compile(r"""[^\s,;|"'`‘’‚“”„«»<>()\[\]{}]+""")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("aces-up-1252", _as_windows_1252)


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif start[:4].find(0) in (0, 1):  # UTF-16 without its mark
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    else:
        return codecs.getincrementaldecoder("utf-8-sig")("aces-up-1252")
    return codecs.getincrementaldecoder(encoding)("replace")


def decode(data: bytes) -> str:
    return _decoder(data).decode(data, final=True)


def lines(file: BinaryIO) -> Iterator[tuple[int, str, int]]:
    """Each line without invisible marks, with its number and the count of bytes read so far.

    A very long line comes in pieces that share a number, so that it is never held whole.
    """
    read = getattr(file, "read1", file.read)  # A pipe gives what it has, without waiting for a full chunk.
    data = file.read(4)
    decoder = io.IncrementalNewlineDecoder(_decoder(data), translate=True)
    number, size, rest = 1, 0, ""
    while True:
        size += len(data)
        text = decoder.decode(data, final=not data)
        if "\0" in text:
            raise NotText
        *whole, rest = (rest + _INVISIBLE.sub("", text)).split("\n")
        for line in whole:
            yield number, line, size
            number += 1
        if not data:
            yield number, rest, size
            return
        if len(rest) > _CHUNK:
            cut = max(map(rest.rfind, " ,;\t\xa0")) + 1 or len(rest)
            yield number, rest[:cut], size
            rest = ("#" if "#" in rest[:cut] else "") + rest[cut:]  # A comment goes on in the next piece.
        data = read(_CHUNK)


def plain(text: str) -> str:
    """The text with full-width letters, no-break spaces and the like in their ordinary form."""
    return unicodedata.normalize("NFKC", text.replace("´", "'"))


def words(line: str) -> list[str]:
    """The words before any comment, without the separators, quotes and brackets round them."""
    text = line.partition("#")[0]
    return _WORD.findall(plain(text)) if text else []
