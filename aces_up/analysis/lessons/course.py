"""The lessons of each game, in the order in which they are taught."""

from collections.abc import Collection
from dataclasses import dataclass

from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.model.game_kind import GameKind

RULES_LESSON = "rules"
LESSON_NAMES = (RULES_LESSON, *(habit.value for habit in Habit))


@dataclass(frozen=True, slots=True)
class Lesson:
    game: GameKind
    habit: Habit | None = None  # None for the first lesson, which is on the rules

    @property
    def name(self) -> str:
        """The name that `--lesson` accepts."""
        return self.habit.value if self.habit else RULES_LESSON

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

    @property
    def finished_marker(self) -> str:
        """The name that is stored in `Profile.seen` when the player finishes the lesson."""
        if self.game is GameKind.CLASSIC and not self.habit:
            return "guide"  # Earlier releases stored this name, when it was the only lesson.
        return f"lesson:{self.game}:{self.name}"


def lessons_of(game: GameKind) -> tuple[Lesson, ...]:
    """The lessons of the game, in order."""
    return Lesson(game), *(Lesson(game, habit) for habit in habits_of(game))


def lesson_named(name: str, game: GameKind) -> Lesson | None:
    """None if this game has no such lesson."""
    return next((lesson for lesson in lessons_of(game) if lesson.name == name), None)


def next_lesson(game: GameKind, seen: Collection[str]) -> Lesson | None:
    """The game's first lesson that the player has not finished."""
    return next((lesson for lesson in lessons_of(game) if lesson.finished_marker not in seen), None)
