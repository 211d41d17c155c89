"""The tests that a position must pass to teach a habit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from aces_up.analysis.coach.coach import row_ends
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review.contrast import cards_in_play, under_aces
from aces_up.analysis.review.habits import Habit, habits_of, has_ace_free_pile
from aces_up.analysis.review.reviewer import judge_try
from aces_up.analysis.review.severity import severity_of
from aces_up.analysis.review.ways import Way, steps_of, way_to
from aces_up.core.cards import Card
from aces_up.core.moves import Discard, ToReserve
from aces_up.core.position import Position, Status
from aces_up.model.game_kind import GameKind


@dataclass(frozen=True, slots=True)
class Dilemma:
    """A position with a tempting wrong way, in which a habit finds the best way."""

    start: Position
    best: Way
    tempting: Way
    wrong: tuple[Way, ...]  # all the ways that are a slip or worse
    way_count: int  # how many different positions the row can end in

    @property
    def difficulty(self) -> tuple[int, float]:
        """A sort key: how much there is to look at, and then how close the tempting way is to the best."""
        return 2 * len(
            cards_in_play(self.start)
        ) + self.way_count, self.tempting.worth_in_points - self.best.worth_in_points

    @property
    def length(self) -> int:
        """How many moves the best way has, not counting discards."""
        return _count_moves_without_discards(self.best)

    @property
    def discards(self) -> int:
        return self.best.end.score - self.start.score

    @property
    def tempting_discards(self) -> int:
        return self.tempting.end.score - self.start.score


def habit_rank(habit: Habit, end: Position) -> tuple[int, ...]:
    """How a player with this habit, and no coach, ranks the end of a row. Higher is better."""
    is_free = end.reserve is None
    match habit:
        case Habit.ACES:
            return (-len(under_aces(end)),)
        case Habit.CHAINS | Habit.LAST_ROW:
            return (end.score,)
        case Habit.FREE_RESERVE:
            return (is_free,)
        case Habit.BORROW | Habit.WAIT:
            return is_free, end.score
        case Habit.SHORT_PILES:
            return is_free, -sum(sorted(map(len, end.piles))[:2])
        case Habit.ACE_FREE:
            return is_free, has_ace_free_pile(end)


def ways_from(start: Position) -> list[Way]:
    """One way to each position in which the row can end, the best first."""
    return [way_to(end, start) for end in row_ends(PlayerView.of(start))]


def dilemma_at(start: Position, ways: Sequence[Way], habit: Habit) -> Dilemma | None:
    """The position as a dilemma, or None unless the habit and the coach approve of the same ways."""
    best = ways[0]
    if (habit == Habit.LAST_ROW) == bool(start.stock) or best.end.status == Status.LOST:
        return None
    if bool(start.beaten) != (habit == Habit.WAIT):
        return None
    wrong = [way for way in ways if severity_of(best.worth_in_points - way.worth_in_points, start.rules)]
    top_rank = max(habit_rank(habit, way.end) for way in ways)
    against_habit = [way for way in ways if habit_rank(habit, way.end) < top_rank]
    # Positions in which waiting pays are rare, so that lesson accepts a looser match.
    is_decided = set(wrong) <= set(against_habit) if habit == Habit.WAIT else wrong == against_habit
    tempting = _tempting_way(habit, start, wrong) if is_decided else None
    if tempting is None or not severity_of(best.worth_in_points - tempting.worth_in_points, start.rules):
        return None
    return Dilemma(start, best, tempting, tuple(wrong), len(ways))


def is_explained(dilemma: Dilemma, habit: Habit) -> bool:
    """Whether the review names this habit for the tempting way, and no later habit for any wrong way."""
    habits = habits_of(GameKind.of(dilemma.start.rules))
    taught = habits[: habits.index(habit) + 1]
    if _missed_habit(dilemma.start, dilemma.tempting) != habit:
        return False
    return habit == Habit.WAIT or all(_missed_habit(dilemma.start, way) in taught for way in dilemma.wrong)


def _tempting_way(habit: Habit, start: Position, wrong: Sequence[Way]) -> Way | None:
    """The wrong way that a player who knows only the earlier habits is likeliest to take."""
    if habit == Habit.WAIT:
        discards = start.sweep()
        afterwards = ways_from(reduce(Position.play, discards, start))[0]
        return replace(afterwards, moves=(*discards, *afterwards.moves))
    if habit not in (Habit.FREE_RESERVE, Habit.LAST_ROW):
        wrong = [way for way in wrong if way.end.reserve is None]
    if habit == Habit.BORROW:
        wrong = [way for way in wrong if not any(isinstance(move, ToReserve) for move in way.moves)]
    if habit in (Habit.CHAINS, Habit.LAST_ROW):
        return max(wrong, key=lambda way: _first_impression(start, way), default=None)
    return max(wrong, key=lambda way: (way.end.score, -_count_moves_without_discards(way)), default=None)


def _first_impression(start: Position, way: Way) -> tuple[int, bool]:
    """How good the first move looks: the cards that go at once, and whether it moves an ace."""
    for step in steps_of(start, way.moves):
        if step.card:
            return len(step.discards), step.card.is_ace
    return 0, False


def _missed_habit(start: Position, way: Way) -> Habit | None:
    choice = judge_try(start, way.moves)
    return choice.habit if choice else None


def _count_moves_without_discards(way: Way) -> int:
    return sum(not isinstance(move, Discard) for move in way.moves)


def _first_card_moved(start: Position, way: Way) -> Card | None:
    return next((step.card for step in steps_of(start, way.moves) if step.card), None)


def _first_move_misleads(dilemma: Dilemma) -> bool:
    """Whether the tempting way begins with another card, which looks at least as good."""
    if _first_card_moved(dilemma.start, dilemma.best) in (
        None,
        _first_card_moved(dilemma.start, dilemma.tempting),
    ):
        return False
    return _first_impression(dilemma.start, dilemma.tempting) >= _first_impression(
        dilemma.start, dilemma.best
    )


def _has_one_gap(dilemma: Dilemma) -> bool:
    return len(dilemma.start.gaps) == 1 and not dilemma.start.reserve


def _has_no_gap_and_empty_reserve(dilemma: Dilemma) -> bool:
    """Whether there is no gap and the reserve is empty, so that the first move must be to the reserve."""
    return not dilemma.start.gaps and not dilemma.start.reserve


def _fills_gap_from_pile(dilemma: Dilemma) -> bool:
    """Whether the tempting way leaves the reserve's card where it is."""
    return dilemma.start.reserve is not None and dilemma.tempting.end.reserve == dilemma.start.reserve


