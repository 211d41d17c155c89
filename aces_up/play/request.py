"""What a player asks to have on the table. The session finds it."""

from dataclasses import dataclass
from datetime import date

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC


@dataclass(frozen=True)
class GameRequest:
    """What is left open comes from the settings."""

    cards: Deck | Record | None = None
    rules: str | None = None
    level: str | None = None  # or "daily"
    day: date | None = None  # of a daily deal; by default today

    @property
    def is_possible(self) -> bool:
        """The daily deal is always classic, and too few deals can be won under aces-only to have levels."""
        if self.level == "daily":
            return self.rules in (None, CLASSIC.name)
        return self.level in (None, "random") or self.rules != ACES_ONLY.name

    def with_defaults(self, rules: str, level: str) -> "GameRequest":
        """With these in place of what was left open, unless they go against what was asked for."""
        level = "random" if self.cards else self.level or level
        whole = GameRequest(self.cards, self.rules or rules, level, self.day)
        if whole.is_possible:
            return whole
        if self.level:
            return GameRequest(None, CLASSIC.name, level, self.day)
        return GameRequest(None, whole.rules, "random")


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
    is_practice: bool = False  # The record is a puzzle that the player has met, and nothing is saved.


@dataclass(frozen=True)
class FiveRequest:
    """The next of a day's five puzzles, or their result."""

    day: date | None = None  # by default today


@dataclass(frozen=True)
class MistakesRequest:
    """The costliest of the player's own mistakes that are due."""


@dataclass(frozen=True)
class LessonRequest:
    """A lesson to start the program on. Its fields are those of `OpenLesson`."""

    name: str | None = None
    rules: str | None = None


Request = (
    GameRequest
    | PracticeRequest
    | PastGameRequest
    | PuzzleRequest
    | FiveRequest
    | MistakesRequest
    | LessonRequest
)
