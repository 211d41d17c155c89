"""Text as people, Windows and spreadsheets save it, read in bounded pieces."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from aces_up.core.errors import NotText, TooLarge

MEGABYTE = 2**20

_CHUNK = 2**16
_OTHER_ENCODINGS = ["cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")
_WORD = re.compile(r"""[^\s,;|"'`‘’‚“”„«»<>()\[\]{}]+""")


def decode(data: bytes) -> str:
    return data.decode(_encoding(data), "replace")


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
    """A pipe cannot be read whole, so its first line that is more than ASCII settles the encoding."""
    data = file.read(1) + file.readline(_CHUNK)  # In UTF-16 a first byte of \n is only half a line.
    while data and data.isascii() and b"\0" not in data:
        yield data.decode()
        if b"\0" in (data := file.readline(_CHUNK)):  # It is too late for that to mean UTF-16.
            raise NotText
    decoder = codecs.getincrementaldecoder(_encoding(data))("replace")
    read = getattr(file, "read1", file.read)  # A pipe gives what it has, without waiting for a full chunk.
    while data:
        yield decoder.decode(data)
        data = read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(sample: bytes) -> str:
    with suppress(UnicodeDecodeError):  # UTF-8 needs no guess, so an ordinary start loads no library.
        if "\0" not in codecs.getincrementaldecoder("utf-8")().decode(sample, final=len(sample) < _CHUNK):
            return "utf-8-sig"
    from charset_normalizer import from_bytes

    # Cards are not prose: the library's own favourite is at times Chinese. Ours has the most ASCII.
    readings = from_bytes(sample[: len(sample) // 2 * 2], cp_isolation=_OTHER_ENCODINGS, threshold=1000)
    fit = {"cp1252": 0.0} | {each.encoding: each.bom + _share_of_ascii(str(each)) for each in readings}
    return max(fit, key=fit.__getitem__)


def _share_of_ascii(text: str) -> float:
    return 0 if "\0" in text else sum(map(str.isascii, text)) / max(len(text), 1)
