"""The game that a player asks for."""

from typing import NamedTuple

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC


class GameRequest(NamedTuple):
    """What is left open comes from the settings."""

    cards: Deck | Record | None = None
    rules: str | None = None
    level: str | None = None  # or "daily"

    @property
    def is_possible(self) -> bool:
        """The daily deal is always classic. Levels are graded by wins that aces-only does not allow."""
        if self.level == "daily":
            return self.rules in (None, CLASSIC.name)
        return self.level in (None, "random") or self.rules != ACES_ONLY.name
