"""An exercise: the player plays one row, the coach judges it, and the answer can be shown on the cards.

The review, the lessons and the retried mistakes subclass it, and define only the task and what follows it.
The next row is never dealt, so the stock stays unseen.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Self

from aces_up.analysis.review.results import Choice
from aces_up.analysis.review.ways import WayProgress, progress_along
from aces_up.core.actions import Redo, Seek, Undo
from aces_up.core.moves import Deal, Move
from aces_up.core.position import Position
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.play.derived import prompting
from aces_up.play.derived.questions import JudgeTry
from aces_up.play.modes.replay import with_moves_to_redo
from aces_up.play.reducer.overlays import leave
from aces_up.play.reducer.pace import automatic_discard
from aces_up.play.table import prompts
from aces_up.play.table.events import Choose, ModeEvent, Open, PickUp, Play, SimpleEvent
from aces_up.play.table.mode import AutomaticStep, CardMark, CommandCase, Commands, Overlay
from aces_up.play.table.prompts import Prompt, SimplePrompt
from aces_up.play.table.requests import LessonRequest
from aces_up.play.table.state import Instruction, Notice, TableState
from aces_up.play.table.titles import msg

_SECONDS_A_MOVE = 0.8


class ShownWay(Enum):
    BEST = auto()
    PLAYED = auto()


@dataclass(frozen=True, kw_only=True)
class Exercise(Overlay):
    """`cards` and `start` give the position to play.

    A subclass defines `title`, `task` and `continue_command`.
    """

    # The moves from `start` that the player once made, or in a lesson the tempting ones.
    played: tuple[Move, ...]
    best: tuple[Move, ...] = ()  # the best moves from `start`
    choice: Choice | None = None  # the coach's judgement of `played`, which gives the reason
    has_ended: bool = False  # The player has finished the row.
    result: Choice | None = None  # the coach's judgement of the row that the player has finished
    shown: ShownWay | None = None  # the way that is marked on the cards
    is_watching: bool = False

    is_exercise = True
    has_panel = True
    played_is_the_players = True  # If false, the screen calls `played` the tempting way.

    needs_coach_first = False  # If true, the exercise opens without `choice`, and asks the coach for it.

    # Methods for subclasses to define.

    def task(self, state: TableState) -> Prompt:
        """What the player is asked, before the first move."""
        raise NotImplementedError

    def continue_command(self, state: TableState) -> CommandCase:
        """What Enter does, once the row is solved or the answer has been shown."""
        raise NotImplementedError

    def judged(self, state: TableState, result: Choice) -> TableState:
        """A hook that is called when the coach has judged the player's try."""
        return state

    def answer_was_shown(self, state: TableState) -> TableState:
        """A hook that is called when the best way has been marked on the cards."""
        return state

    # What the player sees.

    @property
    def identity(self) -> Hashable:
        return type(self).__name__, self.opening

    @property
    def opening(self) -> Position:
        return self.cards.steps[self.start - 1].position if self.start else self.cards.opening

    @property
    def takes_moves(self) -> bool:
        return not (self.has_ended or self.cards.position.is_over)

    @property
    def is_solved(self) -> bool:
        return self.result is not None and not self.result.is_mistake

    @property
    def is_over(self) -> bool:
        """Whether the try has been judged, or the answer has been played to its end."""
        has_seen_answer = self.shown is ShownWay.BEST and self.cards.cursor == len(self.cards.steps)
        return self.result is not None or has_seen_answer

    def prompt(self, state: TableState) -> Prompt:
        if progress := self._progress():
            is_best = self.shown is ShownWay.BEST
            return prompts.WayPrompt(self.choice, progress, is_best, self.played_is_the_players)
        if self.result:
            return prompts.TryResult(self.result)
        if self.has_ended:
            return SimplePrompt.COACH_IS_THINKING
        if not state.can_undo:
            return self.task(state)
        if state.position.rules.must_discard:
            return prompting.next_move(state)
        if state.position.stock:
            return Instruction(msg("When you have finished the row, press {deal}."))
        return Instruction(msg("Play the row to its end. To start again, press {restart}."))

    def card_marks(self) -> tuple[CardMark, ...] | None:
        progress = self._progress()
        if not progress:
            return None
        numbers = progress.step_numbers()
        going = progress.discards()
        return tuple(
            CardMark(card, numbers.get(card, ()), card in going) for card in sorted({*numbers, *going})
        )

    def commands(self, state: TableState) -> Commands:
        commands = {
            "hint": CommandCase(ShowWay(ShownWay.BEST), msg("Answer"), 1),
            "compare": CommandCase(ShowWay(ShownWay.PLAYED)),
            "restart": CommandCase(TryAgain()),
            **low_priority_commands(state),
        }
        position = state.position
        if self.takes_moves and position.rules.reserve and position.gaps and not position.reserve:
            # A pile's key now moves its card into the gap, so the reserve is reached only by this command.
            commands["move"] = CommandCase(PickUp(), msg("Move"), 2)
        if self.shown:
            commands |= self.commands_for_a_way(state)
        elif self.has_ended:
            commands["restart"] = CommandCase(TryAgain(), "" if self.is_solved else msg("Try again"), 2)
            if not state.can_undo:  # The row was ended with no move.
                commands["undo"] = CommandCase(TryAgain(), msg("Undo"), 3)
        if self.choice and self.choice.is_mistake and self.choice.habit:
            lesson = LessonRequest(self.choice.habit.value, keeps_overlays=True)
            commands["guide"] = CommandCase(lesson, msg("Lesson") if self.shown or self.result else "", 1)
        if self.shown or self.result:
            commands["play"] = self.continue_command(state)
        return commands

    def next_command(self, state: TableState) -> CommandCase | None:
        return self.continue_command(state) if self.is_over else None

    def commands_for_a_way(self, state: TableState) -> Commands:
        commands = {"deal": CommandCase(Watch(), msg("Pause") if state.step_is_due else msg("Watch"), 1)}
        if (progress := self._progress()) and progress.steps:
            commands["up"] = CommandCase(PlaySteps(max(progress.begun - 1, 0)), msg("Steps"), 4)
            commands["down"] = CommandCase(PlaySteps(progress.done + 1))
        if self.takes_moves:
            commands["pile_1"] = CommandCase(Choose(0))  # The steps can be played by hand too.
        if self.shown is ShownWay.BEST:
            label = msg("Your way") if self.played_is_the_players else msg("Other way")
            commands["compare"] = CommandCase(ShowWay(ShownWay.PLAYED), label, 1)
            commands["hint"] = CommandCase(TryAgain(), msg("Hide"), 8)
        else:
            commands["compare"] = CommandCase(ShowWay(ShownWay.BEST), msg("Best way"), 1)
            commands["hint"] = CommandCase(ShowWay(ShownWay.BEST))
        return commands

    # Moves.

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        """A shown way stays marked for as long as the player's moves follow it."""
        moved = replace(self, cards=cards, result=None)
        if moved._progress():
            return state.with_overlay(moved)
        position = cards.position
        is_settled = not (position.beaten or position.uncovering or position.rules.reserve)
        has_ended = cards.cursor > self.start and (position.is_over or is_settled)
        return state.with_overlay(replace(moved, shown=None, has_ended=has_ended))

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        if move == Deal():
            return state.without_feedback().with_overlay(replace(self, has_ended=True, shown=None))
        return None

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        return state.with_overlay(replace(self, is_watching=False))

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        if self.is_watching:
            return AutomaticStep(Redo(), _SECONDS_A_MOVE) if state.can_redo else None
        # If the rules let a discard wait, its timing is part of the exercise, so it is not automatic.
        return automatic_discard(state.position) if state.position.rules.must_discard else None

    def restarted(self, shown: ShownWay | None = None) -> Self:
        """The exercise back at its start. If a way is to be shown, its moves can be played with Redo."""
        record = reduce(self.cards, Seek(self.start)).record
        cards = with_moves_to_redo(record, self._moves_of(shown) if shown else ())
        return replace(self, cards=cards, shown=shown, has_ended=False, result=None, is_watching=False)

    def after_steps(self, count: int) -> Self:
        """The exercise with this many steps of the shown way played."""
        progress = self._progress()
        if not progress:
            return self
        start = self.restarted(self.shown)
        moves = sum(len(step.moves) for step in progress.steps[:count])
        return replace(start, cards=reduce(start.cards, Seek(self.start + moves)))

    def _moves_of(self, way: ShownWay) -> tuple[Move, ...]:
        return self.best if way is ShownWay.BEST else self.played

    def _moves_made(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.cards.steps[self.start : self.cards.cursor])

    def _progress(self) -> WayProgress | None:
        """How far the shown way has been played. None if no way is shown, or the player has left it."""
        if not self.shown:
            return None
        return progress_along(self.opening, self._moves_of(self.shown), self._moves_made())

    # The coach.

    def question(self, state: TableState) -> Question | None:
        if self.needs_coach_first and not self.choice:
            return JudgeTry(self.opening, self.played)
        if self.has_ended and not self.result:
            return JudgeTry(self.opening, self._moves_made())
        return None

    def with_choice(self, choice: Choice) -> Self:
        """The exercise once the coach has judged `played`: see `needs_coach_first`."""
        return replace(self, choice=choice)

    def answered(self, state: TableState, answer: Any) -> TableState:
        if self.needs_coach_first and not self.choice:
            if answer is None:
                return leave(state).with_notice(Notice.COACH_STOPPED)
            return state.with_overlay(self.with_choice(answer))
        if answer is None:
            return state.with_overlay(self.restarted()).with_notice(Notice.COACH_STOPPED)
        judged = replace(self, result=answer)
        return judged.judged(state.with_overlay(judged), answer)


