"""An attempt at a puzzle as it is saved, and the results from which the player's grade is worked out."""

import os
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.game_kind import GameKind

TOP_GRADE = 8
MOST_STOCK_ROWS = {GameKind.CLASSIC: 3, GameKind.FIRING_SQUAD: 0}  # that a puzzle may start with


class AttemptKind(StrEnum):
    PUZZLE = "puzzle"  # an ordinary one
    FIVE = "five"  # one of the daily five puzzles
    MISTAKE = "mistake"  # a retry of one of the player's own mistakes
    PRACTICE = "practice"  # a puzzle that is opened again; nothing of it is saved


class TryVerdict(StrEnum):
    FIRST_TRY = "first-try"  # solved with no help and no wrong turn
    MISSED = "missed"
    SKIPPED = "skipped"  # left untouched


@dataclass(frozen=True, slots=True)
class PuzzleAttempt:
    """One attempt at a puzzle. A repeated puzzle gets a new attempt."""

    state: GameState  # the whole game, from its first row
    start: int  # how many of its moves come before the puzzle
    grade: int
    rated: bool = True  # The puzzle was chosen for the player's grade, so its result changes that grade.
    begun: bool = False  # the player has made a move, or asked for help
    helped: bool = False
    slipped: bool = False  # The player ended a row in a position that cannot be won.
    solved: bool = False
    uid: str = field(default_factory=lambda: os.urandom(12).hex())
    kind: AttemptKind = AttemptKind.PUZZLE
    day: date | None = None  # the day whose five it belongs to, or on which the mistake was tried
    subject: str | None = None  # the puzzle's number in the daily five, or the key of the mistake
    late: bool = False  # one of a day's five that was begun when that day was over

    @property
    def moves(self) -> tuple[Move, ...]:
        """All the moves from the first row on, including those that are undone."""
        return tuple(step.move for step in self.state.steps)

    def verdict(self, given_up: bool = False) -> TryVerdict | None:
        """How the attempt turned out, or None while it can still be solved at the first try."""
        if self.helped or self.slipped:
            return TryVerdict.MISSED
        if self.solved:
            return TryVerdict.FIRST_TRY
        if given_up:
            return TryVerdict.MISSED if self.begun else TryVerdict.SKIPPED
        return None

    @property
    def record(self) -> Record:
        """The record of the game up to the start of the puzzle."""
        return replace(self.state, cursor=self.start).record

    @property
    def can_be_played(self) -> bool:
        """Whether it starts where its kind can. One that was edited by hand may not."""
        start = replace(self.state, cursor=self.start).position
        game = GameKind.of(start.rules)
        is_small_enough = start.rules == game.usual_rules and start.rows_left <= MOST_STOCK_ROWS[game]
        return not start.is_over and (is_small_enough or self.kind is AttemptKind.MISTAKE)

    def with_state(self, state: GameState) -> "PuzzleAttempt":
        return replace(
            self, state=state, begun=True, solved=self.solved or state.position.status is Status.WON
        )


class PuzzleResult(NamedTuple):
    """The result of an attempt that is solved, or can no longer be solved at the first try."""

    puzzle: str  # `str(PuzzleAttempt.record)`
    grade: int
    rated: bool
    solved: bool
    first_try: bool  # solved with no help and no wrong turn
    is_daily: bool = False  # It is one of a day's five, whose grades do not follow the player's.
