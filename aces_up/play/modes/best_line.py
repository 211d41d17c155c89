"""Replays the best way to play a lost game's deal, as found by the solver, which sees the stock."""

from dataclasses import dataclass
from typing import Any

from aces_up.core.actions import Redo, Seek
from aces_up.core.position import Status
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.play.derived.questions import FindBestLine
from aces_up.play.modes.replay import Replay, watch
from aces_up.play.reducer.overlays import leave
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.mode import AutomaticStep
from aces_up.play.table.prompts import BestLinePrompt, Prompt, SimplePrompt
from aces_up.play.table.state import Notice, TableState
from aces_up.play.table.titles import PlainTitle, Title, msg

_SECONDS_BETWEEN_SEARCH_TICKS = 0.6  # seconds between timer events while the solver is searching


@dataclass(frozen=True)
class BestLineMode(Replay):
    is_found: bool = False  # Until the solver has found the line, the player's own game is shown.

    def title(self) -> Title:
        return PlainTitle(msg("Best line"))

    def prompt(self, state: TableState) -> Prompt:
        if not self.is_found:
            return SimplePrompt.SOLVER_IS_THINKING
        steps = self.cards.steps
        score = steps[-1].position.score
        return BestLinePrompt(score, state.position.row, self.cards.cursor, len(steps), self.opens_at)

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        return (
            super().automatic_step(state)
            if self.is_found
            else AutomaticStep(Redo(), _SECONDS_BETWEEN_SEARCH_TICKS)
        )

    def question(self, state: TableState) -> Question | None:
        return None if self.is_found else FindBestLine(state.viewed_game.state.record)

    def answered(self, state: TableState, answer: Any) -> TableState:
        if answer is None:
            return leave(state).with_notice(Notice.NO_BEST_LINE)
        cards = reduce(GameState.replaying(answer.record), Seek(answer.diverges_at))
        return state.with_overlay(BestLineMode(cards, 0, answer.diverges_at, is_found=True))


class WatchBestLine(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        cards = state.viewed_game.state
        if cards.position.status is not Status.LOST:
            return state.with_notice(Notice.NOT_LOST)
        return watch(state.marked_assisted(), BestLineMode(cards, cards.cursor, cards.cursor))
