"""The coach judges a game without seeing the stock. Each row is judged by the position in which it ends."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from aces_up.analysis.coach import coach
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review.contrast import Contrast
from aces_up.analysis.review.habits import MissedHabit
from aces_up.analysis.review.reasons import deciding_habit, reason_for
from aces_up.analysis.review.results import Choice, NoBetterWay
from aces_up.analysis.review.severity import severity_of
from aces_up.analysis.review.ways import Divergence, Way, way_to
from aces_up.core.moves import Deal, Discard, Fill, Move
from aces_up.core.position import Position


class RowJudge:
    """Judges a series of moves. It caches the coach's answer for each position."""

    def __init__(self, moves: tuple[Move, ...], positions: Sequence[Position]) -> None:
        """`positions` has the position before the first move, and the position after each move."""
        self.moves, self.positions = moves, positions
        self._row_ends = cache(coach.row_ends)
        self._estimate = cache(coach.estimate)
        deals = [index for index, move in enumerate(self.moves) if isinstance(move, Deal)]
        # For each row, the indices of its moves without the deal. The last may still be under way.
        self._rows = list(map(range, [0, *(deal + 1 for deal in deals)], [*deals, len(self.moves)]))

    def choices(self) -> tuple[Choice, ...]:
        return tuple(self._judge_row(row) for row in self._ended_rows() if self._is_choice(row))

    def outlook(self) -> tuple[Evaluation, ...]:
        """The coach's estimate at the end of each row."""
        return tuple(self._estimate(PlayerView.of(self.positions[row.stop])) for row in self._ended_rows())

    def last_row(self) -> Choice | None:
        """Judge the last row as if it ended where the moves stop.

        None if the rules do not let it end there.
        """
        return self._judge_row(self._rows[-1]) if self._can_row_end() else None

    def chances(self) -> tuple[float, ...]:
        return tuple(self._row_ends_at(index)[0].chance for index in range(len(self.positions)))

    def _ended_rows(self) -> list[range]:
        return self._rows if self.positions[-1].is_over else self._rows[:-1]

    def _can_row_end(self) -> bool:
        end = self.positions[-1]
        return end.is_over or not end.refusal(Deal())

    def _is_choice(self, row: range) -> bool:
        start = self._first_choice_index(row)
        end = self.positions[row.stop]
        if start == row.stop and not _has_useful_moves(end):
            return False  # This is the usual case, and it is decided without running the network.
        # If discards may be delayed, the player can also end in a position that the coach does not list.
        return len(self._row_ends_at(start)) > 1 or not _is_same_table(end, self._best_way(start).end)

    def _judge_row(self, row: range) -> Choice:
        start = self._first_choice_index(row)
        end = self.positions[row.stop]
        ends = self._row_ends_at(start)
        played = Way(self.moves[start : row.stop], end, *self._estimate(PlayerView.of(end)))
        cost = max(ends[0].worth_in_points - played.worth_in_points, 0)
        reason: MissedHabit | Contrast | NoBetterWay
        if cost:
            divergence = self._find_divergence(start, played)
            best = self._best_way(start)
            if not _is_same_table(best.end, divergence.best.end):
                # If two ends are equally good, use the one that the reason describes.
                best = replace(
                    divergence.best, moves=self.moves[start : divergence.index] + divergence.best.moves
                )
            reason = reason_for(divergence, self._row_ends_at(divergence.index))
        else:
            divergence = Divergence(
                start, self.positions[start], played, self._shortest_equal_way(start, played)
            )
            best = played
            reason = NoBetterWay(
                _count_discards(played.moves) >= max(_count_discards(one.moves) for one in ends)
            )
        if severity_of(cost, end.rules):
            habit = reason.habit if isinstance(reason, MissedHabit) else None
        else:
            habit = deciding_habit(self.positions[start], ends)
        stake = best.worth_in_points - min(ends[-1].worth_in_points, played.worth_in_points)
        return Choice(end.row, start, played, best, stake, cost, reason, divergence, habit)

    def _find_divergence(self, start: int, played: Way) -> Divergence:
        """Find where the player's way lost the best end of the row.

        Once that end is out of reach it stays so, which allows a binary search.
        """
        best_worth = self._row_ends_at(start)[0].worth_in_points
        later = range(start + 1, start + len(played.moves) + 1)
        kept = bisect_left(
            later, True, key=lambda index: self._row_ends_at(index)[0].worth_in_points != best_worth
        )
        index = start + kept
        rest = replace(played, moves=played.moves[kept:])
        return Divergence(index, self.positions[index], rest, self._best_way(index))

    def _shortest_equal_way(self, start: int, played: Way) -> Way:
        """The shortest way to the position that the player reached, or else the player's own way."""
        equals = (
            way_to(end, self.positions[start])
            for end in self._row_ends_at(start)
            if end.worth_in_points == played.worth_in_points
        )
        return next((way for way in equals if _is_same_table(way.end, played.end)), played)

    def _first_choice_index(self, row: range) -> int:
        """The index of the row's first real choice, or the row's end if it has none."""
        return next(filter(self._is_real_choice, row), row.stop)

    def _best_way(self, index: int) -> Way:
        return way_to(self._row_ends_at(index)[0], self.positions[index])

    def _is_real_choice(self, index: int) -> bool:
        """Whether the player had a real alternative to the move at this index."""
        position, move = self.positions[index], self.moves[index]
        match move:
            case Discard():
                # Delaying a discard can help only with a reserve, and even then it seldom does.
                return position.rules.reserve and self._worths_of_row_ends(index) != self._worths_of_row_ends(
                    index + 1
                )
            case Fill(pile) if pile not in position.uncovering:
                return False  # Moving a lone card makes no difference to a player who cannot see the stock.
            case Fill():
                return not position.rules.must_fill or len(position.uncovering) > 1
            case Deal():
                return _has_useful_moves(position)
        return True

    def _row_ends_at(self, index: int) -> list[RowEnd]:
        """The ways to end the row from the position at this index, the best first."""
        return self._row_ends(PlayerView.of(self.positions[index]))

    def _worths_of_row_ends(self, index: int) -> list[float]:
        return [end.worth_in_points for end in self._row_ends_at(index)]


def _has_useful_moves(position: Position) -> bool:
    """Whether any move is left in the row, other than moving a lone card into a gap."""
    return bool(position.beaten or position.uncovering) or (position.rules.reserve and not position.is_over)


def _is_same_table(one: Position, other: Position) -> bool:
    return sorted(one.piles) == sorted(other.piles) and one.reserve == other.reserve


def _count_discards(moves: Sequence[Move]) -> int:
    return sum(isinstance(move, Discard) for move in moves)
