"""A puzzle as it is saved, and what the player's grade is worked out from."""

import os
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.state import GameState


@dataclass(frozen=True, slots=True)
class PuzzleAttempt:
    """One try at a puzzle. One that comes back later is another."""

    state: GameState  # the whole game, from its first row
    start: int  # how many of its moves come before the puzzle
    grade: int
    rated: bool = True  # chosen for the player's grade, and so it moves that grade
    begun: bool = False  # the player has made a move, or asked for help
    helped: bool = False
    slipped: bool = False  # a row ended on a table that cannot be won
    solved: bool = False
    uid: str = field(default_factory=lambda: os.urandom(12).hex())

    @property
    def record(self) -> Record:
        """The puzzle as it was set."""
        return replace(self.state, cursor=self.start).record

    def at(self, state: GameState) -> "PuzzleAttempt":
        return replace(
            self, state=state, begun=True, solved=self.solved or state.position.status is Status.WON
        )


class PuzzleResult(NamedTuple):
    """A try that is decided: solved, or past being solved at the first try."""

    puzzle: str  # `str(PuzzleAttempt.record)`
    grade: int
    rated: bool
    solved: bool
    first_try: bool  # solved with no help and no wrong turn
