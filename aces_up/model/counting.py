"""Decides which of the games of one deal counts in the statistics.

A deal can have several: copies of a game that have parted, games that were begun in different data folders,
and a daily deal that was also played by its number. It counts once, and a win is not taken away. The answer
depends only on the games, so folders that have exchanged their histories agree.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from aces_up.core.position import Status


class Rival(NamedTuple):
    """What decides whether a game counts. It is read without replaying the game's moves."""

    uid: str
    daily: str | None  # its day, if it is a daily deal
    outcome: str | None
    first_ended: float | None
    begun: bool
    left: bool
    score: int
    length: int


class Standing(NamedTuple):
    spare: bool = False  # Another game of its deal counts in its place.
    superseded: bool = False  # It is spare for good, and is not a day's result either.
    retried: bool = False  # Another game of its deal ended first, so it is neither clean nor judged.


def standings(rivals: Sequence[Rival]) -> dict[str, Standing]:
    """The standing of each game of one deal, by uid. Practice games are no rivals."""
    if len(rivals) == 1:
        return {rivals[0].uid: Standing()}
    ranked = sorted(rivals, key=_precedence_key)
    return {rival.uid: _standing(rival, ranked) for rival in ranked}


def _standing(rival: Rival, ranked: Sequence[Rival]) -> Standing:
    first, counted = ranked[0], _counted_game(ranked)
    if rival is counted:
        superseded = False
    elif rival.daily:
        of_its_day = _first_of_day(rival.daily, ranked)
        superseded = rival is not of_its_day and of_its_day.outcome is not None
    else:
        could_still_count = rival.outcome is None and not _has_final_result(counted)
        superseded = not could_still_count
    return Standing(
        rival is not counted, superseded, retried=rival is not first and first.outcome is not None
    )


def _counted_game(ranked: Sequence[Rival]) -> Rival:
    """The first to end. A later win takes its place, as a win after an undo would, unless it is a daily."""
    first = ranked[0]
    if _has_final_result(first):
        return first
    wins = (rival for rival in ranked if rival.outcome == Status.WON)
    return next((win for win in wins if not win.daily or win is _first_of_day(win.daily, ranked)), first)


def _first_of_day(day: str, ranked: Sequence[Rival]) -> Rival:
    return next(rival for rival in ranked if rival.daily == day)


def _has_final_result(rival: Rival) -> bool:
    return rival.outcome == Status.WON or (rival.daily is not None and rival.outcome is not None)


def _precedence_key(rival: Rival) -> tuple[Any, ...]:
    """A sort key: first the games that have ended, the earliest first, and then the furthest played."""
    return (
        (rival.outcome is None, rival.first_ended or 0.0, rival.outcome != Status.WON),
        (not rival.begun, rival.left, -rival.score, -rival.length),
        rival.uid,  # This only breaks ties, so that every computer picks the same game.
    )
