"""Opens a lesson. The lessons are imported only when one is opened, to keep start-up fast."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from aces_up.core.rules import CLASSIC, FIRING_SQUAD, RULE_SETS
from aces_up.play.events import ModeEvent, SimpleEvent
from aces_up.play.menu import game_of, rules_of
from aces_up.play.mode import CommandCase, Commands
from aces_up.play.prompts import LessonEnd
from aces_up.play.request import GameRequest
from aces_up.play.state import TableState
from aces_up.play.titles import msg

if TYPE_CHECKING:
    from aces_up.analysis.lessons.course import Lesson


@dataclass(frozen=True)
class OpenLesson(ModeEvent):
    name: str | None = None  # a habit, or "rules"; None for the first lesson that is not finished
    # None means the rules on the table, or the other game's if only that has the lesson.
    rules: str | None = None
    keeps_overlays: bool = (
        False  # If true, leaving the lesson returns to the current mode instead of the game.
    )

    def apply(self, state: TableState) -> TableState:
        from aces_up.play.modes.guide import guide_for
        from aces_up.play.modes.lesson import LessonExercise

        lesson = self._lesson_to_open(state)
        mode = LessonExercise.of(lesson) if lesson.habit else guide_for(lesson)
        if state.mode.is_lesson:
            beneath = state.overlays[:-1]
        elif self.keeps_overlays:
            beneath = state.overlays
        else:
            beneath = ()
        state = replace(state, overlays=(*beneath, mode), dialog=None, step_is_due=False)
        return (
            state.without_feedback()
            .with_cursor(0)
            .with_tip(None)
            .marked_seen(lessons_opened_marker(lesson.rules.name))
        )

    def _lesson_to_open(self, state: TableState) -> "Lesson":
        from aces_up.analysis.lessons.course import lesson_named, lessons_of, next_lesson

        rules = RULE_SETS[self.rules] if self.rules else state.cards.rules
        if self.name is None:  # After the last lesson, they begin again from the first habit.
            return next_lesson(rules, state.profile.seen) or lessons_of(rules)[1]
        for game in (rules, CLASSIC, FIRING_SQUAD):
            if lesson := lesson_named(self.name, game):
                return lesson
        raise ValueError(f"not a lesson: {self.name!r}")


def lessons_opened_marker(rules: str) -> str:
    """The name that is stored as seen once the player has opened a lesson of this game.

    After that they get no tip about the lessons.
    """
    return f"lessons:{rules}"


def following_lesson(lesson: "Lesson", state: TableState) -> "Lesson":
    """The next unfinished lesson, wrapping round at the end. If all are finished, simply the next one."""
    from aces_up.analysis.lessons.course import lessons_of

    lessons = lessons_of(lesson.rules)
    index = lessons.index(lesson)
    others = (*lessons[index + 1 :], *lessons[:index])
    return next((other for other in others if other.finished_marker not in state.profile.seen), others[0])


def lesson_commands(lesson: "Lesson", state: TableState, *, is_finished: bool) -> Commands:
    """In any lesson, the key for lessons moves on to another."""
    event = OpenLesson(following_lesson(lesson, state).name)
    return {"guide": CommandCase(event, "" if is_finished else msg("Skip lesson"), 9)}


def lesson_end(lesson: "Lesson", state: TableState) -> LessonEnd:
    following = following_lesson(lesson, state)
    is_new = following.finished_marker not in state.profile.seen
    returns_to_game = len(state.overlays) == 1
    is_other_game = game_of(lesson.rules.name) != game_of(state.viewed_game.state.rules.name)
    offers_deal = returns_to_game and is_other_game and not is_new and not state.has_unfinished_game
    return LessonEnd(following if is_new else None, returns_to_game, offers_deal)


def command_after_lesson(lesson: "Lesson", state: TableState) -> CommandCase:
    """What Enter does when a lesson is finished. It goes on to whatever the player most likely wants."""
    end = lesson_end(lesson, state)
    if end.following and end.returns_to_game:
        return CommandCase(OpenLesson(end.following.name), msg("Next lesson"), 1)
    if end.offers_deal:
        return CommandCase(GameRequest(rules=rules_of(lesson.rules.name, state.settings)), msg("New game"), 1)
    return CommandCase(SimpleEvent.CANCEL, msg("Finish"), 1)
