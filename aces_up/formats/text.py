"""Reads text as people, Windows and spreadsheets save it, in pieces of limited size."""

import io
import re
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO

from aces_up.formats.encoding import CHUNK_SIZE, REPLACEMENT_CHARACTER, decoded
from aces_up.formats.errors import NotText, TooLarge

MEGABYTE = 2**20

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")
# The long dash that an editor has put in a move such as `3-1`, in a file that is not UTF-8.
_REPLACED_DASH = re.compile(rf"(?<![\w-])([1-4r]){REPLACEMENT_CHARACTER}([1-4r])(?![\w-])", re.IGNORECASE)
_WORD = re.compile(r"""[^\s,;|"'`‘’‚“”„«»<>()\[\]{}]+""")


def lines(file: BinaryIO) -> Iterator[tuple[int, str, int]]:
    """Each line without invisible marks, with its number and the count of characters read so far.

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
            cut = max(map(rest.rfind, " ,;\t\xa0" + REPLACEMENT_CHARACTER)) + 1 or len(rest)
            yield number, rest[:cut], size
            is_in_comment = "#" in rest[:cut]
            rest = rest[cut:]
            if is_in_comment:  # The comment continues in the next piece.
                rest = "#" + rest
    yield number, rest, size


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise TooLarge(megabytes)


def normalised_text(text: str) -> str:
    """The text with full-width letters, no-break spaces and the like in their ordinary form.

    Cards and moves are ASCII, so a byte that could not be decoded is taken for punctuation: the dash of a
    move if it joins two places, and otherwise a space.
    """
    if REPLACEMENT_CHARACTER in text:
        text = _REPLACED_DASH.sub(r"\1-\2", text).replace(REPLACEMENT_CHARACTER, " ")
    return unicodedata.normalize("NFKC", text.replace("´", "'"))


def words(line: str) -> list[str]:
    """The words before any comment, without the separators, quotes and brackets round them."""
    text = line.partition("#")[0]
    return _WORD.findall(normalised_text(text)) if text else []
