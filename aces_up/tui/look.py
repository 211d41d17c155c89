"""What the widgets bind to besides the game state."""

from typing import Literal, NamedTuple

from textual.geometry import Size

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.moves import Move, Pile
from aces_up.core.state import new_game
from aces_up.storage.settings import Settings
from aces_up.tui.drawing.geometry import Geometry, geometry_for
from aces_up.tui.drawing.themes import PALETTES, Palette

UNBOUND = new_game(Deck(CARDS))  # what a widget holds until it is bound; never shown


class Look(NamedTuple):
    """How things are drawn."""

    palette: Palette = PALETTES["green"]
    geometry: Geometry = geometry_for(Size(80, 24))
    settings: Settings = Settings()


class Marks(NamedTuple):
    """What is pointed at. None of it is part of the game, so none of it is saved or undone."""

    cursor: Pile | None = None
    held: Pile | None = None
    hint: Move | None = None


class Line(NamedTuple):
    """Words for the message line or the score bar."""

    text: str = ""
    tone: Literal["ink", "faint", "good", "bad"] = "ink"  # a colour of the palette
