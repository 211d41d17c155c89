"""A lesson on one habit: three positions in which the habit finds the best way."""

from dataclasses import dataclass, replace

from aces_up.analysis.lessons.course import SLIDES_LESSON, Lesson, lesson_named, lessons_of, next_lesson
from aces_up.analysis.lessons.positions import positions_of
from aces_up.analysis.review.results import Choice
from aces_up.core.state import GameState
from aces_up.model.game_kind import GameKind
from aces_up.play.modes.exercise import Exercise, ExerciseEvent, TryAgain
from aces_up.play.modes.guide import guide_for
from aces_up.play.modes.lesson_order import command_after_lesson, lesson_commands, lesson_end, lesson_title
from aces_up.play.modes.slides import SlideExercise
from aces_up.play.reducer.lessons_taken import game_of_latest_lesson, with_lessons_opened
from aces_up.play.reducer.overlays import show
from aces_up.play.table import prompts
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.mode import CommandCase, Commands, Mode
from aces_up.play.table.prompts import Prompt
from aces_up.play.table.requests import LessonRequest
from aces_up.play.table.state import TableState
from aces_up.play.table.titles import Title, msg


@dataclass(frozen=True, kw_only=True)
class LessonExercise(Exercise):
    lesson: Lesson
    number: int  # of the position, from 1

    is_lesson = True
    played_is_the_players = False
    needs_coach_first = True  # Its judgement of the tempting way gives the reason for the best one.

    @classmethod
    def of(cls, lesson: Lesson, number: int = 1) -> "LessonExercise":
        position = positions_of(lesson)[number - 1]
        cards = GameState.replaying(position.record)
        return cls(
            cards, cards.cursor, played=position.tempting, best=position.best, lesson=lesson, number=number
        )

    @property
    def count(self) -> int:
        return len(positions_of(self.lesson))

    @property
    def is_last(self) -> bool:
        return self.number == self.count

    def title(self) -> Title:
        return lesson_title(self.lesson)

    def task(self, state: TableState) -> Prompt:
        return prompts.LessonTask(self.lesson, self.number, self.count, state.position, state.can_undo)

    def prompt(self, state: TableState) -> Prompt:
        if self.result and self.choice:
            end = lesson_end(self.lesson, state) if self.is_solved and self.is_last else None
            return prompts.LessonResult(self.result, self.choice, end)
        if self.shown or self.has_ended:
            return super().prompt(state)
        return self.task(state)  # The lesson's sentence stays in view while the player moves.

    def continue_command(self, state: TableState) -> CommandCase:
        if self.result and not self.is_solved:
            return CommandCase(TryAgain())
        return self._command_to_go_on(state)

    def next_command(self, state: TableState) -> CommandCase | None:
        return self._command_to_go_on(state) if self.is_over else None

    def _command_to_go_on(self, state: TableState) -> CommandCase:
        if self.is_last:
            return command_after_lesson(self.lesson, state)
        return CommandCase(_NextPosition(), msg("Go on"), 1)

    def commands(self, state: TableState) -> Commands:
        is_finished = self.is_last and self.is_solved
        return super().commands(state) | lesson_commands(self.lesson, state, is_finished=is_finished)

    def judged(self, state: TableState, result: Choice) -> TableState:
        return self._mark_finished_if_last(state) if self.is_solved else state

    def answer_was_shown(self, state: TableState) -> TableState:
        return self._mark_finished_if_last(state)

    def _mark_finished_if_last(self, state: TableState) -> TableState:
        return state.marked_seen(self.lesson.finished_marker) if self.is_last else state


@dataclass(frozen=True)
class _NextPosition(ExerciseEvent):
    def apply_to(self, exercise: Exercise, state: TableState) -> TableState:
        if not isinstance(exercise, LessonExercise) or exercise.is_last:
            return state
        following = LessonExercise.of(exercise.lesson, exercise.number + 1)
        return replace(state, step_is_due=False).with_cursor(0).with_overlay(following)


@dataclass(frozen=True)
class OpenLesson(ModeEvent):
    request: LessonRequest

    def apply(self, state: TableState) -> TableState:
        lesson = self._lesson_to_open(state)
        mode = _mode_for(lesson)
        if state.mode.is_lesson:
            beneath = state.overlays[:-1]
        elif self.request.keeps_overlays:
            beneath = state.overlays
        else:
            beneath = ()
        state = replace(show(state, mode), overlays=(*beneath, mode))
        return with_lessons_opened(state, lesson.game)

    def _lesson_to_open(self, state: TableState) -> Lesson:
        name = self.request.name
        game = GameKind.of(self.request.rules or state.cards.rules)
        if not (name or self.request.rules):
            game = _game_being_learned(state) or game
        if name is None:  # After the last lesson, they begin again from the first habit.
            return next_lesson(game, state.profile.seen) or lessons_of(game)[1]
        if lesson := lesson_named(name, game) or lesson_named(name, game.other):
            return lesson
        raise ValueError(f"not a lesson: {name!r}")


def _mode_for(lesson: Lesson) -> Mode:
    if lesson.habit:
        return LessonExercise.of(lesson)
    return SlideExercise.of(lesson) if lesson.name == SLIDES_LESSON else guide_for(lesson)


def _game_being_learned(state: TableState) -> GameKind | None:
    """The game whose lessons the player took last, if they are unfinished and no tip offers others."""
    game = game_of_latest_lesson(state.profile)
    return game if game and next_lesson(game, state.profile.seen) and state.notes.tip != "guide" else None