PositionFilter = Callable[[Dilemma], bool]

# For each lesson, the conditions that its three positions must meet, easiest first.
POSITION_FILTERS: dict[str, tuple[PositionFilter, PositionFilter, PositionFilter]] = {
    "classic/aces": (
        lambda dilemma: dilemma.length == 1 and dilemma.discards == dilemma.tempting_discards == 0,
        lambda dilemma: dilemma.length == 1 and dilemma.discards == dilemma.tempting_discards > 0,
        lambda dilemma: (
            dilemma.length == 2
            and _has_one_gap(dilemma)
            and _first_move_misleads(dilemma)
            and dilemma.tempting_discards > 0
        ),
    ),
    "classic/last-row": (
        lambda dilemma: dilemma.length == 2 and _has_one_gap(dilemma),
        lambda dilemma: dilemma.length == 3 and _has_one_gap(dilemma) and _first_move_misleads(dilemma),
        lambda dilemma: dilemma.length == 4 and _has_one_gap(dilemma),
    ),
    "classic/chains": (
        lambda dilemma: dilemma.length == 1 and dilemma.discards == 3 and dilemma.tempting_discards == 1,
        lambda dilemma: (
            dilemma.length == 2
            and _has_one_gap(dilemma)
            and _first_move_misleads(dilemma)
            and dilemma.discards >= 3
        ),
        lambda dilemma: (
            dilemma.length == 3
            and _has_one_gap(dilemma)
            and _first_move_misleads(dilemma)
            and dilemma.tempting_discards > 1
        ),
    ),
    "firing-squad/free-reserve": (
        lambda dilemma: (
            dilemma.length == 1 and _fills_gap_from_pile(dilemma) and dilemma.tempting_discards == 0
        ),
        lambda dilemma: (
            dilemma.length == 1
            and _fills_gap_from_pile(dilemma)
            and dilemma.tempting_discards > dilemma.discards
        ),
        lambda dilemma: (
            dilemma.length == 0 and _has_no_gap_and_empty_reserve(dilemma) and dilemma.tempting_discards > 0
        ),
    ),
    "firing-squad/last-row": (
        lambda dilemma: dilemma.length == 2 and _has_no_gap_and_empty_reserve(dilemma),
        lambda dilemma: (
            dilemma.length == 3 and _has_no_gap_and_empty_reserve(dilemma) and _first_move_misleads(dilemma)
        ),
        lambda dilemma: (
            dilemma.length == 4 and _has_no_gap_and_empty_reserve(dilemma) and _first_move_misleads(dilemma)
        ),
    ),
    "firing-squad/borrow": (
        lambda dilemma: (
            dilemma.length == 2 and _has_no_gap_and_empty_reserve(dilemma) and dilemma.discards == 1
        ),
        lambda dilemma: (
            dilemma.length == 2 and _has_no_gap_and_empty_reserve(dilemma) and dilemma.discards > 1
        ),
        lambda dilemma: (
            dilemma.length == 3 and _has_no_gap_and_empty_reserve(dilemma) and dilemma.discards > 1
        ),
    ),
    "firing-squad/wait": (
        lambda dilemma: (
            dilemma.length == 2 and _has_no_gap_and_empty_reserve(dilemma) and dilemma.discards <= 3
        ),
        lambda dilemma: dilemma.length <= 3 and _has_no_gap_and_empty_reserve(dilemma),
        lambda dilemma: dilemma.length <= 5 and _has_no_gap_and_empty_reserve(dilemma),
    ),
    "firing-squad/short-piles": (
        lambda dilemma: (
            dilemma.length == 0 and _has_one_gap(dilemma) and dilemma.discards == dilemma.tempting_discards
        ),
        lambda dilemma: (
            dilemma.length == 1 and _has_one_gap(dilemma) and dilemma.discards == dilemma.tempting_discards
        ),
        lambda dilemma: (
            dilemma.length == 1
            and _first_move_misleads(dilemma)
            and dilemma.discards < dilemma.tempting_discards
        ),
    ),
    "firing-squad/ace-free": (
        lambda dilemma: dilemma.length == 0 and _has_one_gap(dilemma) and dilemma.tempting_discards == 0,
        lambda dilemma: (
            dilemma.length == 1
            and _has_one_gap(dilemma)
            and dilemma.discards > 0
            and _first_move_misleads(dilemma)
        ),
        lambda dilemma: (
            dilemma.length == 2
            and _has_no_gap_and_empty_reserve(dilemma)
            and dilemma.discards < dilemma.tempting_discards
        ),
    ),
}
