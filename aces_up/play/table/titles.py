"""The title of each mode in the score bar, as a value. `messages/captions.py` puts these into words."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Judgement


def msg(text: str) -> str:
    """Marks text for the catalogues of translations. It is translated where it is shown."""
    return text


class PlainTitle(NamedTuple):
    label: str  # marked with `msg`; it may have a {row}
    row: int | None = None


class GameTitle(NamedTuple):
    game: Game
    friends_score: int | None = None


class PuzzleTitle(NamedTuple):
    grade: int
    deal: str | None
    win_in: int | None = None  # the moves of the shortest win, in Firing Squad
    is_practice: bool = False


class SeriesTitle(NamedTuple):
    """The title of an exercise in a series: the daily five, or the player's mistakes."""

    label: str  # marked with `msg`
    marks: tuple[bool | None, ...]  # whether each was solved at the first try; None if it is still to try
    current: int | None  # the index in `marks` of the exercise on the table
    rules: str | None = None
    day: date | None = None
    is_late: bool = False


class ReviewTitle(NamedTuple):
    game: Game
    judgement: "Judgement | None"  # None while the coach is thinking


class LessonTitle(NamedTuple):
    game: GameKind
    number: int  # from 1
    total: int


Title = LessonTitle | PlainTitle | GameTitle | PuzzleTitle | SeriesTitle | ReviewTitle
