"""What a terminal can show, and what to show on one without colours or Unicode."""

import locale
import os
import sys

from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from aces_up.tui.themes import NO_COLOURS, SIXTEEN_COLOURS, Palette
from aces_up.words.plain import in_ascii


def is_unicode() -> bool:
    if sys.platform == "win32":
        return True
    # Under LC_ALL=C Python writes UTF-8 all the same, though the terminal has said that it reads none.
    encodings = (sys.stderr.encoding, locale.getencoding())
    return all(name.lower().replace("-", "") == "utf8" for name in encodings)


def terminal_palette(console: Console) -> Palette | None:
    """The only palette that this terminal can show, if it cannot show the themes."""
    if os.environ.get("NO_COLOR"):
        return NO_COLOURS
    return SIXTEEN_COLOURS if console.color_system in ("standard", "windows") else None


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=in_ascii(segment.text)) for segment in segments]
