"""The settings that a drawing depends on: colours, sizes, character set and language."""

from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import Size

from aces_up.tui.drawing.geometry import Geometry, geometry_for
from aces_up.tui.drawing.themes import TERMINAL_DEFAULT, Palette


class CardArtStyle(Enum):
    """How the pictures on the cards are made."""

    QUARTER_BLOCKS = auto()  # quarter-cell blocks, in many colours
    HALF_BLOCKS = auto()  # half-cell blocks, which even the Linux console has, in the suit's colour
    ASCII = auto()  # ASCII characters only


class RenderOptions(NamedTuple):
    palette: Palette = Palette()
    geometry: Geometry = geometry_for(Size(80, 24))
    four_colours: bool = False
    ascii_only: bool = False
    language: str = "auto"  # Drawings are cached by their options, and some contain words.

    @property
    def art_style(self) -> CardArtStyle:
        if self.ascii_only:
            return CardArtStyle.ASCII
        return CardArtStyle.QUARTER_BLOCKS if self.palette.face.startswith("#") else CardArtStyle.HALF_BLOCKS

    @property
    def outlined(self) -> bool:
        """Whether cards are drawn as outlines, because the terminal has no colours to fill them with."""
        return self.palette.face == TERMINAL_DEFAULT
