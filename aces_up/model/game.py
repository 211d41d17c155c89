"""A game as it is saved: its state, and what the statistics need to know about it."""

import os
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from aces_up.core.moves import Deal, Move
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.state import GameState

GAME_LEVELS = ("random", "easy", "medium", "hard", "daily")
SEVERITIES = ("slip", "mistake", "blunder")
LEAST_STAKE_IN_POINTS = 2.0  # If a whole game had less at stake, its accuracy as a percentage would mislead.


class FirstEnding(NamedTuple):
    """How a game ended the first time. Only this is judged, since afterwards the stock is known."""

    moves: tuple[Move, ...]
    score: int
    helped: bool  # True if the player had had help by then, or had changed a move after seeing more cards.


class JudgedChoice(NamedTuple):
    """The part of the review of one choice that is saved."""

    row: int
    start: int  # how many moves into the game, as it first ended, the player left the best way
    cost: float  # in points of the coach's `worth_in_points`
    severity: str | None  # slip, mistake or blunder; None for a choice that was fine
    habit: str | None  # the habit that decided the best way, whether or not the player found it

    @property
    def is_worth_retrying(self) -> bool:
        """Whether the player is later asked to try this choice again. A slip is too small for that."""
        return self.severity in ("mistake", "blunder")


class Skill(NamedTuple):
    """How well an ending was played."""

    par: int
    cost: float  # the sum of the costs of its choices, each capped
    stake: float  # the sum of what was at stake in its choices, each capped
    marks: tuple[bool, ...]  # for each choice, true if it was no mistake
    choices: tuple[JudgedChoice, ...] | None = None  # None if it was judged by an earlier release
    # True if the choices are from a release that knew fewer habits. They serve until judged again.
    is_outdated: bool = False

    @property
    def freshness(self) -> tuple[bool, bool]:
        """A sort key: no choices, then outdated ones, then this release's."""
        return self.choices is not None, not self.is_outdated

    def with_choices_of(self, other: "Skill") -> "Skill":
        """Par and accuracy never change once they are stored, but the choices may be judged again."""
        return self._replace(choices=other.choices, is_outdated=other.is_outdated)

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(self.cost, self.stake)


def shown_accuracy(cost: float, stake: float) -> float | None:
    """The accuracy, or None if so little was at stake that a percentage would mislead."""
    return accuracy_of(cost, stake) if stake >= LEAST_STAKE_IN_POINTS else None


def accuracy_of(cost: float, stake: float) -> float | None:
    return 1 - cost / stake if stake else None


@dataclass(frozen=True, slots=True)
class Game:
    state: GameState
    level: str = "random"  # one of GAME_LEVELS
    daily: date | None = None
    seconds: float = 0.0
    begun: bool = False  # the player has made a move
    helped: bool = False  # The player had a hint, asked the solver, or had seen more of the deal elsewhere.
    practice: bool = False  # The game is left out of the statistics.
    score: int = 0  # the highest score reached, so that an undo never lowers it
    outcome: Status | None = None
    # When the game got its outcome. `Saves` sets this.
    ended: float | None = field(default=None, compare=False)
    clean: bool = False  # Won without help. This is decided at the moment of the win.
    uid: str = field(default_factory=lambda: os.urandom(12).hex())
    ending: FirstEnding | None = None
    skill: Skill | None = None
    late: bool = False  # a daily deal that did not end on time, or no longer can
    superseded: bool = False  # Another game of its deal has the result, which this one cannot change.

    @property
    def is_practice(self) -> bool:
        """Whether the game is left out of the statistics."""
        return self.practice or self.superseded

    @property
    def has_final_result(self) -> bool:
        """Whether the outcome can no longer change.

        Undo can turn a loss into a win, except in a daily deal.
        """
        return self.outcome is Status.WON or (self.daily is not None and self.outcome is not None)

    @property
    def moves(self) -> tuple[Move, ...]:
        """All the game's moves, including those that are undone."""
        return tuple(step.move for step in self.state.steps)

    @property
    def rows_seen(self) -> int:
        """How many rows its moves have dealt, after the first."""
        return (self.ending.moves if self.ending else self.moves).count(Deal())

    @property
    def state_to_show(self) -> GameState:
        """The game up to its current move. For a win, or a game undone to its start, all its moves."""
        is_whole = self.outcome is Status.WON or not self.state.cursor
        return _with_all_moves_redone(self.state) if is_whole else self.state

    @property
    def record(self) -> Record:
        return self.state_to_show.record

    @property
    def ending_record(self) -> Record | None:
        return Record(self.state.deck, self.state.rules, self.ending.moves) if self.ending else None

    @property
    def history_record(self) -> Record:
        """The record that represents the game in the history. It shows the result even after an undo."""
        whole = _with_all_moves_redone(self.state)
        has_moves_of_result = self.outcome is Status.WON or (whole.position.is_over and not self.daily)
        return whole.record if has_moves_of_result else self.ending_record or whole.record

    def assisted(self) -> "Game":
        """A copy marked as played with help. Help that comes after a final result changes nothing."""
        return self if self.helped or self.has_final_result else replace(self, helped=True)

    def would_lose_its_win(self, state: GameState) -> bool:
        """Whether this game is won, and `state` no longer contains the winning moves."""
        return self.outcome is Status.WON and _with_all_moves_redone(state).position.status is not Status.WON

    def with_state(self, state: GameState, *, moved: bool) -> "Game":
        """A copy at this state, with its score and outcome updated.

        `moved` is false for an undo or a redo.
        """
        position = state.position
        begun = self.begun or moved
        if not begun or self.has_final_result:
            return replace(self, state=state, begun=begun)
        game = replace(self, state=state, begun=True, score=max(self.score, position.score))
        if not position.is_over:
            return game
        helped = self.helped or self.practice or state.second_guessed
        # A game from format 1 can have an outcome and no ending. Its player has seen the whole stock.
        ending = self.ending or FirstEnding(state.record.moves, position.score, helped or bool(self.outcome))
        clean = position.status is Status.WON and not helped
        return replace(game, outcome=position.status, clean=clean, ending=ending)


def _with_all_moves_redone(state: GameState) -> GameState:
    return replace(state, cursor=len(state.steps))
