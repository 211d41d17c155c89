"""Requests for a game or for another mode, such as a puzzle. The session finds what they ask for."""

from dataclasses import dataclass
from datetime import date

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC
from aces_up.model.game_kind import GameKind


@dataclass(frozen=True)
class GameRequest:
    """A request for a game. The settings supply the rules and the level where they are None."""

    cards: Deck | Record | None = None
    rules: str | None = None
    level: str | None = None  # random, easy, medium, hard or daily
    day: date | None = None  # of a daily deal; by default today

    @property
    def is_possible(self) -> bool:
        """Whether the level goes with the rules.

        A daily has no house rules, and aces-only has no levels because too few of its deals can be won.
        """
        if self.level == "daily":
            return self.rules in (None, *GameKind)
        return self.level in (None, "random") or self.rules != ACES_ONLY.name

    def with_defaults(self, rules: str, level: str) -> "GameRequest":
        """The request with its missing rules and level filled in.

        A default that conflicts with what the player asked for is replaced by classic rules or a random deal.
        """
        level = "random" if self.cards else self.level or level
        rules = CLASSIC.name if level == "daily" else rules  # A daily is Classic unless the other is named.
        whole = GameRequest(self.cards, self.rules or rules, level, self.day)
        if whole.is_possible:
            return whole
        if self.level:
            return GameRequest(None, CLASSIC.name, level, self.day)
        return GameRequest(None, whole.rules, "random")


@dataclass(frozen=True)
class PracticeRequest:
    """A request to play on from the end of a record, in a game that is left out of the statistics."""

    record: Record
    # True if the player has just made the record's last move, which abandons any other game.
    has_moved: bool = False


@dataclass(frozen=True)
class PastGameRequest:
    uid: str
    shows_result: bool = False  # If true, an ended game opens at its end, even if moves were undone since.


@dataclass(frozen=True)
class CodeRequest:
    """A request for whatever the code in this text holds. The text may be a whole message."""

    text: str


@dataclass(frozen=True)
class PuzzleRequest:
    """A request for a puzzle: by default the next one at the player's own grade."""

    grade: int | None = None
    record: Record | None = None
    rules: str | None = None  # by default those of the table
    is_practice: bool = False  # True if the player repeats an earlier puzzle. Nothing is then saved.
    keeps_open_puzzle: bool = False  # If false, a puzzle that is on the table is given up.


@dataclass(frozen=True)
class DailyFiveRequest:
    """A request for the next of a day's five puzzles, or for their result if all have been tried."""

    day: date | None = None  # by default today
    game: GameKind = GameKind.CLASSIC
    again: int | None = None  # If the five is finished: the index of the puzzle to open again.


@dataclass(frozen=True)
class MistakesRequest:
    """A request to retry the next of the player's mistakes that are due today."""

    game: GameKind | None = None  # by default those of both


@dataclass(frozen=True)
class LessonRequest:
    name: str | None = None  # one of `LESSON_NAMES`; None for the first lesson that is not finished
    # None means the rules on the table, or the other game's if only that has the lesson.
    rules: str | None = None
    keeps_overlays: bool = False  # If true, leaving the lesson returns to the current mode, not to the game.


@dataclass(frozen=True)
class ReviewRequest:
    """A request to review the viewed game."""

    row: int | None = None  # None for the worst choice, and a row past the last for the summary


@dataclass(frozen=True)
class BestLineRequest:
    """A request to watch the best way to play the viewed game's deal."""


ModeRequest = (
    CodeRequest
    | PuzzleRequest
    | DailyFiveRequest
    | MistakesRequest
    | LessonRequest
    | ReviewRequest
    | BestLineRequest
)
Request = GameRequest | PracticeRequest | PastGameRequest | ModeRequest
