"""The daily five: five puzzles with one try at each, and then a result to share."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from aces_up.analysis.lessons.course import SLIDES_LESSON
from aces_up.core.position import Status
from aces_up.core.state import GameState
from aces_up.model.days import PUZZLES_A_DAY, DailyFiveResult
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import PuzzleAttempt, TryVerdict
from aces_up.play.derived.questions import FindDailyPuzzle
from aces_up.play.modes.puzzle import PuzzleMode, wrong_turn
from aces_up.play.modes.slides import KNOWS_SLIDES, offer_of_lesson
from aces_up.play.reducer.moves import start_automatic_moves
from aces_up.play.reducer.overlays import enter, show
from aces_up.play.table import prompts
from aces_up.play.table.effects import SavePuzzle
from aces_up.play.table.events import Copy, ModeEvent, SimpleEvent
from aces_up.play.table.mode import CommandCase, Commands, Overlay, next_of_today
from aces_up.play.table.prompts import Prompt, Reminder
from aces_up.play.table.requests import DailyFiveRequest, LessonRequest
from aces_up.play.table.state import Instruction, Notice, TableState
from aces_up.play.table.titles import SeriesTitle, Title, msg


@dataclass(frozen=True)
class DailyFiveMode(PuzzleMode):
    index: int  # which of the five it is, from 0
    stored: DailyFiveResult  # the day's result as it was last read from the disk
    offers_lesson: bool = False  # on slides, until the player begins the puzzle or takes the lesson

    @property
    def result(self) -> DailyFiveResult:
        """The stored result plus this puzzle's mark, even if saving that mark has failed."""
        verdict = self.attempt.verdict()
        if verdict is None or self.stored.marks[self.index] is not None:
            return self.stored
        marks = list(self.stored.marks)
        marks[self.index] = verdict is TryVerdict.FIRST_TRY
        return self.stored._replace(marks=tuple(marks))

    @property
    def ends_a_daily(self) -> bool:
        return self.result.is_finished and self.cards.position.status is Status.WON

    @property
    def celebrates_win(self) -> bool:
        return not self.result.is_finished or any(self.result.marks)

    def title(self) -> Title:
        return daily_five_title(self.result, self.index)

    def prompt(self, state: TableState) -> Prompt:
        result = self.result
        if state.position.status is Status.WON:
            return prompts.DailyFiveSolved(result, bool(result.marks[self.index]), state.today)
        if wrong_turn(self.attempt) is not None:
            return prompts.DailyFiveWrongTurn(is_last=result.is_finished)
        if self.attempt.begun:
            return super().prompt(state)
        if self._is_offering_lesson(state):
            offer = Instruction(
                msg("These puzzles often need a slide. Press {guide} for a short lesson first.")
            )
            return prompts.WithReminder(offer, Reminder.ONE_TRY)
        return prompts.WithReminder(super().prompt(state), Reminder.ONE_TRY)

    def commands(self, state: TableState) -> Commands:
        commands = super().commands(state)
        result = self.result
        continue_command = CommandCase(
            DailyFiveRequest(result.day, result.game), msg("Result") if result.is_finished else msg("Next"), 2
        )
        commands["share"] = CommandCase(_ShareTooSoon())
        if result.is_finished:
            commands["share"] = CommandCase(Copy(result), msg("Share"), 1)
        if self.ends_a_daily:
            commands["best_line"] = _open_solutions(result)
        if state.position.status is Status.WON:
            commands["puzzle"] = continue_command._replace(label="")
            commands["play"] = CommandCase(SimpleEvent.CANCEL) if result.is_finished else continue_command
        elif result.marks[self.index] is None:
            commands["puzzle"] = CommandCase(_GiveUp(self), msg("Give up"), 8)
        else:
            commands["puzzle"] = continue_command
        if self._is_offering_lesson(state):
            lesson = LessonRequest(SLIDES_LESSON, GameKind.CLASSIC, keeps_overlays=True)
            commands["guide"] = CommandCase(lesson, msg("Lesson"), 1)
        return commands

    def _is_offering_lesson(self, state: TableState) -> bool:
        return self.offers_lesson and not self.attempt.begun and KNOWS_SLIDES not in state.profile.seen

    def next_command(self, state: TableState) -> CommandCase | None:
        if not self.is_over:
            return None
        result = self.result
        if result.is_finished and state.position.status is Status.WON:  # The result is already shown.
            return next_of_today(state) or CommandCase(SimpleEvent.CANCEL, msg("Your game"))
        return CommandCase(
            DailyFiveRequest(result.day, result.game), msg("Result") if result.is_finished else msg("Next")
        )

    def with_stored_five(self, state: TableState, stored: DailyFiveResult) -> TableState:
        result = latest_result(state, stored)
        overlays = tuple(replace(self, stored=result) if mode is self else mode for mode in state.overlays)
        return replace(state, overlays=overlays, five=result if result.is_finished else state.five)


