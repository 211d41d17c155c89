"""Aces Up, the four-pile patience. These names are the public API; every other module is internal."""

from aces_up.core.actions import DiscardAll, PlayPile, PlayReserve, Redo, RedoAll, Restart, Undo
from aces_up.core.cards import Card
from aces_up.core.deals import Deck
from aces_up.core.errors import BadInput
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.reducer import reduce
from aces_up.core.refusals import Refused
from aces_up.core.rules import RULE_SETS
from aces_up.core.state import GameState, new_game

__version__ = "2.0.0"

__all__ = [
    "RULE_SETS",
    "BadInput",
    "Card",
    "Deal",
    "Deck",
    "Discard",
    "DiscardAll",
    "Fill",
    "FromReserve",
    "GameState",
    "PlayPile",
    "PlayReserve",
    "Redo",
    "RedoAll",
    "Refused",
    "Restart",
    "ToReserve",
    "Undo",
    "new_game",
    "reduce",
]
