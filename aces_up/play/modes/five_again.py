"""A finished daily five, opened again to try its puzzles or watch their solutions. Nothing is saved."""

from dataclasses import dataclass

from aces_up.analysis.puzzles import Puzzle
from aces_up.core.position import Status
from aces_up.core.state import GameState
from aces_up.model.days import PUZZLES_A_DAY, DailyFiveResult
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt
from aces_up.play.derived.questions import FindDailyPuzzle
from aces_up.play.modes.daily_five import daily_five_title
from aces_up.play.modes.puzzle import PuzzleMode, WatchSolution
from aces_up.play.reducer.moves import start_automatic_moves
from aces_up.play.reducer.overlays import enter
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.mode import CommandCase, Commands
from aces_up.play.table.prompts import Prompt, WithReminder
from aces_up.play.table.requests import DailyFiveRequest
from aces_up.play.table.state import Instruction, TableState
from aces_up.play.table.titles import Title, msg


@dataclass(frozen=True)
class FiveAgainMode(PuzzleMode):
    index: int
    result: DailyFiveResult

    def title(self) -> Title:
        return daily_five_title(self.result, self.index)

    def prompt(self, state: TableState) -> Prompt:
        if state.position.status is Status.WON:
            return Instruction(msg("Solved! Press {puzzle} to go on."), goes_on=True)
        if self.attempt.begun:
            return super().prompt(state)
        text = msg("Your result stays. Press {best_line} for the solution, or {puzzle} to go on.")
        return WithReminder(super().prompt(state), Instruction(text))

    def commands(self, state: TableState) -> Commands:
        commands = super().commands(state) | {
            "best_line": CommandCase(WatchSolution(self), msg("Solution"), 1),
            "puzzle": self._go_on(),
        }
        return commands | {"play": self._go_on()} if state.position.status is Status.WON else commands

    def next_command(self, state: TableState) -> CommandCase | None:
        return self._go_on() if self.is_over else None

    def _go_on(self) -> CommandCase:
        day, game = self.result.day, self.result.game
        if self.index == PUZZLES_A_DAY - 1:
            return CommandCase(DailyFiveRequest(day, game), msg("Result"), 1)
        return CommandCase(DailyFiveRequest(day, game, again=self.index + 1), msg("Next"), 1)


@dataclass(frozen=True)
class OpenFiveAgain(ModeEvent):
    puzzle: Puzzle
    index: int
    result: DailyFiveResult

    def apply(self, state: TableState) -> TableState:
        cards = GameState.replaying(self.puzzle.record)
        attempt = PuzzleAttempt(
            cards, cards.cursor, self.puzzle.grade, rated=False, kind=AttemptKind.PRACTICE
        )
        following = FindDailyPuzzle(self.result.day, min(self.index + 1, PUZZLES_A_DAY - 1), self.result.game)
        mode = FiveAgainMode(attempt, self.index, self.result, following=following)
        return start_automatic_moves(enter(state, mode))
