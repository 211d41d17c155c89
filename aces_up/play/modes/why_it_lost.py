"""Shows why a move lost a puzzle, by playing that move and then the best that was left."""

from dataclasses import dataclass, replace
from typing import Any

from aces_up.analysis.puzzles import winning_line
from aces_up.core.moves import Move
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.play.derived.questions import Solve
from aces_up.play.modes.replay import Replay, watch, with_moves_to_redo
from aces_up.play.reducer.overlays import leave
from aces_up.play.table import prompts
from aces_up.play.table.events import ModeEvent, SimpleEvent
from aces_up.play.table.mode import AutomaticStep, CommandCase, Commands
from aces_up.play.table.prompts import Prompt, SimplePrompt
from aces_up.play.table.state import Notice, TableState
from aces_up.play.table.titles import PlainTitle, Title, msg


@dataclass(frozen=True)
class WhyItLostMode(Replay):
    losing_move: Move
    is_found: bool = False  # Until the solver has found the rest, there is nothing to play.

    stock_is_face_up = True

    def title(self) -> Title:
        return PlainTitle(msg("Why it lost"))

    def prompt(self, state: TableState) -> Prompt:
        if not self.is_found:
            return SimplePrompt.SOLVER_IS_THINKING
        before = self.cards.steps[self.start - 1].position if self.start else self.cards.opening
        return prompts.WhyItLost(before, self.losing_move, self.cards.steps[-1].position)

    def commands(self, state: TableState) -> Commands:
        return super().commands(state) | {"verdict": CommandCase(SimpleEvent.CANCEL)}

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        return super().automatic_step(state) if self.is_found else None

    def question(self, state: TableState) -> Question | None:
        return None if self.is_found else Solve(self.cards.position.play(self.losing_move), best=True)

    def answered(self, state: TableState, answer: Any) -> TableState:
        if answer is None or answer.moves is None:
            return leave(state).with_notice(Notice.NO_BEST_LINE)
        cards = with_moves_to_redo(self.cards.record, (self.losing_move, *answer.moves))
        return replace(state.with_overlay(replace(self, cards=cards, is_found=True)), step_is_due=True)


class WatchWhyItLost(ModeEvent):
    """For a puzzle on the table that can no longer be won."""

    def apply(self, state: TableState) -> TableState:
        record, start = state.cards.record, state.mode.start
        after_moves = enumerate(record.positions()[start + 1 :], start)
        index = next(index for index, position in after_moves if winning_line(position) is None)
        cards = GameState.replaying(replace(record, moves=record.moves[:index]))
        return watch(state, WhyItLostMode(cards, index, index, record.moves[index]))
