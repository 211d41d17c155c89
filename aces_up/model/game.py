"""A game as it is saved: its state, and what the statistics need to know about it."""

import os
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.state import GameState


class Ending(NamedTuple):
    """How a game ended the first time. Only this is judged, since afterwards the stock is known."""

    moves: tuple[Move, ...]
    score: int
    helped: bool  # by then the game was helped or second-guessed


class Skill(NamedTuple):
    """How well an ending was played."""

    par: int
    cost: float  # of all its choices, each capped
    stake: float  # likewise
    marks: tuple[bool, ...]  # true for each sound choice

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(self.cost, self.stake)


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
    outcome: Status | None = None  # a loss can still become a win, but for a daily deal's
    ended: float | None = field(default=None, compare=False)  # when it got that outcome; `Saves` stamps it
    clean: bool = False  # settled at the moment of the win
    uid: str = field(default_factory=lambda: os.urandom(12).hex())
    ending: Ending | None = None
    skill: Skill | None = None

    @property
    def shown(self) -> GameState:
        """The game as far as it is played. A win that was undone is given whole."""
        return _redone(self.state) if self.outcome is Status.WON else self.state

    @property
    def record(self) -> Record:
        return self.shown.record

    @property
    def ending_record(self) -> Record | None:
        return Record(self.state.deck, self.state.rules, self.ending.moves) if self.ending else None

    def would_lose_its_win(self, state: GameState) -> bool:
        """Whether this game is won, and the state no longer has the moves to show for it."""
        return self.outcome is Status.WON and _redone(state).position.status is not Status.WON

    def at(self, state: GameState, *, moved: bool) -> "Game":
        """This game once it has reached a state, by a move of the player's or by undo or redo."""
        position, begun = state.position, self.begun or moved
        if not begun or self.outcome is Status.WON or (self.daily and self.outcome):
            return replace(self, state=state, begun=begun)
        game = replace(self, state=state, begun=True, score=max(self.score, position.score))
        if not position.is_over:
            return game
        helped = self.helped or state.second_guessed
        # A game from format 1 can have an outcome and no ending. Its player has seen the whole stock.
        ending = self.ending or Ending(state.record.moves, position.score, helped or self.outcome is not None)
        clean = position.status is Status.WON and not helped
        return replace(game, outcome=position.status, clean=clean, ending=ending)


def _redone(state: GameState) -> GameState:
    return replace(state, cursor=len(state.steps))
