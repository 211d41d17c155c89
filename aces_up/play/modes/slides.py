"""The lesson on slides: three small puzzles, with the last row face up, that only a slide wins."""

from collections.abc import Hashable
from dataclasses import dataclass

from aces_up.analysis.lessons.course import Lesson
from aces_up.analysis.lessons.positions import positions_of
from aces_up.analysis.puzzles import winning_line
from aces_up.core.actions import Restart
from aces_up.core.moves import Move
from aces_up.core.position import Status
from aces_up.core.state import GameState
from aces_up.play.derived.prompting import next_move
from aces_up.play.modes.lesson_order import command_after_lesson, lesson_commands, lesson_end, lesson_title
from aces_up.play.reducer.pace import automatic_discard
from aces_up.play.table import prompts
from aces_up.play.table.events import ModeEvent, Play
from aces_up.play.table.mode import AutomaticStep, CommandCase, Commands, Overlay
from aces_up.play.table.prompts import Prompt
from aces_up.play.table.state import Feedback, Hint, Instruction, Notice, TableState
from aces_up.play.table.titles import Title, msg

KNOWS_SLIDES = "slide"  # Stored as seen once the player has won a puzzle, or this lesson, by a slide.
_WAS_OFFERED = "slides offered"


@dataclass(frozen=True, kw_only=True)
class SlideExercise(Overlay):
    lesson: Lesson
    number: int  # of the position, from 1

    is_lesson = True
    is_exercise = True
    stock_is_face_up = True

    @classmethod
    def of(cls, lesson: Lesson, number: int = 1) -> "SlideExercise":
        cards = GameState.replaying(positions_of(lesson)[number - 1].record)
        return cls(cards, cards.cursor, lesson=lesson, number=number)

    @property
    def identity(self) -> Hashable:
        return self.lesson, self.number

    @property
    def count(self) -> int:
        return len(positions_of(self.lesson))

    @property
    def is_last(self) -> bool:
        return self.number == self.count

    @property
    def is_won(self) -> bool:
        return self.cards.position.status is Status.WON

    @property
    def has_failed(self) -> bool:
        """Whether no win is left. The player deals first, and so sees which card stays stuck."""
        position = self.cards.position
        return not (position.stock or position.beaten) and winning_line(position) is None

    def title(self) -> Title:
        return lesson_title(self.lesson)

    def prompt(self, state: TableState) -> Prompt:
        position, hint = state.position, state.feedback.hint
        if self.is_won:
            return prompts.SlidesWon(lesson_end(self.lesson, state) if self.is_last else None)
        if self.has_failed:
            return Instruction(
                msg(
                    "That cannot be won. See which cards will land on which, and slide before you fill "
                    "the last gap. Press {play} to try again."
                ),
                goes_on=True,
            )
        if hint:
            return prompts.PuzzleHint(position, hint, explains_slides=False)
        if not state.can_undo:
            return prompts.LessonTask(self.lesson, self.number, self.count, position, has_moved=False)
        if position.stock and position.uncovering and not position.beaten:
            return Instruction(msg("Move another card. To start again, press {restart}."))
        return next_move(state)

    def commands(self, state: TableState) -> Commands:
        commands = lesson_commands(self.lesson, state, is_finished=self.is_won and self.is_last)
        if following := self.next_command(state):
            commands["play"] = following
        return commands

    def next_command(self, state: TableState) -> CommandCase | None:
        if self.has_failed:
            return CommandCase(Play(Restart()), msg("Try again"), 1)
        if not self.is_won:
            return None
        if self.is_last:
            return command_after_lesson(self.lesson, state)
        return CommandCase(_NextSlides(self), msg("Go on"), 1)

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        if self.is_won and self.is_last:
            return state.marked_seen(self.lesson.finished_marker).marked_seen(KNOWS_SLIDES)
        return state

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        return automatic_discard(state.position)

    def hint(self, state: TableState) -> TableState:
        line = winning_line(state.position)
        return (
            state.with_feedback(Feedback(hint=Hint(line[0])))
            if line
            else state.with_notice(Notice.NO_WIN_LEFT)
        )


@dataclass(frozen=True)
class _NextSlides(ModeEvent):
    solved: SlideExercise

    def apply(self, state: TableState) -> TableState:
        following = SlideExercise.of(self.solved.lesson, self.solved.number + 1)
        return state.without_feedback().with_cursor(0).with_overlay(following)


def offer_of_lesson(state: TableState) -> tuple[TableState, bool]:
    """Whether to offer the lesson now, and the state that remembers it. It is offered only once."""
    if state.profile.seen & {KNOWS_SLIDES, _WAS_OFFERED}:
        return state, False
    return state.marked_seen(_WAS_OFFERED), True
