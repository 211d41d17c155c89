"""Everything that a drawing depends on, besides what it shows."""

from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import Size

from aces_up.tui.drawing.geometry import Geometry, geometry_for
from aces_up.tui.drawing.themes import DEFAULT, Palette


class Form(Enum):
    """How the pictures on the cards are made."""

    PAINTED = auto()  # of quarter cells, in many colours
    INKED = auto()  # of half cells, which even a console's font has, in the suit's colour
    TYPED = auto()  # of ASCII


class RenderOptions(NamedTuple):
    palette: Palette = Palette()
    geometry: Geometry = geometry_for(Size(80, 24))
    four_colours: bool = False
    ascii_only: bool = False
    language: str = "auto"  # Drawings are cached by their look, and some have words in them.

    @property
    def form(self) -> Form:
        if self.ascii_only:
            return Form.TYPED
        return Form.PAINTED if self.palette.face.startswith("#") else Form.INKED

    @property
    def outlined(self) -> bool:
        """Without colours a card has no face to fill, so it gets an outline."""
        return self.palette.face == DEFAULT
