"""One row of the game, played again, and the answer to it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from aces_up.core.actions import Seek
from aces_up.core.moves import Deal, Move
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.play.events import ModeEvent, SimpleEvent
from aces_up.play.mode import AutomaticStep, CommandCase, Commands, Overlay
from aces_up.play.modes.replay import Replay, continued
from aces_up.play.overlays import enter, enter_on_top, leave
from aces_up.play.pace import automatic_discard
from aces_up.play.prompts import AnswerPrompt, Prompt, RetryResult, RetryTask, SimplePrompt, next_move
from aces_up.play.questions import Judge
from aces_up.play.request import PracticeRequest
from aces_up.play.state import Notice, TableState
from aces_up.play.titles import PlainTitle, Title, msg

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Choice


@dataclass(frozen=True)
class Retry(Overlay):
    choice: "Choice"
    has_ended: bool = False
    result: "Choice | None" = None

    is_exercise = True

    @property
    def takes_moves(self) -> bool:
        return not (self.has_ended or self.cards.position.is_over)

    def title(self) -> Title:
        return PlainTitle(msg("Row {row} again"), self.choice.row)

    def prompt(self, state: TableState) -> Prompt:
        if not self.has_ended:
            return next_move(state) if state.can_undo else RetryTask(self.choice)
        if not self.result:
            return SimplePrompt.COACH_IS_THINKING
        return RetryResult(self.result, self._next_mistake(state) is not None)

    def commands(self, state: TableState) -> Commands:
        commands = {
            "hint": CommandCase(ShowChoice(self.choice), msg("Answer"), 1),
            "unseen": CommandCase(SimpleEvent.UNSEEN_CARDS),
        }
        if self.takes_moves:
            return commands
        following = self._next_mistake(state)
        commands["play"] = CommandCase(TryAgain(following) if following else SimpleEvent.CANCEL, msg("Go on"))
        if state.position.stock:
            commands["deal"] = CommandCase(PracticeRequest(self.cards.record), msg("Play on"), 6)
        if not state.can_undo:  # The row was ended with no move.
            commands["undo"] = CommandCase(_Reopen(), msg("Undo"), 1)
            commands["restart"] = CommandCase(_Reopen())
        return commands

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        position = cards.position
        is_settled = not (position.beaten or position.uncovering or position.rules.reserve)
        has_ended = position.is_over or is_settled
        return state.with_overlay(replace(self, cards=cards, has_ended=has_ended, result=None))

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        """A deal ends the try, and the next row stays unseen."""
        return state.cleared().with_overlay(replace(self, has_ended=True)) if move == Deal() else None

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        is_automatic = state.position.rules.must_discard or state.settings.pace != "manual"
        return automatic_discard(state.position) if is_automatic else None

    def question(self, state: TableState) -> Question | None:
        return Judge(self.cards.record, only_last_row=True) if self.has_ended and not self.result else None

    def answered(self, state: TableState, answer: Any) -> TableState:
        if answer is None:
            anew = replace(self, cards=reduce(self.cards, Seek(self.start)), has_ended=False)
            return state.with_overlay(anew).with_notice(Notice.COACH_STOPPED)
        return state.with_overlay(replace(self, result=answer))

    def _next_mistake(self, state: TableState) -> "Choice | None":
        mistakes = state.analysis.judgement.mistakes if state.analysis.judgement else ()
        later = mistakes[mistakes.index(self.choice) + 1 :] if self.choice in mistakes else mistakes
        return later[0] if later else None


@dataclass(frozen=True)
class Answer(Replay):
    choice: "Choice"

    def title(self) -> Title:
        return PlainTitle(msg("Row {row} at its best"), self.choice.row)

    def prompt(self, state: TableState) -> Prompt:
        return AnswerPrompt(self.choice, reduce(self.cards, Seek(self.start)).position)

    def commands(self, state: TableState) -> Commands:
        return super().commands(state) | {
            "play": CommandCase(TryAgain(self.choice), msg("Try it"), 1),
            "best_line": CommandCase(_CloseAnswer()),
            "cancel": CommandCase(_CloseAnswer(), msg("Close")),
        }


@dataclass(frozen=True)
class TryAgain(ModeEvent):
    choice: "Choice | None" = None  # None for the costliest mistake

    def apply(self, state: TableState) -> TableState:
        judgement = state.analysis.judgement
        choice = self.choice or (judgement.mistakes[0] if judgement else None)
        if not choice:
            return state
        cards = GameState.replaying(_before(state, choice))
        return enter(state.marked_assisted(), Retry(cards, choice.start, choice))


@dataclass(frozen=True)
class ShowChoice(ModeEvent):
    choice: "Choice"

    def apply(self, state: TableState) -> TableState:
        choice = self.choice
        cards = continued(_before(state, choice), choice.best.moves)
        return enter_on_top(state, Answer(cards, choice.start, choice.start, choice))


class _Reopen(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        return state.mode.with_cards(state.cleared(), state.cards)


class _CloseAnswer(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        state = leave(state)
        return state if state.overlays else replace(state, dialog="review")


def _before(state: TableState, choice: "Choice") -> Record:
    return reduce(state.viewed_game.state, Seek(choice.start)).record
