"""Lets the player retry their own mistakes, with the suits and piles swapped.

Only the day's first try counts.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, Self

from aces_up.analysis.review.results import Choice
from aces_up.core.moves import Move
from aces_up.core.state import GameState
from aces_up.model.game_kind import GameKind
from aces_up.model.mistakes import MOST_MISSES
from aces_up.model.puzzle import PuzzleAttempt, TryVerdict
from aces_up.play.modes.exercise import Exercise, TryAgain
from aces_up.play.reducer.moves import resume_automatic_moves
from aces_up.play.reducer.overlays import leave, show
from aces_up.play.table import prompts
from aces_up.play.table.effects import SavePuzzle
from aces_up.play.table.events import ModeEvent, SimpleEvent
from aces_up.play.table.mode import CommandCase, next_of_today
from aces_up.play.table.prompts import Prompt, SimplePrompt
from aces_up.play.table.requests import MistakesRequest
from aces_up.play.table.state import Notice, TableState
from aces_up.play.table.titles import SeriesTitle, Title, msg


@dataclass(frozen=True, kw_only=True)
class MistakeMode(Exercise):
    attempt: PuzzleAttempt
    was_solved_before: bool  # A mistake that is solved twice in a row does not come back.
    misses_before: int
    earlier: tuple[tuple[str, bool], ...]  # (key, mark) for each mistake tried before this one
    still_to_come: int
    game: GameKind | None  # If given, only that game's mistakes are tried.

    needs_coach_first = True  # The best way is not stored, so the coach works it out again.

    @property
    def identity(self) -> Hashable:
        return self.attempt.uid

    @property
    def mark(self) -> bool | None:
        """Whether today's first try was right, or None if it has not been made."""
        verdict = self.attempt.verdict()
        return None if verdict is None else verdict is TryVerdict.FIRST_TRY

    @property
    def is_put_aside(self) -> bool:
        return self.mark is False and self._is_last_chance

    @property
    def _is_last_chance(self) -> bool:
        return self.misses_before + 1 >= MOST_MISSES

    @property
    def ends_a_daily(self) -> bool:
        return self.mark is not None and not self.still_to_come

    def title(self) -> Title:
        marks = (*(mark for _key, mark in self.earlier), self.mark, *[None] * self.still_to_come)
        return SeriesTitle(msg("Your mistakes"), marks, len(self.earlier), self.cards.rules.name)

    def task(self, state: TableState) -> Prompt:
        return prompts.MistakeTask(
            is_first=not self.earlier, is_last_chance=self.mark is None and self._is_last_chance
        )

    def prompt(self, state: TableState) -> Prompt:
        if self.shown and not self.choice:
            return SimplePrompt.COACH_IS_THINKING
        if self.result:
            return prompts.MistakeResult(
                self.result,
                bool(self.mark),
                self.was_solved_before,
                is_last=not self.still_to_come,
                is_put_aside=self.is_put_aside,
                has_lesson=bool(self.choice and self.choice.is_mistake and self.choice.habit),
                today=state.today,
            )
        return super().prompt(state)

    def continue_command(self, state: TableState) -> CommandCase:
        if self.mark is None:  # The player has only looked at their old way, and has not tried yet.
            return CommandCase(TryAgain(), msg("Try again"), 2)
        if self.still_to_come:
            return CommandCase(MistakesRequest(self.game), msg("Next mistake"), 2)
        return (next_of_today(state) or CommandCase(SimpleEvent.CANCEL, msg("Your game")))._replace(rank=2)

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        state = super().with_cards(state, cards)
        return state if self.shown else _with_attempt_changed(state, state=cards)

    def with_stored_attempt(self, state: TableState, attempt: PuzzleAttempt) -> TableState:
        if attempt.uid == self.attempt.uid and attempt != self.attempt:
            return state.with_overlay(replace(self, attempt=attempt))
        return state

    def judged(self, state: TableState, result: Choice) -> TableState:
        return _with_attempt_changed(state, solved=not result.is_mistake, slipped=result.is_mistake)

    def answer_was_shown(self, state: TableState) -> TableState:
        return _with_attempt_changed(state, helped=True)

    def with_choice(self, choice: Choice) -> Self:
        known = replace(self, choice=choice, best=choice.best.moves)
        return known.restarted(self.shown) if self.shown else known


def _with_attempt_changed(table: TableState, /, **changes: Any) -> TableState:
    """Change and save the day's attempt, unless it has already been marked right or wrong."""
    mode = table.mode
    if not isinstance(mode, MistakeMode) or mode.mark is not None:
        return table
    attempt = replace(mode.attempt, begun=True, **changes)
    return table.with_overlay(replace(mode, attempt=attempt)).with_effect(SavePuzzle(attempt))


def mistakes_tried_so_far(state: TableState) -> tuple[tuple[str, bool], ...]:
    """The keys and the marks of the mistakes that have been tried since the player last left the mode."""
    mode = state.mode
    if not isinstance(mode, MistakeMode):
        return ()
    if mode.mark is None:
        return mode.earlier
    return (*mode.earlier, (str(mode.attempt.subject), mode.mark))


@dataclass(frozen=True)
class OpenMistake(ModeEvent):
    attempt: PuzzleAttempt  # with the suits and piles swapped, and with any moves already made today
    played: tuple[Move, ...]  # the mistake, in the same disguise
    was_solved_before: bool
    misses_before: int
    still_to_come: int
    game: GameKind | None

    def apply(self, state: TableState) -> TableState:
        attempt = self.attempt
        mode = MistakeMode(
            attempt.state,
            attempt.start,
            played=self.played,
            attempt=attempt,
            was_solved_before=self.was_solved_before,
            earlier=mistakes_tried_so_far(state),
            misses_before=self.misses_before,
            still_to_come=self.still_to_come,
            game=self.game,
        )
        state = show(state, mode)
        if not state.can_undo:
            return state
        return resume_automatic_moves(mode.with_cards(state, attempt.state))  # The row may have ended.


@dataclass(frozen=True)
class NoMistakeIsDue(ModeEvent):
    has_unjudged_games: bool

    def apply(self, state: TableState) -> TableState:
        if isinstance(state.mode, MistakeMode):  # The remaining mistakes were tried in another window.
            state = leave(state)
        return state.with_notice(
            Notice.GAMES_ARE_UNJUDGED if self.has_unjudged_games else Notice.NO_MISTAKE_IS_DUE
        )