@dataclass(frozen=True)
class DailyFiveSummary(Overlay):
    """Shows the result of a finished daily five, over the won position of its last puzzle."""

    result: DailyFiveResult

    @property
    def identity(self) -> Hashable:
        return self.result

    @property
    def ends_a_daily(self) -> bool:
        return True

    @property
    def celebrates_win(self) -> bool:
        return any(self.result.marks)

    def title(self) -> Title:
        return daily_five_title(self.result, None)

    def prompt(self, state: TableState) -> Prompt:
        return prompts.DailyFiveFinished(self.result, state.today)

    def commands(self, state: TableState) -> Commands:
        return {
            "share": CommandCase(Copy(self.result), msg("Share"), 1),
            "best_line": _open_solutions(self.result),
            "play": CommandCase(SimpleEvent.CANCEL),
            "undo": CommandCase(SimpleEvent.CANCEL),
        }

    def next_command(self, state: TableState) -> CommandCase:
        return next_of_today(state) or CommandCase(SimpleEvent.CANCEL, msg("Your game"))


@dataclass(frozen=True)
class OpenDailyFive(ModeEvent):
    attempt: PuzzleAttempt
    index: int
    result: DailyFiveResult

    def apply(self, state: TableState) -> TableState:
        is_last = self.index == PUZZLES_A_DAY - 1
        following = None if is_last else FindDailyPuzzle(self.result.day, self.index + 1, self.result.game)
        mode = DailyFiveMode(self.attempt, self.index, self.result, following=following)
        if (
            self.index == 0 and mode.cards.position.stock and not self.attempt.begun
        ):  # A slide needs a row to come.
            state, offers_lesson = offer_of_lesson(state)
            mode = replace(mode, offers_lesson=offers_lesson)
        return start_automatic_moves(enter(state.with_effect(SavePuzzle(self.attempt)), mode))


@dataclass(frozen=True)
class OpenDailyFiveSummary(ModeEvent):
    cards: GameState
    result: DailyFiveResult

    def apply(self, state: TableState) -> TableState:
        summary = DailyFiveSummary(self.cards, self.cards.cursor, self.result)
        return show(replace(state, five=self.result), summary)


@dataclass(frozen=True)
class _GiveUp(ModeEvent):
    mode: DailyFiveMode

    def apply(self, state: TableState) -> TableState:
        if state.feedback.notice is not Notice.GIVING_UP_IS_A_MISS:
            return replace(state.with_notice(Notice.GIVING_UP_IS_A_MISS), ignored_command="puzzle")
        missed = replace(self.mode.attempt, begun=True, slipped=True)
        state = self.mode.with_attempt(state.without_feedback(), missed)
        return replace(state, request=DailyFiveRequest(self.mode.stored.day, self.mode.stored.game))


class _ShareTooSoon(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        return state.with_notice(Notice.DAILY_FIVE_IS_UNFINISHED)


def daily_five_title(result: DailyFiveResult, index: int | None) -> Title:
    rules = None if result.game is GameKind.CLASSIC else result.game
    return SeriesTitle(msg("Daily five"), result.marks, index, rules, result.day, result.late)


def _open_solutions(result: DailyFiveResult) -> CommandCase:
    return CommandCase(DailyFiveRequest(result.day, result.game, again=0), msg("Solutions"), 2)


def daily_five_on_the_table(state: TableState) -> DailyFiveMode | None:
    """The open puzzle of the daily five, if any. The replay of its solution may be on top of it."""
    return next((mode for mode in state.overlays if isinstance(mode, DailyFiveMode)), None)


def latest_result(state: TableState, stored: DailyFiveResult) -> DailyFiveResult:
    """The stored result, plus any marks that exist only in this window because saving failed."""
    mode = daily_five_on_the_table(state)
    if not mode or (mode.stored.day, mode.stored.game) != (stored.day, stored.game):
        return stored
    pairs = zip(stored.marks, mode.result.marks, strict=True)
    marks = tuple(own if saved is None else saved for saved, own in pairs)
    return stored._replace(marks=marks)
