import io
import subprocess
import sys

import pytest

from aces_up.formats.text import decode, lines
from tests.formats.test_files import CHARACTERS, SPELLINGS

TITLES = ["", "\n", "Mörkö’s pelit\n", "# ÅÄÖ ß ñ ¿\n", "# Привет\n", "# 日本語\n"]
# Text without any ASCII cannot be told for UTF-16, unless it has the mark.
BODIES = [text for text in SPELLINGS.values() if text != CHARACTERS]
BODIES += ["deal:\xa024", "‘deal’: ‘24’", "deal: 24\nmoves: ×1", "# café"]


class Trickle(io.RawIOBase):
    """A pipe that gives a few bytes at a time."""

    def __init__(self, data):
        self.source = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.source.readinto(memoryview(buffer)[:3])


def text_of(file):
    return "\n".join(line for _, line, _ in lines(file))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_spelling_in_every_encoding(encoding):
    for text in (title + body.replace("\ufe0f", "") for title in TITLES for body in BODIES):
        data = text.encode(encoding, "replace")
        expected = data.decode(encoding)
        assert decode(data) == expected
        assert text_of(io.BufferedReader(Trickle(data))) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_first_special_character_may_come_late(encoding):
    text = "4C 5H\n" * 20_000 + "“QC”"
    assert text_of(io.BytesIO(text.encode(encoding))) == text


@pytest.mark.parametrize("line", ["# Grüße".encode("cp850"), "––––".encode("cp1252")])
def test_an_odd_first_line_spoils_nothing_else(line):
    assert text_of(io.BytesIO(line + b"\ndeal: 24")).endswith("\ndeal: 24")


@pytest.mark.parametrize(
    ("encoding", "is_loaded"), [("utf-8", False), ("utf-8-sig", False), ("cp1252", True)]
)
def test_utf_8_loads_no_library(home, encoding, is_loaded):
    home.mkdir()
    (home / "settings.toml").write_text("# Öljyä\nclock = false\n", encoding=encoding)
    program = [sys.executable, "-X", "importtime", "-m", "aces_up", "replay", "-"]
    imports = subprocess.run(program, input="# ♥\ndeal: 1".encode(), capture_output=True, check=True).stderr
    assert (b"charset_normalizer" in imports) == is_loaded
