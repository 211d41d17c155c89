"""The coach, for both classic Aces Up and Firing Squad. Importing this loads numpy.

The coach picks the best board on which the row can end, and takes the shortest way to it. After each move
that board is still the best one and is nearer, so the hints cannot go round in a circle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, starmap

from aces_up.analysis.coach import last_four, reasons
from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.evaluators import ClassicEvaluator, Evaluator, FiringSquadEvaluator
from aces_up.analysis.coach.explain import explain
from aces_up.analysis.coach.planners import ClassicPlanner, FiringSquadPlanner, Plan, Planner
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.coach.reasons import Reason
from aces_up.analysis.fast.cells import RESERVE, has_ace_in_every_pile
from aces_up.analysis.fast.piles import codes, final_score
from aces_up.analysis.fast.reserve_rows import every_row_ending
from aces_up.analysis.fast.rules import Board, fast_rules
from aces_up.analysis.review.ways import card_moved
from aces_up.core.moves import Deal, Discard, Move, ToReserve
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import Rules
from aces_up.model.game_kind import GameKind


@dataclass(frozen=True)
class Coach:
    """Chooses moves: the planner lists the ways to end a row, and the evaluator rates each of them."""

    planner: Planner
    evaluator: Evaluator

    def advise(self, view: PlayerView) -> Advice | None:
        position = view.as_position()
        if position.is_over:
            return None
        board, unseen = _board_and_unseen(view)
        plan = self._best_plan(board, unseen)
        moves = self.planner.all_moves(position, plan)
        chance = self.evaluate([plan.end], unseen)[0].chance
        return Advice(_first_move(moves), self._reason(view, plan), chance, is_trained(view.rules))

    def best_row_end(self, view: PlayerView) -> RowEnd:
        board, unseen = _board_and_unseen(view)
        plan = self._best_plan(board, unseen)
        return RowEnd(self.planner.all_moves(view.as_position(), plan), *self.evaluate([plan.end], unseen)[0])

    def row_ends(self, view: PlayerView) -> list[RowEnd]:
        position = view.as_position()
        board, unseen = _board_and_unseen(view)
        return [
            RowEnd(self.planner.all_moves(position, plan), *evaluation)
            for plan, evaluation in self._sort_best_first(self._plans(board, unseen), unseen)
        ]

    def estimate(self, view: PlayerView) -> Evaluation:
        fast = fast_rules(view.rules)
        board = fast.board_of(view.piles, view.reserve)
        # The network saw few undiscarded beaten cards in training, and can overrate a board that has one. So
        # we also evaluate the board after the discards, and take the worse result.
        evaluations = self.evaluate([board, fast.swept(board)], codes(view.unseen))
        return min(evaluations, key=lambda evaluation: evaluation.worth_in_points)

    def play_row(self, board: Board, unseen: bytes) -> Board:
        """The board on which the coach ends the row, with the piles in the order that its hints lead to."""
        return self._best_plan(board, unseen).end

    def cost_of(self, end: Board, start: Board, unseen: bytes) -> float:
        """How much less worth `end` has than the best end of the row that begins at `start`."""
        best, played = self.evaluate([self.play_row(start, unseen), end], unseen)
        return best.worth_in_points - played.worth_in_points

    def _plans(self, board: Board, unseen: bytes) -> list[Plan]:
        return self.planner.plans(board, last_row=not unseen)

    def _best_plan(self, board: Board, unseen: bytes) -> Plan:
        plans = self._plans(board, unseen)
        if len(plans) == 1:  # Most classic rows leave no choice, and so need no network.
            return plans[0]
        best_plan, _ = self._sort_best_first(plans, unseen)[0]
        return best_plan

    def _reason(self, view: PlayerView, plan: Plan) -> Reason:
        position = view.as_position()
        return explain(position, self.planner.all_moves(position, plan))

    def _sort_best_first(self, plans: Sequence[Plan], unseen: bytes) -> list[tuple[Plan, Evaluation]]:
        """Best first. The sort is stable, so plans of equal worth stay in the planner's order."""
        evaluations = self.evaluate([plan.end for plan in plans], unseen)
        return sorted(zip(plans, evaluations, strict=True), key=lambda pair: -pair[1].worth_in_points)

    def evaluate(self, boards: Sequence[Board], unseen: bytes) -> list[Evaluation]:
        """Evaluates each board as the end of a row. After the last row the outcome is known exactly."""
        if unseen:
            return self.evaluator.evaluate(boards, unseen)
        return [Evaluation(float(score == WINNING_SCORE), float(score)) for score in map(final_score, boards)]


