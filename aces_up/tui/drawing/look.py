"""Everything that a drawing depends on, besides what it shows."""

from typing import NamedTuple

from textual.geometry import Size

from aces_up.tui.drawing.geometry import Geometry, geometry_for
from aces_up.tui.drawing.themes import DEFAULT, Palette


class Look(NamedTuple):
    palette: Palette = Palette()
    geometry: Geometry = geometry_for(Size(80, 24))
    four_colours: bool = False
    ascii_only: bool = False

    @property
    def outlined(self) -> bool:
        """Without colours a card has no face to fill, so it gets an outline."""
        return self.palette.face == DEFAULT

    @property
    def rich(self) -> bool:
        """Whether there are the colours and the characters for painted figures."""
        return self.palette.face.startswith("#") and not self.ascii_only
