import io

import pytest

from aces_up.formats.errors import NotText
from aces_up.formats.text import lines
from tests.formats.test_files import SPELLINGS

TITLES = ["", "\n", "Mörkö’s pelit\n", "# ÅÄÖ ß ñ ¿\n", "# Привет\n", "# 日本語\n"]
BODIES = [*SPELLINGS.values(), "deal:\xa024", "‘deal’: ‘24’", "deal: 24\nmoves: ×1", "# café"]


class SlowPipe(io.RawIOBase):
    """A pipe that gives a few bytes at a time."""

    def __init__(self, data):
        self.source = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.source.readinto(memoryview(buffer)[:3])


def text_of(file):
    return "\n".join(line for _, line, _ in lines(file))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_every_spelling_in_every_encoding(encoding):
    for text in (title + body.replace("\ufe0f", "") for title in TITLES for body in BODIES):
        data = text.encode(encoding, "replace")
        if encoding.endswith(("-le", "-be")) and not text[0].isascii():
            continue  # Without a byte order mark, UTF-16 is recognised only if the first character is ASCII.
        expected = data.decode(encoding)
        assert text_of(io.BytesIO(data)) == expected
        assert text_of(io.BufferedReader(SlowPipe(data))) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_first_special_character_may_come_late(encoding):
    text = "4C 5H\n" * 20_000 + "“QC”"
    assert text_of(io.BytesIO(text.encode(encoding))) == text


@pytest.mark.parametrize("line", ["# Grüße".encode("cp850"), "––––".encode("cp1252")])
def test_an_odd_first_line_spoils_nothing_else(line):
    assert text_of(io.BytesIO(line + b"\ndeal: 24")).endswith("\ndeal: 24")


def test_a_byte_that_is_not_utf_8_is_replaced_and_spoils_nothing_else():
    data = "4♣ 5♥\n".encode() + "“QC”".encode("cp1252")
    assert text_of(io.BytesIO(data)) == "4♣ 5♥\n\ufffdQC\ufffd"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["", "1", "\n", "1\n", "\n\n1", "4♣\n"])
def test_the_shortest_texts(text, encoding):
    assert text_of(io.BufferedReader(SlowPipe(text.encode(encoding)))) == text


def test_utf_16_that_cannot_be_recognised_is_refused():
    with pytest.raises(NotText):
        text_of(io.BytesIO("“4C” “5H”".encode("utf-16-le")))
