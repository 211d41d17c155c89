"""Schedules the player's mistakes for retrying. The schedule is derived from the games and the tries."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.clock import FIRST_DAY
from aces_up.model.game import JudgedChoice
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, TryVerdict

MOST_MISTAKES_A_DAY = 5
MOST_MISSES = 3  # After this many a mistake is put aside, since its lesson will help more than another try.
_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_SHORTEST_WAIT = timedelta(hours=8).total_seconds()  # so that nothing returns just after midnight
# No change of time zone explains a time that is further ahead than this. The clock was wrong.
_FURTHEST_AHEAD = timedelta(days=2).total_seconds()


class Mistake(NamedTuple):
    key: str  # identifies the mistake, and is the same in every data folder
    record: Record  # the game up to the mistake
    choice: JudgedChoice
    played: tuple[Move, ...]  # the rest of its row, without the deal
    was_solved: bool  # Whether its last try was right. A second right try in a row retires it.
    misses: int = 0

    @property
    def game(self) -> GameKind:
        return GameKind.of(self.record.rules)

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
    key: str
    game: GameKind
    day: date
    when: float
    verdict: TryVerdict


class Turn(NamedTuple):
    """The next mistake of one played game. The longest waiting sorts first, and then the costliest."""

    since: date
    gain: float  # its cost, negated
    origin: str  # the uid that all copies of its game share
    game: GameKind
    uid: str  # of the copy that it was made in
    due_count: int  # how many of that game's mistakes are due


class Schedule(NamedTuple):
    since: date
    was_solved: bool = False
    misses: int = 0


class TodaysMistakes(NamedTuple):
    due: Sequence[Mistake]  # still to be tried today, in order
    tried: int
    waiting: Counter[GameKind]  # the others whose time has come, but not their turn

    def due_in(self, game: GameKind | None) -> list[Mistake]:
        """Those of one game, or with None those of both."""
        return [mistake for mistake in self.due if game in (None, mistake.game)]


def mistake_key(origin: str, row: int) -> str:
    """`origin` is the uid that all copies of its game share."""
    return f"{origin}-{row}"


def origin_of_mistake(key: str) -> str:
    return key.rpartition("-")[0]


def schedule_if_due(made: float, tries: Iterable[MistakeTry], now: float) -> Schedule | None:
    """None if the mistake's time has not come, or it is learned or put aside. `tries` are oldest first.

    What was played with the clock ahead counts as played as early as it could have been.
    """
    is_dated = made < now + _FURTHEST_AHEAD
    latest = made if is_dated else 0.0
    due = date.fromtimestamp(made) + _DAY if is_dated else FIRST_DAY
    is_solved, misses = False, 0
    for one in tries:
        day = due
        if one.when < now + _FURTHEST_AHEAD:
            day, latest = one.day, one.when
        if one.verdict is TryVerdict.MISSED:
            due, is_solved, misses = day + _DAY, False, misses + 1
        elif one.verdict is TryVerdict.SKIPPED or (is_solved and day < due):
            # A second solution within the week, made in another data folder, does not count.
            due = max(due, day + _DAY)
        elif is_solved:
            return None
        else:
            due, is_solved = day + _WEEK, True
    is_due = misses < MOST_MISSES and due <= date.fromtimestamp(now) and now - latest >= _SHORTEST_WAIT
    return Schedule(due, is_solved, misses) if is_due else None


def in_turn(turns: Iterable[Turn], tried_today: Sequence[MistakeTry]) -> Iterator[Turn]:
    """The order in which the day goes on. The two games alternate, and one played game gives one a day."""
    taken = Counter(one.game for one in tried_today)
    origins = {origin_of_mistake(one.key) for one in tried_today}
    ordered = sorted(turn for turn in turns if turn.origin not in origins)
    queues = [deque(turn for turn in ordered if turn.game is game) for game in GameKind]
    while queues := [queue for queue in queues if queue]:
        turn = min(queues, key=lambda queue: (taken[queue[0].game], queue[0])).popleft()
        taken[turn.game] += 1
        yield turn
