"""What makes a position fit to teach a habit. Loads numpy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from aces_up.analysis.coach.answers import row_ends
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review.contrast import cards_in_play, under_aces
from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.analysis.review.reviewer import judge_try
from aces_up.analysis.review.severity import severity_of
from aces_up.analysis.review.ways import Way, steps_of, way_to
from aces_up.core.cards import Card
from aces_up.core.moves import Discard, ToReserve
from aces_up.core.position import Position, Status


@dataclass(frozen=True, slots=True)
class Dilemma:
    """A position that a habit decides."""

    start: Position
    best: Way
    tempting: Way
    wrong: tuple[Way, ...]  # all that are a slip or worse
    way_count: int  # how many tables the row can end on

    @property
    def difficulty(self) -> tuple[int, float]:
        """By how much there is to look at, and then by how little the tempting way costs."""
        return 2 * len(cards_in_play(self.start)) + self.way_count, self.tempting.worth - self.best.worth

    @property
    def length(self) -> int:
        """The moves of the best way, without its discards."""
        return _length(self.best)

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


def ways_from(start: Position) -> list[Way]:
    """To each table on which the row can end, the best first."""
    return [way_to(end, start) for end in row_ends(PlayerView.of(start))]


def dilemma_at(start: Position, ways: Sequence[Way], habit: Habit) -> Dilemma | None:
    """None unless the ways that the habit picks are exactly those that the coach finds fine."""
    best = ways[0]
    if (habit == Habit.LAST_ROW) == bool(start.stock) or best.end.status == Status.LOST:
        return None
    if start.rows_left == 1:  # The coach counts the last four cards, and they decide more than any habit.
        return None
    if bool(start.beaten) != (habit == Habit.WAIT):
        return None
    wrong = [way for way in ways if severity_of(best.worth - way.worth, start.rules)]
    top_rank = max(habit_rank(habit, way.end) for way in ways)
    against_habit = [way for way in ways if habit_rank(habit, way.end) < top_rank]
    # Tables on which it pays to wait are rare, so there a way that stops short may be fine too.
    is_decided = set(wrong) <= set(against_habit) if habit == Habit.WAIT else wrong == against_habit
    tempting = _tempting(habit, start, wrong) if is_decided else None
    if tempting is None or not severity_of(best.worth - tempting.worth, start.rules):
        return None
    return Dilemma(start, best, tempting, tuple(wrong), len(ways))


def is_explained(dilemma: Dilemma, habit: Habit) -> bool:
    """Whether the review blames the tempting way on this habit, and no way on one that is taught later."""
    habits = habits_of(dilemma.start.rules)
    taught = habits[: habits.index(habit) + 1]
    if _missed_habit(dilemma.start, dilemma.tempting) != habit:
        return False
    return habit == Habit.WAIT or all(_missed_habit(dilemma.start, way) in taught for way in dilemma.wrong)


def _tempting(habit: Habit, start: Position, wrong: Sequence[Way]) -> Way | None:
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
    return max(wrong, key=lambda way: (way.end.score, -_length(way)), default=None)


def _first_impression(start: Position, way: Way) -> tuple[int, bool]:
    """How good the first move looks: the cards that go at once, and whether it moves an ace."""
    for step in steps_of(start, way.moves):
        if step.card:
            return len(step.discards), step.card.is_ace
    return 0, False


def _missed_habit(start: Position, way: Way) -> Habit | None:
    choice = judge_try(start, way.moves)
    return choice.habit if choice else None


def _length(way: Way) -> int:
    return sum(not isinstance(move, Discard) for move in way.moves)


def _first_card(start: Position, way: Way) -> Card | None:
    return next((step.card for step in steps_of(start, way.moves) if step.card), None)


def _misleads(one: Dilemma) -> bool:
    """Whether the tempting way begins with another card, which looks at least as good."""
    if _first_card(one.start, one.best) in (None, _first_card(one.start, one.tempting)):
        return False
    return _first_impression(one.start, one.tempting) >= _first_impression(one.start, one.best)


def _one_gap(one: Dilemma) -> bool:
    return len(one.start.gaps) == 1 and not one.start.reserve


def _no_gap(one: Dilemma) -> bool:
    """The reserve is free too, so every way begins there."""
    return not one.start.gaps and not one.start.reserve


def _fills_gap_from_pile(one: Dilemma) -> bool:
    """Whether the tempting way leaves the reserve's card where it is."""
    return one.start.reserve is not None and one.tempting.end.reserve == one.start.reserve


Shape = Callable[[Dilemma], bool]

# The three positions of each habit's lesson, easiest first.
SHAPES: dict[str, tuple[Shape, Shape, Shape]] = {
    "classic/aces": (
        lambda one: one.length == 1 and one.discards == one.tempting_discards == 0,
        lambda one: one.length == 1 and one.discards == one.tempting_discards > 0,
        lambda one: one.length == 2 and _one_gap(one) and _misleads(one) and one.tempting_discards > 0,
    ),
    "classic/last-row": (
        lambda one: one.length == 2 and _one_gap(one),
        lambda one: one.length == 3 and _one_gap(one) and _misleads(one),
        lambda one: one.length == 4 and _one_gap(one),
    ),
    "classic/chains": (
        lambda one: one.length == 1 and one.discards == 3 and one.tempting_discards == 1,
        lambda one: one.length == 2 and _one_gap(one) and _misleads(one) and one.discards >= 3,
        lambda one: one.length == 3 and _one_gap(one) and _misleads(one) and one.tempting_discards > 1,
    ),
    "firing-squad/free-reserve": (
        lambda one: one.length == 1 and _fills_gap_from_pile(one) and one.tempting_discards == 0,
        lambda one: one.length == 1 and _fills_gap_from_pile(one) and one.tempting_discards > one.discards,
        lambda one: one.length == 0 and _no_gap(one) and one.tempting_discards > 0,
    ),
    "firing-squad/last-row": (
        lambda one: one.length == 2 and _no_gap(one),
        lambda one: one.length == 3 and _no_gap(one) and _misleads(one),
        lambda one: one.length == 4 and _no_gap(one) and _misleads(one),
    ),
    "firing-squad/borrow": (
        lambda one: one.length == 2 and _no_gap(one) and one.discards == 1,
        lambda one: one.length == 2 and _no_gap(one) and one.discards > 1,
        lambda one: one.length == 3 and _no_gap(one) and one.discards > 1,
    ),
    "firing-squad/wait": (
        lambda one: one.length == 2 and _no_gap(one) and one.discards <= 3,
        lambda one: one.length <= 3 and _no_gap(one),
        lambda one: one.length <= 5 and _no_gap(one),
    ),
    "firing-squad/short-piles": (
        lambda one: one.length == 1 and _one_gap(one) and one.discards == one.tempting_discards,
        lambda one: one.length == 2 and _one_gap(one) and one.discards == one.tempting_discards,
        lambda one: one.length == 1 and _misleads(one) and one.discards < one.tempting_discards,
    ),
}
