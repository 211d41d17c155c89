"""Reads text as people, Windows and spreadsheets save it, in pieces of limited size."""

import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from aces_up.formats.encoding import CHUNK_SIZE, decoded
from aces_up.formats.errors import NotText, TooLarge

MEGABYTE = 2**20

Lines = Iterator[tuple[int, str, int]]  # each line with its number, and the count of characters read so far

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")
_WORD = re.compile(r"""[^\s,;|"'`‘’‚“”„«»<>()\[\]{}]+""")


def lines(file: BinaryIO) -> Lines:
    """Each line without invisible marks.

    A very long line comes in pieces that share a number, so that it is never held whole.
    """
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, size, rest = 1, 0, ""
    for text in decoded(file):
        if "\0" in text:
            raise NotText
        size += len(text)
        *whole, rest = (rest + _INVISIBLE.sub("", newlines.decode(text))).split("\n")
        for line in whole:
            yield number, line, size
            number += 1
        if len(rest) > CHUNK_SIZE:
            cut = max(map(rest.rfind, " ,;\t\xa0")) + 1 or len(rest)
            yield number, rest[:cut], size
            is_in_comment = "#" in rest[:cut]
            rest = rest[cut:]
            if is_in_comment:  # The comment continues in the next piece.
                rest = "#" + rest
    yield number, rest, size


def start_and_lines(file: BinaryIO) -> tuple[str, Lines]:
    """The first megabyte of text, which shows what the file holds, and all its lines from the first on."""
    rest = lines(file)
    start = []
    for numbered in rest:
        start.append(numbered)
        if numbered[2] > MEGABYTE:
            break
    return "\n".join(line for _, line, _ in start), chain(start, rest)


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise TooLarge(megabytes)


def normalised_text(text: str) -> str:
    """The text with full-width letters, no-break spaces and the like in their ordinary form."""
    return unicodedata.normalize("NFKC", text.replace("´", "'"))


def plain_text(text: str) -> str:
    """Text that did not come from `lines`, such as a paste, normalised and without invisible marks."""
    return normalised_text(_INVISIBLE.sub("", text))


def words(line: str) -> list[str]:
    """The words before any comment, without the separators, quotes and brackets round them."""
    text = line.partition("#")[0]
    return _WORD.findall(normalised_text(text)) if text else []
