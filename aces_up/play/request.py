"""What a player asks to have on the table. The session finds it."""

from dataclasses import dataclass

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC


@dataclass(frozen=True)
class GameRequest:
    """What is left open comes from the settings."""

    cards: Deck | Record | None = None
    rules: str | None = None
    level: str | None = None  # or "daily"

    @property
    def is_possible(self) -> bool:
        """The daily deal is always classic, and too few deals can be won under aces-only to have levels."""
        if self.level == "daily":
            return self.rules in (None, CLASSIC.name)
        return self.level in (None, "random") or self.rules != ACES_ONLY.name

    def completed(self, rules: str, level: str) -> "GameRequest":
        """With these in place of what was left open, unless they go against what was asked for."""
        level = "random" if self.cards else self.level or level
        whole = GameRequest(self.cards, self.rules or rules, level)
        if whole.is_possible:
            return whole
        return (
            GameRequest(None, CLASSIC.name, level) if self.level else GameRequest(None, whole.rules, "random")
        )


@dataclass(frozen=True)
class PracticeRequest:
    """To play on from the end of a record, in a game that counts for nothing."""

    record: Record
    has_moved: bool = False  # Its last move is the player's, who has thus left any other game.


@dataclass(frozen=True)
class PastGameRequest:
    uid: str


@dataclass(frozen=True)
class PuzzleRequest:
    """The next puzzle at the player's own grade, unless another is named."""

    grade: int | None = None
    record: Record | None = None
    rules: str | None = None  # by default those of the table


Request = GameRequest | PracticeRequest | PastGameRequest | PuzzleRequest
