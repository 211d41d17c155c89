"""A game as it is saved: its state, and what the statistics need to know about it."""

import os
import sqlite3
import time
from dataclasses import dataclass, field, replace
from datetime import date

from aces_up.core.cards import CARD_NAMED
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.rules import RULE_SETS
from aces_up.core.state import GameState
from aces_up.storage.errors import DamagedGame


@dataclass(frozen=True, slots=True)
class SavedGame:
    state: GameState
    level: str = "random"  # or easy, medium, hard or daily
    daily: date | None = None
    seconds: float = 0.0
    begun: bool = False  # the player has made a move, so the game counts
    helped: bool = False  # by a hint, by the solver, or by having played the deal before
    practice: bool = False  # played on from part of a win, which is counted already
    score: int = 0  # the highest reached, so that undoing costs nothing
    outcome: Status | None = None  # a loss can still become a win, and a win stays
    ended: float | None = None  # when it got that outcome
    clean: bool = False  # settled at the moment of the win
    uid: str = field(default_factory=lambda: os.urandom(12).hex())

    @property
    def record(self) -> Record:
        """The game as far as it is played. A win that was undone is given whole."""
        return (_redone(self.state) if self.outcome is Status.WON else self.state).record

    def would_lose_its_win(self, state: GameState) -> bool:
        """Whether this game is won, and the state no longer has the moves to show for it."""
        return self.outcome is Status.WON and _redone(state).position.status is not Status.WON

    def at(self, state: GameState, *, moved: bool) -> "SavedGame":
        """This game once it has reached a state, by a move of the player's or by undo or redo."""
        game = replace(self, state=state, begun=self.begun or moved)
        if not game.begun or game.outcome is Status.WON:
            return game
        game, status = replace(game, score=max(game.score, state.position.score)), state.position.status
        if status in (Status.PLAYING, game.outcome):
            return game
        clean = status is Status.WON and not (game.helped or state.second_guessed)
        return replace(game, outcome=status, ended=time.time(), clean=clean)

    def to_row(self) -> dict[str, object]:
        state = self.state
        return {
            "uid": self.uid,
            "rules": state.rules.name,
            "deal": state.deck.number,
            "cards": cards_text(state.deck),
            "moves": " ".join(f"{'+' * step.joined}{step.move}" for step in state.steps),
            "cursor": state.cursor,
            "second_guessed": state.second_guessed,
            "level": self.level,
            "daily": self.daily and self.daily.isoformat(),
            "seconds": self.seconds,
            "begun": self.begun,
            "helped": self.helped,
            "practice": self.practice,
            "score": self.score,
            "outcome": self.outcome,
            "ended": self.ended,
            "clean": self.clean,
        }

    @classmethod
    def from_row(cls, row: sqlite3.Row) -> "SavedGame":
        """The game in a row, with every move checked through the core."""
        try:
            return cls(
                _state(row),
                str(row["level"]),
                date.fromisoformat(row["daily"]) if row["daily"] else None,
                float(row["seconds"]),
                bool(row["begun"]),
                bool(row["helped"]),
                bool(row["practice"]),
                int(row["score"]),
                Status(row["outcome"]) if row["outcome"] else None,
                row["ended"],
                bool(row["clean"]),
                row["uid"],
            )
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
            raise DamagedGame from error


def cards_text(deck: Deck) -> str:
    return " ".join(map(str, deck.cards))


def _redone(state: GameState) -> GameState:
    return replace(state, cursor=len(state.steps))


def _state(row: sqlite3.Row) -> GameState:
    deck = Deck(tuple(CARD_NAMED[name] for name in row["cards"].split()), row["deal"])
    names = row["moves"].split()
    if row["cursor"] not in range(len(names) + 1) or (deck.number and deck != Deck.numbered(deck.number)):
        raise DamagedGame
    record = Record(deck, RULE_SETS[row["rules"]], tuple(MOVE_NAMED[name.lstrip("+")] for name in names))
    state = GameState.replaying(record, [name.startswith("+") for name in names])
    return replace(state, cursor=row["cursor"], second_guessed=bool(row["second_guessed"]))
