"""Everything that a drawing depends on, besides what it shows."""

from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import Size

from aces_up.tui.drawing.geometry import Geometry, geometry_for
from aces_up.tui.drawing.themes import DEFAULT, Palette


class CardArtStyle(Enum):
    """How the pictures on the cards are made."""

    QUARTER_BLOCKS = auto()  # of quarter cells, in many colours
    HALF_BLOCKS = auto()  # of half cells, which even a console's font has, in the suit's colour
    ASCII = auto()  # of ASCII


class RenderOptions(NamedTuple):
    palette: Palette = Palette()
    geometry: Geometry = geometry_for(Size(80, 24))
    four_colours: bool = False
    ascii_only: bool = False
    language: str = "auto"  # Drawings are cached by their look, and some have words in them.

    @property
    def art_style(self) -> CardArtStyle:
        if self.ascii_only:
            return CardArtStyle.ASCII
        return CardArtStyle.QUARTER_BLOCKS if self.palette.face.startswith("#") else CardArtStyle.HALF_BLOCKS

    @property
    def outlined(self) -> bool:
        """Without colours a card has no face to fill, so it gets an outline."""
        return self.palette.face == DEFAULT
