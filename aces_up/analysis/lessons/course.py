"""The lessons of each game, in the order in which they are taught."""

from collections.abc import Collection
from dataclasses import dataclass

from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.model.game_kind import GameKind

RULES_LESSON = "rules"
SLIDES_LESSON = "slides"

# Each game begins with its rules, and has a lesson for each habit. Slides help only in Classic's puzzles.
_LESSON_NAMES_BY_GAME = {
    GameKind.CLASSIC: (RULES_LESSON, *habits_of(GameKind.CLASSIC), SLIDES_LESSON),
    GameKind.FIRING_SQUAD: (RULES_LESSON, *habits_of(GameKind.FIRING_SQUAD)),
}
LESSON_NAMES = (RULES_LESSON, *(habit.value for habit in Habit), SLIDES_LESSON)


@dataclass(frozen=True, slots=True)
class Lesson:
    game: GameKind
    name: str = RULES_LESSON  # as `--lesson` accepts it

    @property
    def habit(self) -> Habit | None:
        """The habit that it teaches, if it teaches one."""
        return next((habit for habit in Habit if habit == self.name), None)

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

    @property
    def finished_marker(self) -> str:
        """The name that is stored in `Profile.seen` when the player finishes the lesson."""
        if self.game is GameKind.CLASSIC and self.name == RULES_LESSON:
            return "guide"  # Earlier releases stored this name, when it was the only lesson.
        return f"lesson:{self.game}:{self.name}"


def lessons_of(game: GameKind) -> tuple[Lesson, ...]:
    """The lessons of the game, in order."""
    return tuple(Lesson(game, str(name)) for name in _LESSON_NAMES_BY_GAME[game])


def lesson_named(name: str, game: GameKind) -> Lesson | None:
    """None if this game has no such lesson."""
    return next((lesson for lesson in lessons_of(game) if lesson.name == name), None)


def next_lesson(game: GameKind, seen: Collection[str]) -> Lesson | None:
    """The game's first lesson that the player has not finished."""
    return next((lesson for lesson in lessons_of(game) if lesson.finished_marker not in seen), None)