class FiringSquadCoach(Coach):
    """In row 12 it looks beyond the planner's ends, since the count can favour any board.

    It may then pay to deal onto a beaten card, which can still beat one of the last four.
    """

    def estimate(self, view: PlayerView) -> Evaluation:
        board, unseen = _board_and_unseen(view)
        return last_four.evaluate(board, unseen) if len(unseen) == 4 else super().estimate(view)

    def _plans(self, board: Board, unseen: bytes) -> list[Plan]:
        plans = super()._plans(board, unseen)
        if len(unseen) == 4 and (best := self._best_plan(board, unseen)) not in plans:
            plans.append(best)
        return plans

    def _best_plan(self, board: Board, unseen: bytes) -> Plan:
        if len(unseen) != 4:
            return super()._best_plan(board, unseen)
        sensible = super()._plans(board, unseen)
        return last_four.best_plan(chain(sensible, starmap(Plan, every_row_ending(board))), unseen)

    def _reason(self, view: PlayerView, plan: Plan) -> Reason:
        board, unseen = _board_and_unseen(view)
        move = _first_move(plan.moves)
        if unseen and not isinstance(move, Discard):
            card = card_moved(view.as_position(), move)
            sensible = super()._plans(board, unseen)
            if plan not in sensible:
                return reasons.CountsLastFour(card, to_reserve=isinstance(move, ToReserve))
            if self._avoids_ace_in_every_pile(plan, sensible, unseen):
                return reasons.KeepsPileAceFree(card, to_reserve=isinstance(move, ToReserve))
        return super()._reason(view, plan)

    def _avoids_ace_in_every_pile(self, plan: Plan, plans: Sequence[Plan], unseen: bytes) -> bool:
        """Whether the plan's first move parts from a tempting and worse way to an ace in every pile."""
        tempting = plans[0]  # It leaves the fewest cards of those that free the reserve.
        if plan.end[RESERVE] or has_ace_in_every_pile(plan.end) or not has_ace_in_every_pile(tempting.end):
            return False
        best, other = self.evaluate([plan.end, tempting.end], unseen)
        return plan.moves[:1] != tempting.moves[:1] and best.worth_in_points > other.worth_in_points


def _board_and_unseen(view: PlayerView) -> tuple[Board, bytes]:
    fast = fast_rules(view.rules)
    return fast.discard_forced(fast.board_of(view.piles, view.reserve)), codes(view.unseen)


def _first_move(moves: Sequence[Move]) -> Move:
    return moves[0] if moves else Deal()


@cache
def coach_for(rules: Rules) -> Coach:
    if GameKind.of(rules) is GameKind.FIRING_SQUAD:
        return FiringSquadCoach(FiringSquadPlanner(), FiringSquadEvaluator())
    return Coach(ClassicPlanner(rules), ClassicEvaluator(rules))


def is_trained(rules: Rules) -> bool:
    """Whether a network was trained under exactly these rules. The house rules use the classic one."""
    return rules == GameKind.of(rules).usual_rules


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over."""
    return coach_for(view.rules).advise(view)


def win_chance(view: PlayerView) -> float:
    """The chance of winning if the coach plays on from here. It is 0 or 1 once the game is over."""
    return best_row_end(view).chance


def best_row_end(view: PlayerView) -> RowEnd:
    """The first of `row_ends`. In row 12 of Firing Squad it is much quicker to find than all of them."""
    return coach_for(view.rules).best_row_end(view)


def row_ends(view: PlayerView) -> list[RowEnd]:
    """The different ways to end the current row that the coach considers, best first."""
    return coach_for(view.rules).row_ends(view)


def estimate(view: PlayerView) -> Evaluation:
    """The win chance and the expected score if the player deals now, without another move."""
    return coach_for(view.rules).estimate(view)
