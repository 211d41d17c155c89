"""What a terminal can show, and what to show on one without colours or Unicode."""

import locale
import os
import sys

from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from aces_up.tui.drawing.themes import NO_COLOURS, SIXTEEN_COLOURS, Palette
from aces_up.words.plain import in_ascii


def is_unicode() -> bool:
    if sys.platform == "win32":
        return True
    # Under LC_ALL=C Python writes UTF-8 all the same, though the terminal has said that it reads none.
    # Over ssh, LC_ALL may name a UTF-8 locale that this machine lacks; the terminal still reads it.
    terminal = locale.getencoding() + os.environ.get("LC_ALL", "")
    return all("utf8" in name.lower().replace("-", "") for name in (sys.stderr.encoding, terminal))


def terminal_palette(console: Console) -> Palette | None:
    """The only palette that this terminal can show, if it cannot show the themes."""
    if os.environ.get("NO_COLOR"):
        return NO_COLOURS
    return SIXTEEN_COLOURS if console.color_system in ("standard", "windows") else None


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=in_ascii(segment.text)) for segment in segments]
