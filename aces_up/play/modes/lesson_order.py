"""What follows a lesson, and the commands that lead there. The guides and the exercises share these."""

from aces_up.analysis.lessons.course import Lesson, lessons_of
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import SimpleEvent
from aces_up.play.table.mode import CommandCase, Commands
from aces_up.play.table.prompts import LessonEnd
from aces_up.play.table.requests import GameRequest, LessonRequest
from aces_up.play.table.state import TableState
from aces_up.play.table.titles import LessonTitle, msg


def lesson_title(lesson: Lesson) -> LessonTitle:
    lessons = lessons_of(lesson.game)
    return LessonTitle(lesson.game, lessons.index(lesson) + 1, len(lessons))


def following_lesson(lesson: Lesson, state: TableState) -> Lesson:
    """The next unfinished lesson, wrapping round at the end. If all are finished, simply the next one."""
    lessons = lessons_of(lesson.game)
    index = lessons.index(lesson)
    others = (*lessons[index + 1 :], *lessons[:index])
    return next((other for other in others if other.finished_marker not in state.profile.seen), others[0])


def lesson_commands(lesson: Lesson, state: TableState, *, is_finished: bool) -> Commands:
    """In any lesson, the key for lessons moves on to another."""
    event = LessonRequest(following_lesson(lesson, state).name)
    return {"guide": CommandCase(event, "" if is_finished else msg("Skip lesson"), 9)}


def lesson_end(lesson: Lesson, state: TableState) -> LessonEnd:
    following = following_lesson(lesson, state)
    is_new = following.finished_marker not in state.profile.seen
    returns_to_game = len(state.overlays) == 1
    is_other_game = lesson.game is not GameKind.of(state.viewed_game.state.rules)
    offers_deal = returns_to_game and is_other_game and not is_new and not state.has_unfinished_game
    return LessonEnd(following if is_new else None, returns_to_game, offers_deal)


def command_after_lesson(lesson: Lesson, state: TableState) -> CommandCase:
    """What Enter does when a lesson is finished. It goes on to whatever the player most likely wants."""
    end = lesson_end(lesson, state)
    if end.following and end.returns_to_game:
        return CommandCase(LessonRequest(end.following.name), msg("Next lesson"), 1)
    if end.offers_deal:
        rules = state.settings.rules_of(lesson.game)
        return CommandCase(GameRequest(rules=rules), msg("New game"), 1)
    return CommandCase(SimpleEvent.CANCEL, msg("Finish"), 1)
