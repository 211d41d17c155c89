"""A game as it is saved: its state, and what the statistics need to know about it."""

import os
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from aces_up.core.moves import Deal, Move
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.state import GameState

SEVERITIES = ("slip", "mistake", "blunder")
LEAST_STAKE = 2.0  # in a whole game; a percentage of less would mislead


class FirstEnding(NamedTuple):
    """How a game ended the first time. Only this is judged, since afterwards the stock is known."""

    moves: tuple[Move, ...]
    score: int
    helped: bool  # by then the game was helped or second-guessed


class JudgedChoice(NamedTuple):
    """What is kept of the review of one choice."""

    row: int
    start: int  # how many of the ending's moves came before the player's way parted from the best
    cost: float
    severity: str | None  # slip, mistake or blunder; None for a choice that was fine
    habit: str | None  # the habit that decided the best way, whether or not the player found it

    @property
    def is_worth_retrying(self) -> bool:
        """Whether the player is later asked to try it again. A slip is too small for that."""
        return self.severity in ("mistake", "blunder")


class Skill(NamedTuple):
    """How well an ending was played."""

    par: int
    cost: float  # of all its choices, each capped
    stake: float  # likewise
    marks: tuple[bool, ...]  # true for each sound choice
    choices: tuple[JudgedChoice, ...] | None = None  # None if it was judged by an earlier release

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(self.cost, self.stake)


def shown_accuracy(cost: float, stake: float) -> float | None:
    """None where so little was at stake that a percentage would mislead."""
    return accuracy_of(cost, stake) if stake >= LEAST_STAKE else None


def accuracy_of(cost: float, stake: float) -> float | None:
    return 1 - cost / stake if stake else None


@dataclass(frozen=True, slots=True)
class Game:
    state: GameState
    level: str = "random"  # or easy, medium, hard or daily
    daily: date | None = None
    seconds: float = 0.0
    begun: bool = False  # the player has made a move
    helped: bool = False  # by a hint, by the solver, or by having played the deal before
    practice: bool = False  # it counts for nothing
    score: int = 0  # the highest reached, so that undoing costs nothing
    outcome: Status | None = None
    ended: float | None = field(default=None, compare=False)  # when it got that outcome; `Saves` stamps it
    clean: bool = False  # settled at the moment of the win
    uid: str = field(default_factory=lambda: os.urandom(12).hex())
    ending: FirstEnding | None = None
    skill: Skill | None = None
    late: bool = False  # a daily deal that was begun after its day
    superseded: bool = False  # Another copy of it, or another game of its day, has ended first.

    @property
    def is_practice(self) -> bool:
        """Whether it counts for nothing."""
        return self.practice or self.superseded

    @property
    def has_final_result(self) -> bool:
        """A loss can still become a win, unless it is a daily deal's."""
        return self.outcome is Status.WON or (self.daily is not None and self.outcome is not None)

    @property
    def moves(self) -> tuple[Move, ...]:
        """All its moves, also those that are undone."""
        return tuple(step.move for step in self.state.steps)

    @property
    def rows_seen(self) -> int:
        """How many rows its moves have dealt, after the first."""
        return (self.ending.moves if self.ending else self.moves).count(Deal())

    @property
    def state_to_show(self) -> GameState:
        """The game as far as it is played. A win, or a game that is undone to its start, is given whole."""
        is_whole = self.outcome is Status.WON or not self.state.cursor
        return _redone(self.state) if is_whole else self.state

    @property
    def record(self) -> Record:
        return self.state_to_show.record

    @property
    def ending_record(self) -> Record | None:
        return Record(self.state.deck, self.state.rules, self.ending.moves) if self.ending else None

    @property
    def history_record(self) -> Record:
        """The one record that stands for the game in a history: no undo takes its result away."""
        whole = _redone(self.state)
        has_moves_of_result = self.outcome is Status.WON or (whole.position.is_over and not self.daily)
        return whole.record if has_moves_of_result else self.ending_record or whole.record

    def assisted(self) -> "Game":
        """This game once the player has had help. Help that comes after a final result changes nothing."""
        return self if self.helped or self.has_final_result else replace(self, helped=True)

    def would_lose_its_win(self, state: GameState) -> bool:
        """Whether this game is won, and the state no longer has the moves to show for it."""
        return self.outcome is Status.WON and _redone(state).position.status is not Status.WON

    def with_state(self, state: GameState, *, moved: bool) -> "Game":
        """This game once it has reached a state, by a move of the player's or by undo or redo."""
        position, begun = state.position, self.begun or moved
        if not begun or self.has_final_result:
            return replace(self, state=state, begun=begun)
        game = replace(self, state=state, begun=True, score=max(self.score, position.score))
        if not position.is_over:
            return game
        helped = self.helped or state.second_guessed
        # A game from format 1 can have an outcome and no ending. Its player has seen the whole stock.
        ending = self.ending or FirstEnding(state.record.moves, position.score, helped or bool(self.outcome))
        clean = position.status is Status.WON and not helped
        return replace(game, outcome=position.status, clean=clean, ending=ending)


def _redone(state: GameState) -> GameState:
    return replace(state, cursor=len(state.steps))
