"""The render options that the drawing tests run with: each size of card, on each kind of terminal."""

import pytest
from textual.geometry import Size

from aces_up.tui.drawing.geometry import geometry_for
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.themes import palette_for

WINDOWS = [(44, 20), (60, 22), (80, 24), (102, 30), (160, 44)]
TERMINALS = [("true", False), ("16", False), ("none", False), ("true", True)]


def options_for(window, colours="true", ascii_only=False):
    return RenderOptions(palette_for("green", colours), geometry_for(Size(*window)), ascii_only=ascii_only)


def text(strips):
    return [strip.text for strip in strips]


in_every_style = pytest.mark.parametrize(
    "options",
    [
        pytest.param(options_for(window, *terminal), id=f"{window} {terminal}")
        for window in WINDOWS
        for terminal in TERMINALS
    ],
)
