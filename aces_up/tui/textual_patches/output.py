"""How many colours a terminal shows, and what to draw on one without Unicode.

Rich detects true colour only by `COLORTERM`, which ssh does not pass on. No upstream issue is known.
"""

import os
import re
import sys
from typing import Literal

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from aces_up.messages.plain import in_ascii

Colours = Literal["true", "256", "16", "none"]

_COLOURS_BY_SETTING: dict[str, Colours] = {"truecolor": "true", "256": "256", "standard": "16"}
_TRUE_COLOUR_TERMS = {"alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "rio", "wezterm"}


def terminal_colours() -> Colours:
    term = set(re.split("[-.+]", os.environ.get("TERM", "").lower()))
    if os.environ.get("NO_COLOR"):
        return "none"
    if chosen := _COLOURS_BY_SETTING.get(os.environ.get("TEXTUAL_COLOR_SYSTEM", "")):
        return chosen
    if sys.platform == "win32" or os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return "true"
    if term & {*_TRUE_COLOUR_TERMS, "direct", "truecolor"}:
        return "true"
    return "256" if "256color" in term else "16"


class AsciiOnly(LineFilter):
    """A filter that replaces every character on the screen by its ASCII equivalent."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=in_ascii(segment.text)) for segment in segments]
