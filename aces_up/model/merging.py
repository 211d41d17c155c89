"""Merges copies of one game, or of one attempt at a puzzle, that come from different windows or folders.

No move and no result is ever lost. If one copy continues another, the longer is kept. If they have diverged,
both are kept, and `counting` says which counts. Times are used only to choose between endings.

`merge_games` and `merge_attempts` give the same result whatever the order, the grouping and the repeats of
their input. So folders that have exchanged their histories end up the same.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from aces_up.core.moves import Move
from aces_up.core.position import Status
from aces_up.core.state import GameState
from aces_up.model.game import Game, Skill
from aces_up.model.puzzle import PuzzleAttempt, TryVerdict

T = TypeVar("T")

COPY_MARK = "~"  # The first copy has the game's own uid. The others add this mark and a number.
_OUTCOMES = (None, Status.LOST, Status.WON)  # in the order in which a game can have them
RECORD_UID_PREFIX = "record-"  # The uid of a game that was imported from a plain record begins with this.


def origin_of(uid: str) -> str:
    """The uid that all copies of a game or an attempt have in common."""
    return uid.partition(COPY_MARK)[0]


# Games.


class GameCopy(NamedTuple):
    """One stored copy of a game, with the facts that storage adds. Times are Unix times."""

    game: Game
    updated: float  # the time of its latest move
    ended: float | None = None  # when it got its outcome
    first_ended: float | None = None
    left: bool = False  # The player has gone on to another game.
    reopened: int = 0  # how often the player has come back to it after leaving it
    clock_shift: float = 0.0  # Added to its times, it gives the order of play. See `storage.play_order`.
    counts_apart: bool = False  # The first release counted it beside the other games of its deal.


def merge_games(copies: Iterable[GameCopy]) -> list[GameCopy]:
    """The copies of one game that are kept. The first to end, or else the furthest played, comes first."""
    given = list(copies)
    shared = [_with_shared_facts(copy, given) for copy in given]
    kept = _drop_contained_copies(
        shared, lambda one, other: continues(one.game, other.game), _game_preference_key
    )
    kept.sort(key=_precedence_key)
    return [
        copy._replace(game=replace(copy.game, uid=_copy_uid(copy.game.uid, number), superseded=False))
        for number, copy in enumerate(kept)
    ]


def continues(game: Game, other: Game) -> bool:
    """Whether this game has every move and every result of the other."""
    lines = (game.moves, game.ending.moves) if game.ending else (game.moves,)
    has_ending = other.ending is None or (game.ending is not None and game.ending.moves == other.ending.moves)
    return (
        game.state.opening == other.state.opening
        and any(_begins_with(line, other.moves) for line in lines)
        and has_ending
        and _OUTCOMES.index(game.outcome) >= _OUTCOMES.index(other.outcome)
        and game.score >= other.score
    )


def merge_skills(skills: Iterable[Skill | None]) -> Skill | None:
    """Combine the judgements that several folders have made of the same ending."""
    found = [skill for skill in skills if skill]
    if not found:
        return None
    freshest = max(found, key=lambda skill: (skill.freshness, repr(skill.choices)))
    return min(found, key=lambda skill: skill[:4]).with_choices_of(freshest)


def _with_shared_facts(copy: GameCopy, copies: Sequence[GameCopy]) -> GameCopy:
    """The copy with the facts that hold for all copies.

    If any copy had help, all have. If several reached the same ending, all get the earliest one's details.
    """
    game = copy.game
    state = replace(game.state, second_guessed=any(other.game.state.second_guessed for other in copies))
    game = replace(game, state=state, helped=any(other.game.helped for other in copies))
    copy = copy._replace(counts_apart=any(other.counts_apart for other in copies))
    if not game.ending:
        return copy._replace(game=game)
    alike = [other for other in copies if other.game.ending and other.game.ending.moves == game.ending.moves]
    first = min(alike, key=lambda other: (other.first_ended, other.game.ending, other.game.late))
    skill = merge_skills(other.game.skill for other in alike)
    game = replace(game, ending=first.game.ending, late=first.game.late, skill=skill)
    ended = _earliest_end_time(copy, first.first_ended) if game.outcome is Status.LOST else copy.ended
    return copy._replace(game=replace(game, ended=ended), ended=ended, first_ended=first.first_ended)


def _earliest_end_time(copy: GameCopy, first_ended: float | None) -> float:
    return min((when for when in (copy.ended, first_ended) if when is not None), default=0.0)


def _game_preference_key(copy: GameCopy) -> tuple[Any, ...]:
    """A sort key. Among copies with the same moves and results, the one with the greatest key is kept."""
    game = copy.game
    won_at = (copy.ended or 0.0) if game.outcome is Status.WON else 0.0
    return (
        (-won_at, game.clean),
        (len(game.moves), copy.reopened, copy.left, game.state.cursor, game.begun, game.seconds),
        # The remaining fields only break ties, so that every computer picks the same copy.
        (
            not game.practice,
            not game.late,
            game.level,
            str(game.daily),
            copy.updated,
            copy.clock_shift,
            _comparable_steps(game.state),
        ),
        -(copy.ended or 0.0),
    )


def _precedence_key(copy: GameCopy) -> tuple[Any, ...]:
    """A sort key. The least is that of the first copy to end, or else of the furthest played."""
    game = copy.game
    return (
        (game.practice, game.outcome is None, _earliest_end_time(copy, copy.first_ended)),
        (-_OUTCOMES.index(game.outcome), not game.begun, copy.left, -game.score, -len(game.moves)),
        # The remaining fields only break ties, so that every computer picks the same copy.
        (origin_of(game.uid), _comparable_steps(game.state), str(game.ending and game.ending.moves)),
    )


# Attempts at puzzles.


class TimedVerdict(NamedTuple):
    """How an attempt turned out, and when that was decided."""

    when: float
    verdict: TryVerdict
    is_late: bool = False  # It is one of a day's five, and was decided when that day was over.


class AttemptCopy(NamedTuple):
    """One stored copy of an attempt at a puzzle, with the facts that storage adds."""

    attempt: PuzzleAttempt
    updated: float
    given_up: bool = False
    decision: TimedVerdict | None = None
    is_spare: bool = False  # Another copy counts in its place.

    @property
    def is_closed(self) -> bool:
        return self.attempt.solved or self.given_up


def merge_attempts(copies: Iterable[AttemptCopy]) -> list[AttemptCopy]:
    """The copies of one attempt that are kept. They differ only in their moves, and the first one counts."""
    given = list(copies)
    attempts = [copy.attempt for copy in given]
    facts: dict[str, Any] = {
        name: any(getattr(attempt, name) for attempt in attempts)
        for name in ("rated", "begun", "helped", "slipped", "solved")
    }
    facts["late"] = min(attempts, key=lambda attempt: (not attempt.begun, attempt.late)).late
    # The verdict of a real try wins over a skip, even if the skip came earlier.
    decision = min(
        (copy.decision for copy in given if copy.decision),
        key=lambda decision: (decision.verdict is TryVerdict.SKIPPED, decision),
        default=None,
    )
    updated = max(copy.updated for copy in given)
    given_up = any(copy.given_up for copy in given)
    return [
        AttemptCopy(
            replace(attempt, uid=_copy_uid(attempt.uid, number), **facts),
            updated,
            given_up,
            decision,
            is_spare=number > 0,
        )
        for number, attempt in enumerate(
            _drop_contained_copies(attempts, attempt_continues, _attempt_preference_key)
        )
    ]


def attempt_continues(attempt: PuzzleAttempt, other: PuzzleAttempt) -> bool:
    """Whether this attempt has every move of the other."""
    return attempt.state.opening == other.state.opening and _begins_with(attempt.moves, other.moves)


def _attempt_preference_key(attempt: PuzzleAttempt) -> tuple[Any, ...]:
    state = attempt.state
    is_won = bool(state.steps) and state.steps[-1].position.status is Status.WON
    return (
        is_won,
        len(state.steps),
        state.cursor,
        state.second_guessed,
        attempt.grade,
        _comparable_steps(state),
    )


# Helpers for both games and attempts.


def _drop_contained_copies(
    copies: Iterable[T], has_all_of: Callable[[T, T], bool], preference: Callable[[T], Any]
) -> list[T]:
    """The copies that no other continues, the most preferred first. Of equal copies, one is kept."""
    kept: list[T] = []
    for copy in sorted(copies, key=preference, reverse=True):
        if not any(has_all_of(other, copy) for other in kept):
            kept = [*(other for other in kept if not has_all_of(copy, other)), copy]
    return kept


def _begins_with(line: tuple[Move, ...], start: tuple[Move, ...]) -> bool:
    return line[: len(start)] == start


def _comparable_steps(state: GameState) -> list[tuple[str, bool]]:
    return [(str(step.move), step.joined) for step in state.steps]


def _copy_uid(uid: str, number: int) -> str:
    return f"{origin_of(uid)}{COPY_MARK}{number}" if number else origin_of(uid)
