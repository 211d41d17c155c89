"""The coach, for both classic Aces Up and Firing Squad. Importing this loads numpy.

The coach picks the best board on which the row can end, and takes the shortest way to it. After each move
that board is still the best one and is nearer, so the hints cannot go round in a circle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.evaluators import ClassicEvaluator, Evaluator, FiringSquadEvaluator
from aces_up.analysis.coach.explain import explain
from aces_up.analysis.coach.planners import ClassicPlanner, FiringSquadPlanner, Plan, Planner
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.fast.piles import codes, final_score
from aces_up.analysis.fast.rules import Board, fast_rules
from aces_up.core.moves import Deal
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
        plan, evaluation = self._ranked_plans(view)[0]
        moves = self.planner.all_moves(position, plan)
        first_move = moves[0] if moves else Deal()
        return Advice(first_move, explain(position, moves), evaluation.chance, is_trained(view.rules))

    def win_chance(self, view: PlayerView) -> float:
        _, evaluation = self._ranked_plans(view)[0]
        return evaluation.chance

    def row_ends(self, view: PlayerView) -> list[RowEnd]:
        position = view.as_position()
        return [
            RowEnd(self.planner.all_moves(position, plan), *evaluation)
            for plan, evaluation in self._ranked_plans(view)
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
        plans = self.planner.plans(board, last_row=not unseen)
        if len(plans) == 1:  # Most classic rows leave no choice, and so need no network.
            return plans[0].end
        best_plan, _ = self._sort_best_first(plans, unseen)[0]
        return best_plan.end

    def _ranked_plans(self, view: PlayerView) -> list[tuple[Plan, Evaluation]]:
        """The plans for the rest of this row, each with its evaluation, best first."""
        fast = fast_rules(view.rules)
        board = fast.discard_forced(fast.board_of(view.piles, view.reserve))
        return self._sort_best_first(self.planner.plans(board, last_row=not view.unseen), codes(view.unseen))

    def _sort_best_first(self, plans: Sequence[Plan], unseen: bytes) -> list[tuple[Plan, Evaluation]]:
        """Best first. The sort is stable, so plans of equal worth stay in the planner's order."""
        evaluations = self.evaluate([plan.end for plan in plans], unseen)
        return sorted(zip(plans, evaluations, strict=True), key=lambda pair: -pair[1].worth_in_points)

    def evaluate(self, boards: Sequence[Board], unseen: bytes) -> list[Evaluation]:
        """Evaluates each board as the end of a row. After the last row the outcome is known exactly."""
        if unseen:
            return self.evaluator.evaluate(boards, unseen)
        return [Evaluation(float(score == WINNING_SCORE), float(score)) for score in map(final_score, boards)]


@cache
def coach_for(rules: Rules) -> Coach:
    if GameKind.of(rules) is GameKind.FIRING_SQUAD:
        return Coach(FiringSquadPlanner(), FiringSquadEvaluator())
    return Coach(ClassicPlanner(rules), ClassicEvaluator(rules))


def is_trained(rules: Rules) -> bool:
    """Whether a network was trained under exactly these rules. The house rules use the classic one."""
    return rules == GameKind.of(rules).usual_rules


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over."""
    return coach_for(view.rules).advise(view)


def win_chance(view: PlayerView) -> float:
    """The chance of winning if the coach plays on from here. It is 0 or 1 once the game is over."""
    return coach_for(view.rules).win_chance(view)


def row_ends(view: PlayerView) -> list[RowEnd]:
    """The different ways to end the current row that the coach considers, best first."""
    return coach_for(view.rules).row_ends(view)


def estimate(view: PlayerView) -> Evaluation:
    """The win chance and the expected score if the player deals now, without another move."""
    return coach_for(view.rules).estimate(view)
