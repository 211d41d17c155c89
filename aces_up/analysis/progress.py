"""How a player is doing at one game lately, against what came before."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aces_up.analysis.puzzles import grade_after
from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.model.game_kind import GameKind
from aces_up.model.habits import HabitOpportunities, weakest_habit
from aces_up.model.judged_games import RECENT_GAME_COUNT, JudgedGames
from aces_up.model.puzzle import PuzzleResult
from aces_up.model.trends import Trend, latest_and_before, trend_of, trend_of_successes

PUZZLES_COMPARED = 20  # The grade is set against what it was this many puzzles ago.
_PUZZLES_TO_FIND_THE_GRADE = 15  # Until then the grade only climbs towards the player's skill.
_PUZZLES_TO_HOLD_A_CHANGE = 5  # The grade wanders, so a change counts only once it has lasted.
_GRADE_STANDARD_ERROR = 0.6  # so that one grade up or down is taken for luck


class Change(NamedTuple):
    now: float | None = None  # None while there is nothing to measure
    games: int = 0  # how many games `now` covers
    before: float | None = None  # None while there is too little to compare
    trend: Trend | None = None


def change_in_successes(successes: Sequence[bool]) -> Change:
    """How many of the latest games went well."""
    latest, before = latest_and_before(successes, RECENT_GAME_COUNT)
    if not before:
        return Change(sum(latest), len(latest)) if latest else Change()
    return Change(sum(latest), len(latest), sum(before), trend_of_successes(latest, before))


def change_in_accuracy(games: JudgedGames) -> Change:
    latest, before = map(JudgedGames, latest_and_before(games, RECENT_GAME_COUNT))
    now, then = latest.shown_accuracy, before.shown_accuracy
    if now is None or then is None:
        return Change(now, len(latest))
    # The games' spread is measured over both spans together, since a few big choices can rule either one.
    both = JudgedGames(before + latest)
    lost, stake = sum(game.cost for game in both), sum(game.stake for game in both)
    spread = math.hypot(*(game.cost - game.stake * lost / stake for game in both))
    return Change(now, len(latest), then, trend_of(now - then, 2 * spread / stake))


def change_in_grade(attempts: Sequence[PuzzleResult]) -> Change:
    if not attempts:
        return Change()
    now = grade_after(attempts)
    earlier = attempts[: max(_PUZZLES_TO_FIND_THE_GRADE, len(attempts) - PUZZLES_COMPARED)]
    if len(earlier) == len(attempts):
        return Change(now)
    then = grade_after(earlier)
    gains = [grade_after(attempts[: len(attempts) - ago]) - then for ago in range(_PUZZLES_TO_HOLD_A_CHANGE)]
    return Change(now, before=then, trend=trend_of(min(gains, key=abs), _GRADE_STANDARD_ERROR))


def habits_met(found: Mapping[str, HabitOpportunities], game: GameKind) -> dict[Habit, HabitOpportunities]:
    """The habits of a game that have decided a choice, in the order in which they are taught."""
    return {habit: found[habit] for habit in habits_of(game) if habit in found}


def habit_to_work_on(habits: Mapping[Habit, HabitOpportunities]) -> Habit | None:
    weakest = weakest_habit({str(habit): opportunities for habit, opportunities in habits.items()})
    return Habit(weakest) if weakest else None
