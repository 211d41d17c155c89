"""Schedules the player's mistakes for retrying. The schedule is derived from the games and the tries."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.game import JudgedChoice
from aces_up.model.merging import origin_of
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, TryVerdict

MOST_MISTAKES_A_DAY = 5
_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)


class Mistake(NamedTuple):
    key: str  # identifies the mistake, and is the same in every data folder
    record: Record  # the game up to the mistake
    choice: JudgedChoice
    played: tuple[Move, ...]  # the rest of its row, without the deal
    was_solved: bool  # Whether its last try was right. A second right try in a row retires it.

    def attempt(self, state: GameState, today: date) -> PuzzleAttempt:
        """Today's attempt at this mistake.

        Its uid is the same in every window and folder, so a day has only one.
        """
        return PuzzleAttempt(
            state,
            start=state.cursor,
            grade=0,
            rated=False,
            uid=f"mistake-{self.key}-{today}",
            kind=AttemptKind.MISTAKE,
            day=today,
            subject=self.key,
        )


class MistakeTry(NamedTuple):
    day: date
    verdict: TryVerdict


def mistake_key(game_uid: str, choice: JudgedChoice) -> str:
    return f"{origin_of(game_uid)}-{choice.row}"


def was_last_solved(tries: Iterable[MistakeTry]) -> bool:
    verdicts = [verdict for _day, verdict in sorted(tries) if verdict is not TryVerdict.SKIPPED]
    return verdicts[-1:] == [TryVerdict.FIRST_TRY]


def due_day(made: date, tries: Iterable[MistakeTry]) -> date | None:
    """The day from which a mistake is due to be retried, or None once it has been solved twice in a row."""
    due = made + _DAY
    is_solved = False
    for day, verdict in sorted(tries):
        if verdict is TryVerdict.MISSED:
            due = day + _DAY
            is_solved = False
        elif verdict is TryVerdict.SKIPPED or (is_solved and day < due):
            # A second solution within the week, made in another data folder, does not count.
            due = max(due, day + _DAY)
        elif is_solved:
            return None
        else:
            due = day + _WEEK
            is_solved = True
    return due