def low_priority_commands(state: TableState) -> Commands:
    """The usual commands, ranked so that the footer drops them before the exercise's own."""
    return {
        "undo": CommandCase(Play(Undo()), msg("Undo") if state.can_undo else "", 3),
        "unseen": CommandCase(SimpleEvent.UNSEEN_CARDS),
        "help": CommandCase(Open("help"), msg("Help"), 3),
    }


class ExerciseEvent(ModeEvent):
    """An event that does nothing unless an exercise is on the table."""

    def apply(self, state: TableState) -> TableState:
        if not isinstance(state.mode, Exercise):
            return state
        return self.apply_to(state.mode, state.without_feedback())

    def apply_to(self, exercise: Exercise, state: TableState) -> TableState:
        raise NotImplementedError


class TryAgain(ExerciseEvent):
    def apply_to(self, exercise: Exercise, state: TableState) -> TableState:
        return replace(state, step_is_due=False).with_overlay(exercise.restarted())


@dataclass(frozen=True)
class ShowWay(ExerciseEvent):
    way: ShownWay

    def apply_to(self, exercise: Exercise, state: TableState) -> TableState:
        showing = exercise.restarted(self.way)
        state = replace(state, step_is_due=False).with_overlay(showing)
        return showing.answer_was_shown(state) if self.way is ShownWay.BEST else state


@dataclass(frozen=True)
class PlaySteps(ExerciseEvent):
    """Puts the cards as they lie after this many steps of the shown way. The list of steps follows."""

    count: int

    def apply_to(self, exercise: Exercise, state: TableState) -> TableState:
        return replace(state, step_is_due=False).with_overlay(exercise.after_steps(self.count))


class Watch(ExerciseEvent):
    """Plays out the way that is shown, or else the player's own. A second press pauses it."""

    def apply_to(self, exercise: Exercise, state: TableState) -> TableState:
        if exercise.is_watching and state.can_redo:
            return replace(state, step_is_due=not state.step_is_due)
        watching = replace(exercise.restarted(exercise.shown or ShownWay.PLAYED), is_watching=True)
        state = state.with_overlay(watching)
        return replace(state, step_is_due=state.can_redo)
